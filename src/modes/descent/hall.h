/* The Minotaur's hall as a puzzle. */
#ifndef CLEW_DESCENT_HALL_H
#define CLEW_DESCENT_HALL_H

#include "monster.h"

/* Returns the fewest turns in which a player in the hall, or at its gate, reaches the way out
 * unhurt, and gives the first move. Returns 0 where a hit can no longer be avoided. */
int32_t hall_solve(const Hunt *hunt, const Chart *chart, int32_t *move);

#endif
