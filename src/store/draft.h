/* The next content of a file, written beside it under a hidden name and then renamed over it.
 *
 * A draft is locked for as long as it is open. One that is not locked has therefore lost its
 * writer, and the next draft in that folder clears it away. */
#ifndef CLEW_STORE_DRAFT_H
#define CLEW_STORE_DRAFT_H

#include "disk.h"

typedef struct {
    int file;
    Location location;
    const char *target;
} Draft;

/* The target's folder must exist. draft_close() follows a success. */
bool draft_open(Draft *draft, const char *target, Error *error);

/* Returns once the content is on the disk. */
bool draft_write(Draft *draft, Text content, Error *error);

/* Replaces the target. The file stays open, and locked. */
bool draft_commit(Draft *draft, Error *error);

/* Deletes a draft that was not committed. */
void draft_close(Draft *draft);

/* Deletes every draft of a file, so that no writer that has begun can commit. */
void draft_cancel_all(const char *target);

#endif
