#include "draft.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "lock.h"

#define DRAFT_PREFIX ".clew-draft-"

enum { OPEN_TRIES = 10 };

/* Holds the lock while deleting, so that a writer who is only now locking the file finds out. */
static void delete_if_abandoned(const char *path)
{
    Error ignored;
    int file = disk_open(path, O_RDWR | O_NOFOLLOW, &ignored);
    if (file >= 0) {
        if (lock_try(file) == LOCK_TAKEN) {
            unlink(path);
        }
        close(file);
    }
}

static void delete_now(const char *path)
{
    unlink(path);
}

static void for_each_draft(const char *folder, const char *name, void (*visit)(const char *path))
{
    DIR *listing = opendir(folder);
    if (listing == NULL) {
        return;
    }
    for (struct dirent *entry; (entry = readdir(listing)) != NULL;) {
        Text found = text_of(entry->d_name);
        Location draft;
        Error ignored;
        if (text_starts_with(found, DRAFT_PREFIX) &&
            text_starts_with(text_after(found, sizeof DRAFT_PREFIX - 1), name) &&
            disk_locate(&draft, &ignored, folder, "%s", entry->d_name)) {
            visit(draft.path);
        }
    }
    closedir(listing);
}

void draft_cancel_all(const char *target)
{
    Location folder = disk_folder_of(target);
    for_each_draft(folder.path, disk_name_of(target), delete_now);
}

bool draft_open(Draft *draft, const char *target, Error *error)
{
    Location folder = disk_folder_of(target);
    for_each_draft(folder.path, "", delete_if_abandoned);
    draft->target = target;
    for (int tries = 0; tries < OPEN_TRIES; tries++) {
        if (!disk_locate(&draft->location, error, folder.path, DRAFT_PREFIX "%s-XXXXXX",
                         disk_name_of(target))) {
            return false;
        }
        draft->file = mkstemp(draft->location.path);
        if (draft->file < 0) {
            return error_from_errno(error, target);
        }
        fcntl(draft->file, F_SETFD, FD_CLOEXEC);
        /* Until it is locked it looks abandoned, so another process may have cleared it away. */
        if (lock_try(draft->file) != LOCK_BUSY && disk_is_at(draft->file, draft->location.path)) {
            return true;
        }
        draft_close(draft);
    }
    errno = EBUSY;
    return error_from_errno(error, target);
}

bool draft_write(Draft *draft, Text content, Error *error)
{
    return disk_write(draft->file, draft->target, content, error) &&
           disk_flush(draft->file, draft->target, error);
}

bool draft_commit(Draft *draft, Error *error)
{
    return rename(draft->location.path, draft->target) == 0 ||
           error_from_errno(error, draft->target);
}

void draft_close(Draft *draft)
{
    if (disk_is_at(draft->file, draft->location.path)) {
        unlink(draft->location.path);
    }
    close(draft->file);
}
