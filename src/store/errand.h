/* A job done by a forked child, on its own copy of memory, while the game goes on. */
#ifndef CLEW_STORE_ERRAND_H
#define CLEW_STORE_ERRAND_H

#include <sys/types.h>

#include "clew/base/error.h"

typedef bool ErrandJob(void *context, Error *error);

/* A zeroed Errand is idle. */
typedef struct {
    bool running;
    int answer;  /* while running: turns readable when the job is over */
    pid_t child; /* 0 once it has been waited for */
} Errand;

/* The child keeps the descriptor `kept` and no other, and takes no signals: it finishes its job
 * even if the terminal or the parent goes away. Only while idle. */
bool errand_start(Errand *errand, ErrandJob *job, void *context, int kept, Error *error);

/* Waits for the job and gives its result. Only while running. */
bool errand_finish(Errand *errand, Error *error);

/* Waits for the child to be gone. Only while idle. */
void errand_reap(Errand *errand);

#endif
