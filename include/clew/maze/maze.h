/* A maze: its tiles, where it starts and where it ends. */
#ifndef CLEW_MAZE_MAZE_H
#define CLEW_MAZE_MAZE_H

#include "clew/base/bitmap.h"

enum { MAZE_MIN_SIDE = 5, MAZE_MAX_SIDE = 20001, MAZE_MAX_GOALS = 64 };

/* A set bit is floor. Everything outside is wall. */
typedef Bitmap Grid;

typedef struct {
    Grid grid;
    Point start;
    Point goals[MAZE_MAX_GOALS]; /* the nearest one counts */
    size_t goal_count;
    bool thin_walls; /* read from a drawing in which a cell is two tiles */
    char title[128]; /* printable, perhaps empty */
    char colour[16]; /* the name of a colour for the walls, perhaps empty */
} Maze;

static inline void maze_free(Maze *maze)
{
    bitmap_free(&maze->grid);
}

static inline bool maze_is_goal(const Maze *maze, Point point)
{
    for (size_t i = 0; i < maze->goal_count; i++) {
        if (point_equal(maze->goals[i], point)) {
            return true;
        }
    }
    return false;
}

/* The directions in which there is floor next to a tile. */
static inline DirectionSet grid_exits(const Grid *grid, Point point)
{
    DirectionSet exits = 0;
    for (Direction direction = DIRECTION_UP; direction <= DIRECTION_LEFT; direction++) {
        exits |= bitmap_get(grid, point_step(point, direction)) ? direction_bit(direction) : 0;
    }
    return exits;
}

#endif
