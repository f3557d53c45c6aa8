/* Best-first search over single pushes or pulls, guided by the matching's lower bound. */
#ifndef CLEW_SOKOBAN_SOLVER_BEST_FIRST_H
#define CLEW_SOKOBAN_SOLVER_BEST_FIRST_H

#include "strategy.h"

/* With `counts_pushes` it is A*, and finds the fewest. Without, it is greedy: it has no sense of
 * a plan, but each position costs little, so it soon tries all that a small level has. */
Strategy *best_first_begin(Pruner *pruner, bool counts_pushes);

#endif
