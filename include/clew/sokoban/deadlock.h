/* Quick proofs that a position is lost. They miss some losses, but are never wrong. */
#ifndef CLEW_SOKOBAN_DEADLOCK_H
#define CLEW_SOKOBAN_DEADLOCK_H

#include "clew/sokoban/board.h"

/* The interior squares from which a box can never reach a goal. They depend on the walls and the
 * goals only, so find them once for a level. The caller frees the result. */
Bitmap deadlock_dead_squares(const Board *board);

/* Ask after a push that left a box on `pushed`. True where that box, or one that it touches
 * directly or through others, is off a goal and can never be moved again except to a square in
 * `dead`. *culprit is that box: the pushed one where there is a choice. */
bool deadlock_find_frozen(const Board *board, const Bitmap *dead, Point pushed, Point *culprit);

#endif
