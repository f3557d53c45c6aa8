/* For every tile, which steps lead nearer to a goal: all shortest walks at once. */
#ifndef CLEW_MAZE_SLOPE_H
#define CLEW_MAZE_SLOPE_H

#include "clew/maze/maze.h"

typedef struct Slope Slope;

/* The grid must outlive the slope, unchanged. */
Slope *slope_begin(const Grid *grid, const Point *goals, size_t goal_count);

/* Floods about `budget` tiles. Returns true once the slope is complete. */
bool slope_advance(Slope *slope, size_t budget);

/* Whether the flood has come to a tile: once it is complete, whether a goal is in reach. */
bool slope_reaches(const Slope *slope, Point tile);

/* The first steps of the shortest walks from a tile. Empty on a goal, and out of reach of one. */
DirectionSet slope_downhill(const Slope *slope, Point tile);
void slope_free(Slope *slope);

#endif
