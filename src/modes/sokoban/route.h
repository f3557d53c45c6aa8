/* Ways across a board, for the mouse and the hint. Each function adds its steps to *path, or
 * returns false and adds none. */
#ifndef CLEW_MODES_SOKOBAN_ROUTE_H
#define CLEW_MODES_SOKOBAN_ROUTE_H

#include "clew/base/path.h"
#include "clew/sokoban/board.h"

static inline bool route_is_clear(const Board *board, Point point)
{
    return (board_at(board, point) & (SQUARE_WALL | SQUARE_BOX)) == 0;
}

/* A shortest walk that pushes nothing. `path` may be NULL. */
bool route_walk(const Board *board, Point to, Path *path);

/* Takes one box to `to` in the fewest pushes, moving no other. */
bool route_push(const Board *board, Point box, Point to, Path *path);

/* The squares for which route_push() would succeed. The caller frees them. */
Bitmap route_push_targets(const Board *board, Point box);

#endif
