/* Opens a share of a finished maze's dead ends, so that it has several routes. */
#ifndef CLEW_MAZE_LOOPS_H
#define CLEW_MAZE_LOOPS_H

#include "carving.h"

/* Zeroed but for `percent` at first. */
typedef struct {
    int32_t percent;
    Point cell;   /* the next to look at */
    int32_t owed; /* in hundredths of a dead end: the share of those met, less those opened */
} Loops;

/* Looks at `budget` cells at most. Returns true after the last. */
bool loops_advance(Carving *carving, Loops *loops, size_t budget);

#endif
