/* The least of a login shell: it leads the session on a pty and runs the program as its foreground
 * job. Without one the kernel would discard Ctrl-Z, since nobody would be there to type `fg`. */
#ifndef TESTS_SUPPORT_SHELL_H
#define TESTS_SUPPORT_SHELL_H

#include <sys/types.h>

#include "support/launch.h"

typedef enum { JOB_RUNNING, JOB_STOPPED, JOB_ENDED } JobState;

typedef struct {
    pid_t process;
    JobState state;
    int status;               /* once ended, as a shell has it */
    int64_t cpu_microseconds; /* once ended */
} Job;

typedef struct {
    pid_t process;
    int channel; /* readable when shell_read_news() has something */
    Job job;
} Shell;

/* `line` is the slave side of a pty. The shell passes no SIGHUP on: a test sends it, or not. */
Shell shell_start(Launch launch, int line);

/* Waits for the next change to shell->job. */
void shell_read_news(Shell *shell);

/* Kills the job if it still runs, as also happens when the test program dies. */
void shell_end(Shell *shell);

#endif
