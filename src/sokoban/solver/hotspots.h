/* Which cells are in the way of which. A box is in another's way if that one cannot get to
 * any target with it there. */
#ifndef CLEW_SOKOBAN_SOLVER_HOTSPOTS_H
#define CLEW_SOKOBAN_SOLVER_HOTSPOTS_H

#include "problem.h"

typedef struct {
    const Problem *problem;
    uint8_t *clashes; /* for each two cells, how many of them are in the other's way; or NULL */
    size_t cells_prepared;
} Hotspots;

/* On a very large board nothing counts as in the way. */
Hotspots hotspots_create(const Problem *problem);
void hotspots_free(Hotspots *hotspots);

/* Does a short piece of work, with the position as scratch. True once there is none left. */
bool hotspots_prepare(Hotspots *hotspots, MoveFinder *finder, Position *position);

/* Writes for each cell how many clashes a box there has with the position's boxes, and returns
 * how many those have among themselves. */
size_t hotspots_tally(const Hotspots *hotspots, const Position *position, uint16_t *tally);

static inline size_t hotspots_between(const Hotspots *hotspots, Cell one, Cell other)
{
    size_t cells = hotspots->problem->warehouse->cells;
    return hotspots->clashes != NULL ? hotspots->clashes[one * cells + other] : 0;
}

#endif
