#include "claim.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "draft.h"
#include "lock.h"

enum { HOST_CAPACITY = 256, DISLODGE_WAIT_MS = 2000 };

typedef struct {
    char line[HOST_CAPACITY + 1];
} HostName;

static HostName this_host(void)
{
    char name[HOST_CAPACITY] = "";
    gethostname(name, sizeof name - 1);
    HostName host;
    snprintf(host.line, sizeof host.line, "%s\n", name);
    return host;
}

int claim_make(const char *path, Error *error)
{
    Draft draft;
    if (!disk_make_folders(path, error) || !draft_open(&draft, path, error)) {
        return -1;
    }
    /* On a full disk the claim stands without the name: then nobody signals this process. */
    HostName host = this_host();
    disk_write(draft.file, path, text_of(host.line), error);
    if (!draft_commit(&draft, error)) {
        draft_close(&draft);
        return -1;
    }
    return draft.file;
}

bool claim_is_held(const char *path)
{
    Error ignored;
    int file = disk_open(path, O_RDONLY, &ignored);
    if (file < 0) {
        return false;
    }
    pid_t holder;
    bool held = lock_is_held(file, &holder);
    close(file);
    return held;
}

static bool names_this_host(int file, const char *path)
{
    HostName host = this_host();
    Buffer name = {0};
    Error ignored;
    bool same = disk_read_up_to(file, path, sizeof host.line, &name, &ignored) &&
                text_equal(buffer_text(&name), host.line);
    buffer_free(&name);
    return same;
}

void claim_dislodge(const char *path, int signal_number)
{
    Error ignored;
    int file = disk_open(path, O_RDONLY, &ignored);
    if (file < 0) {
        return;
    }
    /* A holder in another container shows as process 0, which to kill() means our own group. */
    pid_t holder;
    if (names_this_host(file, path) && lock_is_held(file, &holder) && holder > 0 &&
        kill(holder, signal_number) == 0) {
        for (int waited = 0; waited < DISLODGE_WAIT_MS && lock_is_held(file, &holder);
             waited += DISK_PAUSE_MS) {
            disk_pause();
        }
    }
    close(file);
}
