/* The recorded games under replays/ in the data folder. */
#ifndef CLEW_STORE_REPLAYS_H
#define CLEW_STORE_REPLAYS_H

#include "clew/game/replay.h"
#include "clew/store/places.h"

/* Stores a finished game, in place of any with its id. Then, to bound the folder, drops the
 * oldest of the runs that are not a best. */
bool replays_add(const Places *places, Session *session, const Result *result, Error *error);

typedef struct {
    Result result;
    char file[256]; /* its name within the folder */
} ReplayEntry;

/* Newest first; files that are not replays are passed over. The caller frees the array. */
ReplayEntry *replays_list(const Places *places, size_t *count);

bool replays_load(const Places *places, const ReplayEntry *entry, const Mode *const *modes,
                  Replay *replay, Error *error);

/* Loads the best won run of a course. False where there is none that can be played. */
bool replays_load_best(const Places *places, const Mode *mode, const char *course, Replay *replay);

/* Loads a file that the user named. */
bool replays_load_file(const char *path, const Mode *const *modes, Replay *replay, Error *error);

#endif
