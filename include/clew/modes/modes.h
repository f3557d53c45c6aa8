/* The table of modes. Nothing else knows one by name. */
#ifndef CLEW_MODES_MODES_H
#define CLEW_MODES_MODES_H

#include "clew/game/mode.h"

/* In the order of the menu, and ended by NULL. The first is the default. */
extern const Mode *const all_modes[];

#endif
