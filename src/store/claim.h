/* Which process may write a file: the one whose lock file is at an agreed path.
 *
 * A claim is made by renaming a new lock file onto that path, so it needs no help from a holder
 * that is stopped or stuck. The file holds the host's name, and its lock names the process. */
#ifndef CLEW_STORE_CLAIM_H
#define CLEW_STORE_CLAIM_H

#include "clew/base/error.h"

/* Returns a descriptor, or -1. The claim stands while disk_is_at(descriptor, path), and ends
 * when it is closed. */
int claim_make(const char *path, Error *error);

/* These two are for a process that does not hold the claim itself. */
bool claim_is_held(const char *path);

/* Signals the holder, if it runs on this host, and waits a moment for it to let go. */
void claim_dislodge(const char *path, int signal_number);

#endif
