/* Sokoban: the mode, and the opening of levels, which `clew solve` shares with it. */
#ifndef CLEW_MODES_SOKOBAN_H
#define CLEW_MODES_SOKOBAN_H

#include "clew/game/mode.h"
#include "clew/sokoban/read.h"

extern const Mode sokoban_mode;

/* Reads setup->sources, or the built-in levels where there are none, and checks that there is a
 * setup->level. The caller frees *collection either way. */
bool sokoban_open_levels(const Setup *setup, Collection *collection, Error *error);

#endif
