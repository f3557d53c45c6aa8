/* Writes a maze a row at a time, so that no size needs more memory than the maze itself. */
#ifndef CLEW_MAZE_WRITE_H
#define CLEW_MAZE_WRITE_H

#include "clew/base/buffer.h"
#include "clew/base/path.h"
#include "clew/maze/maze.h"

typedef struct {
    const Maze *maze;
    const Bitmap *solution; /* the tiles on it; may be NULL */
} Figure;

typedef struct {
    const char *name; /* as in --format */
    const char *blurb;
    bool holds_solution;

    /* Adds one row of tiles, with whatever must come before the first or after the last. */
    void (*add_row)(const Figure *figure, int32_t row, Buffer *output);
} MazeFormat;

/* NULL after the last. The first is plain text, and can hold any maze. The micromouse form needs a
 * post at every even row and column, as generated mazes have. */
const MazeFormat *maze_format_at(size_t index);

/* The tiles of a walk from the maze's start. The caller frees them with bitmap_free(). */
Bitmap maze_tiles_of_walk(const Maze *maze, const Path *walk);

#endif
