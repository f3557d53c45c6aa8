#include "support/shell.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CHANNEL = STDERR_FILENO + 1, DESCRIPTOR_LIMIT = 4096 };

/* A copy of another terminal's master, left open here, would keep it from ever hanging up. */
static void take_over_line(int line, int channel)
{
    setsid();
    ioctl(line, TIOCSCTTY, 0);
    dup2(line, STDIN_FILENO);
    dup2(line, STDOUT_FILENO);
    dup2(line, STDERR_FILENO);
    dup2(channel, CHANNEL);
    for (int descriptor = CHANNEL + 1; descriptor < DESCRIPTOR_LIMIT; descriptor++) {
        close(descriptor);
    }
}

static pid_t start_job(Launch launch)
{
    pid_t process = fork();
    if (process < 0) {
        _exit(EXIT_FAILURE);
    }
    if (process == 0) {
        close(CHANNEL);
        setpgid(0, 0);
        tcsetpgrp(STDIN_FILENO, getpid());
        launch_execute(launch);
    }
    setpgid(process, process);
    return process;
}

static void report(const Job *job)
{
    send(CHANNEL, job, sizeof *job, 0);
}

static int64_t microseconds(struct timeval time)
{
    return (int64_t)time.tv_sec * 1000000 + time.tv_usec;
}

static void report_changes(Job *job)
{
    int wait_status;
    struct rusage usage;
    while (wait4(job->process, &wait_status, WNOHANG | WUNTRACED, &usage) > 0) {
        job->state = WIFSTOPPED(wait_status) ? JOB_STOPPED : JOB_ENDED;
        job->status = launch_shell_status(wait_status);
        job->cpu_microseconds = microseconds(usage.ru_utime) + microseconds(usage.ru_stime);
        report(job);
    }
}

static void wake_up(int signal_number)
{
    (void)signal_number;
}

static _Noreturn void run_shell(Launch launch)
{
    signal(SIGHUP, SIG_IGN);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGTTOU, SIG_IGN);
    /* SIGCHLD is let in only during pselect(), so that none slips by just before it. */
    sigset_t child_signal;
    sigset_t no_signal;
    sigemptyset(&no_signal);
    sigemptyset(&child_signal);
    sigaddset(&child_signal, SIGCHLD);
    sigprocmask(SIG_BLOCK, &child_signal, NULL);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake_up}, NULL);

    Job job = {.process = start_job(launch)};
    report(&job);
    fd_set readable;
    do {
        report_changes(&job);
        FD_ZERO(&readable);
        FD_SET(CHANNEL, &readable);
    } while (pselect(CHANNEL + 1, &readable, NULL, NULL, NULL, &no_signal) < 0);

    kill(-job.process, SIGKILL);
    waitpid(job.process, NULL, 0);
    _exit(EXIT_SUCCESS);
}

Shell shell_start(Launch launch, int line)
{
    int ends[2];
    pid_t process = socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0 ? fork() : -1;
    if (process < 0) {
        scratch_give_up("fork");
    }
    if (process == 0) {
        take_over_line(line, ends[1]);
        run_shell(launch);
    }
    close(ends[1]);
    Shell shell = {.process = process, .channel = ends[0]};
    shell_read_news(&shell);
    return shell;
}

void shell_read_news(Shell *shell)
{
    if (recv(shell->channel, &shell->job, sizeof shell->job, MSG_WAITALL) != sizeof shell->job) {
        scratch_give_up("the test's shell");
    }
}

void shell_end(Shell *shell)
{
    shutdown(shell->channel, SHUT_RDWR);
    close(shell->channel);
    waitpid(shell->process, NULL, 0);
}
