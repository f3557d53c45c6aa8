/* What can be seen from a tile. */
#ifndef CLEW_MAZE_SIGHT_H
#define CLEW_MAZE_SIGHT_H

#include "clew/maze/maze.h"

typedef void SightVisitor(void *context, Point tile);

/* Calls `visit` for each floor and wall tile in view within a round `radius`, the eye's own
 * included, perhaps more than once. Sight is symmetric: if one floor tile sees another, it is
 * seen from there too. The eye is inside the grid, and so is every tile that is visited. */
void sight_cast(const Grid *grid, Point eye, int32_t radius, SightVisitor *visit, void *context);

#endif
