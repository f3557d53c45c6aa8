#include "errand.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "disk.h"

/* Descriptors are given out from 0 upwards, and the game opens a handful. */
enum { DESCRIPTORS_IN_USE = 256 };

typedef struct {
    bool done;
    Error error;
} Answer;

/* An SSH session stays open for as long as anything holds its terminal. */
static void detach(int kept, int answer)
{
    setsid();
    for (int file = 0; file < DESCRIPTORS_IN_USE; file++) {
        if (file != kept && file != answer) {
            close(file);
        }
    }
    /* A last message from a crash must not land in a file that took a standard descriptor. */
    int null = open("/dev/null", O_RDWR);
    while (null >= 0 && null < STDERR_FILENO) {
        null = dup(null);
    }
}

static _Noreturn void run(ErrandJob *job, void *context, int kept, int pipe_end)
{
    detach(kept, pipe_end);
    Answer answer = {0};
    answer.done = job(context, &answer.error);
    Error ignored;
    disk_write(pipe_end, "", (Text){(const char *)&answer, sizeof answer}, &ignored);
    /* Not exit(), whose handlers and buffers belong to the parent. */
    _exit(0);
}

bool errand_start(Errand *errand, ErrandJob *job, void *context, int kept, Error *error)
{
    errand_reap(errand);
    int ends[2];
    if (pipe(ends) != 0) {
        return error_from_errno(error, "cannot start to save");
    }
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);

    /* Blocked from before the fork, so that the child never runs a handler of the parent's. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, &before);
    pid_t child = fork();
    if (child == 0) {
        run(job, context, kept, ends[1]);
    }
    if (child < 0) {
        error_from_errno(error, "cannot start to save");
        close(ends[0]);
    } else {
        *errand = (Errand){.running = true, .answer = ends[0], .child = child};
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
    close(ends[1]);
    return child > 0;
}

bool errand_finish(Errand *errand, Error *error)
{
    Buffer bytes = {0};
    disk_read_up_to(errand->answer, "", sizeof(Answer), &bytes, error);
    close(errand->answer);
    errand->running = false;

    bool done = false;
    if (bytes.size == sizeof(Answer)) {
        const Answer *answer = (const void *)bytes.data;
        done = answer->done;
        *error = answer->error;
    } else {
        error_set(error, ERROR_SYSTEM, "the process that was saving died; is memory short?");
    }
    buffer_free(&bytes);

    /* A large child takes milliseconds to give its memory back, and no key should wait for that. */
    if (waitpid(errand->child, NULL, WNOHANG) != 0) {
        errand->child = 0;
    }
    return done;
}

void errand_reap(Errand *errand)
{
    while (errand->child != 0 && waitpid(errand->child, NULL, 0) < 0 && errno == EINTR) {
    }
    errand->child = 0;
}
