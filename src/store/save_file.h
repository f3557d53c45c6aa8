/* What saves.c shares with the code that writes saves. */
#ifndef CLEW_STORE_SAVE_FILE_H
#define CLEW_STORE_SAVE_FILE_H

#include "clew/game/mode.h"
#include "disk.h"

/* Room for the largest maze twice over, with its trail and its journal. */
#define GAME_FILE_LIMIT ((size_t)2047 * MEBIBYTE)

/* `extension` is "save" or "lock". */
bool saves_locate(Location *location, const Places *places, const Mode *mode, const char *extension,
                  Error *error);

/* Succeeds where nothing stands in the way of a new save: there is none, or a sound one, or a
 * damaged one that is now set aside. */
bool saves_make_way(const Places *places, const Mode *mode, Error *error);

#endif
