/* PI-corral pruning (Meger and Damgaard).
 *
 * Take a corral with work to do, and the boxes that fence it in. Suppose that whichever of those
 * boxes moves first must be pushed inwards (I), and that the player can make each such push right
 * now (P). That push takes nothing from the floor outside, so it might as well come first: no
 * other box need be tried, and the fewest pushes stay the same. */
#ifndef CLEW_SOKOBAN_SOLVER_PI_CORRAL_H
#define CLEW_SOKOBAN_SOLVER_PI_CORRAL_H

#include "problem.h"

typedef struct {
    const Problem *problem;
    Cell *members; /* the floor and the boxes of the corral in hand */
    size_t member_count;
    bool *is_member;
    Cell *seeds;
} CorralFinder;

CorralFinder corral_finder_create(const Problem *problem);
void corral_finder_free(CorralFinder *finder);

/* Lists the boxes that are worth moving, and returns how many there are. For pulls these are all
 * that can move. The corrals must be numbered. */
size_t pi_corral_choose_boxes(CorralFinder *finder, const Position *position, Cell *boxes);

#endif
