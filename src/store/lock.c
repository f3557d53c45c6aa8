#include "lock.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "disk.h"

LockResult lock_try(int file)
{
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    if (fcntl(file, F_SETLK, &whole) == 0) {
        return LOCK_TAKEN;
    }
    return errno == EAGAIN || errno == EACCES || errno == EINTR ? LOCK_BUSY : LOCK_UNSUPPORTED;
}

bool lock_is_held(int file, pid_t *holder)
{
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    bool held = fcntl(file, F_GETLK, &whole) == 0 && whole.l_type != F_UNLCK;
    *holder = held ? whole.l_pid : 0;
    return held;
}

int lock_acquire(const char *path, int wait_ms, Error *error)
{
    int file = disk_open_shared(path, O_RDWR, error);
    /* On a file system without locks, going ahead loses less than refusing would. */
    for (int waited = 0; file >= 0 && lock_try(file) == LOCK_BUSY; waited += DISK_PAUSE_MS) {
        if (waited >= wait_ms) {
            error_set(error, ERROR_SYSTEM, "another process keeps this locked; end that process");
            error_in_file(error, path);
            close(file);
            return -1;
        }
        disk_pause();
    }
    return file;
}
