#include "watchdog.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/time.h>
#include <unistd.h>

static int null_descriptor = -1;
static volatile sig_atomic_t watched;
static volatile sig_atomic_t fired;

/* The blocked write is restarted after this, and finds a file that takes everything. */
static void divert(int signal_number)
{
    (void)signal_number;
    int saved_errno = errno;
    dup2(null_descriptor, watched);
    fired = 1;
    errno = saved_errno;
}

static void set_timer(int32_t milliseconds)
{
    struct itimerval timer = {.it_value = {milliseconds / 1000, milliseconds % 1000 * 1000L}};
    setitimer(ITIMER_REAL, &timer, NULL);
}

void watchdog_start(int descriptor, int32_t milliseconds)
{
    if (null_descriptor < 0) {
        null_descriptor = open("/dev/null", O_WRONLY | O_CLOEXEC);
        struct sigaction action = {.sa_handler = divert, .sa_flags = SA_RESTART};
        sigemptyset(&action.sa_mask);
        sigaction(SIGALRM, &action, NULL);
    }
    watched = descriptor;
    fired = 0;
    set_timer(milliseconds);
}

bool watchdog_stop(void)
{
    set_timer(0);
    if (fired) {
        dup2(STDOUT_FILENO, watched);
        fcntl(watched, F_SETFD, FD_CLOEXEC);
    }
    return !fired;
}
