/* Reads the maze files that people bring. The content decides the form. */
#ifndef CLEW_MAZE_READ_H
#define CLEW_MAZE_READ_H

#include "clew/base/error.h"
#include "clew/base/text.h"
#include "clew/base/work_meter.h"
#include "clew/maze/maze.h"

#define MAZE_MAX_FILE_BYTES ((size_t)512 << 20)

/* A zeroed MazeHints leaves everything to the file. */
typedef struct {
    uint32_t wall; /* --wall */
    bool has_from;
    bool has_to;
    Point from;
    Point to;
} MazeHints;

/* What the reader had to assume, for the user to see. Empty where it assumed nothing. */
typedef struct {
    char text[400];
} MazeNote;

/* Takes a file's bytes in any encoding. The error has a line, but no file name.
 * On success the caller frees *maze with maze_free(). */
bool maze_read(Text bytes, const MazeHints *hints, WorkMeter *meter, Maze *maze, MazeNote *note,
               Error *error);

/* The same for a file that arrives in pieces, which may end anywhere. The reader holds about
 * `window` bytes of it at a time, and the first such stretch settles the form. */
typedef struct MazeReader MazeReader;
enum { MAZE_READ_WINDOW = 1 << 20 };

MazeReader *maze_reader_begin(const MazeHints *hints, size_t window);

/* After a failure of either, the reader can only be freed. */
bool maze_reader_feed(MazeReader *reader, Text bytes, Error *error);
bool maze_reader_finish(MazeReader *reader, Maze *maze, MazeNote *note, Error *error);
void maze_reader_free(MazeReader *reader);

#endif
