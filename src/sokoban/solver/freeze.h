/* Boxes that can never be pushed again, and the losses that follow from them. */
#ifndef CLEW_SOKOBAN_SOLVER_FREEZE_H
#define CLEW_SOKOBAN_SOLVER_FREEZE_H

#include "problem.h"

typedef enum { FREEZE_NONE, FREEZE_ON_GOALS, FREEZE_OFF_GOAL } FreezeKind;

typedef struct {
    const Problem *problem; /* of pushes */
    Cell *suspects;
    size_t suspect_count;
    Cell *pending;
    uint8_t *state; /* of each cell */
    Position walled;
} Freezer;

Freezer freezer_create(const Problem *problem);
void freezer_free(Freezer *freezer);

/* Whether the box on `box` is frozen, and if so, whether all that are frozen with it are on goals.
 */
FreezeKind freezer_test(Freezer *freezer, const CellBits *boxes, Cell box);

/* True where frozen boxes, taken as walls, keep a box from every goal or a goal from every box. */
bool freezer_blocks_way(Freezer *freezer, const Position *position, MoveFinder *finder);

#endif
