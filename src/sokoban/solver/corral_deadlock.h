/* Proves that a corral can never be opened, by a small search with only the boxes around it.
 * Taking boxes off the board never makes a position harder, so a loss there is a loss in full. */
#ifndef CLEW_SOKOBAN_SOLVER_CORRAL_DEADLOCK_H
#define CLEW_SOKOBAN_SOLVER_CORRAL_DEADLOCK_H

#include "freeze.h"
#include "open_list.h"
#include "pi_corral.h"
#include "tree.h"

typedef struct {
    const Problem *problem;
    Freezer *freezer;
    CorralFinder *corrals;
    Tree verdicts; /* of earlier sieges: the same corrals come up again and again */
    Tree tree;
    OpenList open;
    Position position;
    Position child;
    Cell *movable;
} CorralSearch;

CorralSearch corral_search_create(const Problem *problem, Freezer *freezer, CorralFinder *corrals);
void corral_search_free(CorralSearch *search);

/* Besieges the corrals next to a box that has just moved. The corrals must be numbered. */
bool corral_is_deadlocked(CorralSearch *search, const Position *position, Cell moved);

#endif
