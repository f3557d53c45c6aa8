#include "clew/maze/read.h"

#include <string.h>

#include "clew/base/decode.h"

static bool is_row(Text line)
{
    return text_starts_with(text_trim(line), "#");
}

static bool read_rows(Text text, Maze *maze, Error *error)
{
    Size size = {0, 0};
    Text line;
    for (Text rest = text; text_take_line(&rest, &line);) {
        if (line.size > MAZE_MAX_SIDE || size.rows > MAZE_MAX_SIDE) {
            return error_at_line(error, 1, "a maze has at most %d rows and columns", MAZE_MAX_SIDE);
        }
        if (is_row(line)) {
            size = (Size){size.rows + 1, int_max(size.cols, (int32_t)line.size)};
        }
    }
    *maze = (Maze){.grid = bitmap_create(size), .start = {-1, -1}};
    for (Point at = {0, 0}; text_take_line(&text, &line); at.row += is_row(line)) {
        for (at.col = 0; is_row(line) && (size_t)at.col < line.size; at.col++) {
            bitmap_put(&maze->grid, at, line.data[at.col] != '#');
            if (line.data[at.col] == 'S') {
                maze->start = at;
            } else if (line.data[at.col] == 'E') {
                maze->goals[0] = at;
                maze->goal_count = 1;
            }
        }
    }
    if (maze->start.row < 0 || maze->goal_count == 0) {
        maze_free(maze);
        return error_at_line(error, 1, "found no maze with an S and an E");
    }
    return true;
}

bool maze_read(Text bytes, const MazeHints *hints, Maze *maze, MazeNote *note, Error *error)
{
    (void)hints;
    *note = (MazeNote){0};
    Buffer storage = {0};
    Text text;
    bool read = decode_text(bytes, &storage, &text, error) && read_rows(text, maze, error);
    buffer_free(&storage);
    return read;
}
