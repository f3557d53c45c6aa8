/* Grids to test the maze engine on, and plain answers that share no code with it. */
#ifndef CLEW_TESTS_GRID_ORACLE_H
#define CLEW_TESTS_GRID_ORACLE_H

#include "clew/base/path.h"
#include "clew/base/rng.h"
#include "clew/maze/maze.h"

enum { ORACLE_FAR = -1 };

/* '#' is wall, 'S' the start and 'E' a goal; each row ends in a newline. */
Maze oracle_draw(const char *picture);

/* Open floor from corner to corner, with no outer wall. */
Maze oracle_room(Size size);

/* A small grid of any kind: a lattice or not, bare or dense, with a start and one to five goals
 * that may coincide, lie in a wall or be out of reach. */
Maze oracle_random_maze(Rng *rng);

/* Each tile's distance from the nearest source, or ORACLE_FAR, row by row. The caller frees it. */
int32_t *oracle_distances(const Grid *grid, const Point *sources, size_t count);

/* Whether a path keeps to the floor and leads from the start to a goal, which is put in *end. */
bool oracle_walk(const Maze *maze, const Path *path, Point *end);

/* Steps through an area in reading order: for (Point at = {0, 0}; at.row < rows; at = ...) */
static inline Point oracle_next(Size size, Point tile)
{
    return tile.col + 1 < size.cols ? (Point){tile.row, tile.col + 1} : (Point){tile.row + 1, 0};
}

#endif
