#include "clew/store/saves.h"

#include <stdio.h>

#include "claim.h"
#include "save_file.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

bool saves_locate(Location *location, const Places *places, const Mode *mode, const char *extension,
                  Error *error)
{
    return disk_locate(location, error, places->data, "saves/%s.%s", mode->name, extension);
}

/* Adds to *error what became of the file. */
static void set_aside(const char *path, Error *error)
{
    Location folder = disk_folder_of(path);
    Location aside;
    struct stat status;
    Error failure;
    bool named = true;
    for (int number = 1; named && (number == 1 || lstat(aside.path, &status) == 0); number++) {
        named =
            disk_locate(&aside, &failure, folder.path, "%s.damaged-%d", disk_name_of(path), number);
    }
    if (named && rename(path, aside.path) == 0) {
        error_set(error, ERROR_INPUT, "%s; the damaged save is set aside as %s", error->message,
                  disk_name_of(aside.path));
    } else {
        error_set(error, ERROR_SYSTEM, "%s; the damaged save cannot be set aside", error->message);
    }
}

bool saves_load(const Places *places, const Mode *mode, Session *session, Error *error)
{
    *session = (Session){0};
    Location save;
    if (!saves_locate(&save, places, mode, "save", error)) {
        return false;
    }
    const Mode *const modes[] = {mode, NULL};
    Buffer bytes = {0};
    bool loaded = disk_read(save.path, 0, GAME_FILE_LIMIT, &bytes, error) &&
                  (session_load(session, modes, buffer_text(&bytes), error) ||
                   error_in_file(error, save.path));
    buffer_free(&bytes);
    if (!loaded && (error->kind == ERROR_INPUT || error->kind == ERROR_UNSOLVABLE)) {
        set_aside(save.path, error);
    }
    return loaded;
}

bool saves_make_way(const Places *places, const Mode *mode, Error *error)
{
    Session old;
    bool sound = saves_load(places, mode, &old, error);
    session_free(&old);
    return sound || error->kind == ERROR_MISSING || error->kind == ERROR_INPUT;
}

bool saves_are_in_play(const Places *places, const Mode *mode)
{
    Location lock;
    Error ignored;
    return saves_locate(&lock, places, mode, "lock", &ignored) && claim_is_held(lock.path);
}

bool saves_written_at(const Places *places, const Mode *mode, int64_t *when)
{
    const int64_t nanoseconds_a_second = 1000000000;
    const int64_t last_second = INT64_MAX / nanoseconds_a_second - 1;
    Location save;
    Error ignored;
    struct stat status;
    if (!saves_locate(&save, places, mode, "save", &ignored) || stat(save.path, &status) != 0) {
        return false;
    }
    int64_t seconds = status.st_mtim.tv_sec < last_second ? status.st_mtim.tv_sec : last_second;
    *when = seconds * nanoseconds_a_second + status.st_mtim.tv_nsec;
    return true;
}
