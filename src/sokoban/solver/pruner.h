/* All the deadlock tests of a problem, and the tools that its searches share. A search may use the
 * tools as it likes, but finds nothing of its own in them at its next step. */
#ifndef CLEW_SOKOBAN_SOLVER_PRUNER_H
#define CLEW_SOKOBAN_SOLVER_PRUNER_H

#include "corral_deadlock.h"
#include "matching.h"

typedef struct {
    Problem problem;
    MoveFinder finder;
    Freezer freezer;
    CorralFinder corrals;
    CorralSearch corral_search;
} Pruner;

Pruner *pruner_create(const Warehouse *warehouse, Motion motion);

/* Accepts NULL. */
void pruner_free(Pruner *pruner);

/* The quick test: whether the box that has just come to `moved` freezes any off a goal. */
bool pruner_freezes(Pruner *pruner, const CellBits *boxes, Cell moved);

/* The slow tests. `moved` is NO_CELL at the start. It numbers the position's corrals. */
bool pruner_proves_loss(Pruner *pruner, Position *position, Cell moved);

#endif
