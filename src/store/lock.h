/* Locks on whole files, by fcntl(): they work over NFS, die with their process, and name it.
 *
 * They have one trap. Closing any descriptor of a file gives up the process's lock on it, so
 * never open a file that this process may have locked. */
#ifndef CLEW_STORE_LOCK_H
#define CLEW_STORE_LOCK_H

#include <sys/types.h>

#include "clew/base/error.h"

typedef enum { LOCK_TAKEN, LOCK_BUSY, LOCK_UNSUPPORTED } LockResult;

/* Does not wait. The file must be open for writing. */
LockResult lock_try(int file);

/* Whether another process holds the lock. *holder means something only on its own host. */
bool lock_is_held(int file, pid_t *holder);

/* Long enough for a crowd to take turns, and short enough that a stuck holder hangs no game. */
enum { LOCK_WAIT_MS = 3000 };

/* Locks a file that exists only for that, since a lock on a file that gets replaced guards
 * nothing. Returns a descriptor to close afterwards, or -1. */
int lock_acquire(const char *path, int wait_ms, Error *error);

#endif
