/* Any bytes give either a sound maze, which survives being written and read again, or a reason. */
#include <stdlib.h>
#include <string.h>

#include "clew/base/memory.h"
#include "clew/maze/read.h"
#include "clew/maze/write.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool condition)
{
    if (!condition) {
        abort();
    }
}

static void require_printable(const char *string)
{
    for (Text text = text_of(string); text.size > 0;) {
        require(text_is_printable(text_take_character(&text)));
    }
}

static void require_sound(const Maze *maze)
{
    const Grid *grid = &maze->grid;
    require(grid->size.rows <= MAZE_MAX_SIDE && grid->size.cols <= MAZE_MAX_SIDE);
    require(bitmap_get(grid, maze->start));
    require(maze->goal_count >= 1 && maze->goal_count <= MAZE_MAX_GOALS);
    for (size_t i = 0; i < maze->goal_count; i++) {
        require(bitmap_get(grid, maze->goals[i]));
    }
    /* The solvers rely on the spare bits being clear. */
    for (int32_t row = 0; row < grid->size.rows; row++) {
        require(bitmap_row(grid, row)[grid->row_words - 1] >> (grid->size.cols % 64) == 0);
    }
    require_printable(maze->title);
    require_printable(maze->colour);
}

static void require_round_trip(const Maze *maze)
{
    const MazeFormat *format = maze_format_at(0);
    for (size_t i = 1; strcmp(format->name, "movingai") != 0; i++) {
        format = maze_format_at(i);
    }
    Buffer text = {0};
    for (int32_t row = 0; row < maze->grid.size.rows; row++) {
        format->add_row(&(Figure){.maze = maze}, row, &text);
    }
    Maze again;
    MazeNote note;
    Error error;
    require(maze_read(buffer_text(&text), &(MazeHints){0}, NULL, &again, &note, &error));
    size_t words = (size_t)maze->grid.size.rows * maze->grid.row_words;
    require(memcmp(again.grid.words, maze->grid.words, words * sizeof(uint64_t)) == 0);
    maze_free(&again);
    buffer_free(&text);
}

static void read_once(Text bytes, MazeHints hints, size_t window)
{
    Maze maze;
    MazeNote note;
    Error error = {0};
    MazeReader *reader = maze_reader_begin(&hints, window);
    if (maze_reader_feed(reader, bytes, &error) &&
        maze_reader_finish(reader, &maze, &note, &error)) {
        require_sound(&maze);
        require_printable(note.text);
        require_round_trip(&maze);
        maze_free(&maze);
    } else {
        require(error.line > 0 && error.message[0] != '\0');
    }
    maze_reader_free(reader);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* A small window takes the way that only files of many mebibytes would. */
    enum { SMALL_WINDOW = 48 };
    static const MazeHints hints[] = {
        {.wall = '*'}, {.wall = '0'}, {.wall = 0x2588}, {.has_from = true}, {.has_to = true}};
    Text bytes = {(const char *)data, size};
    read_once(bytes, (MazeHints){0}, MAZE_READ_WINDOW);
    read_once(bytes, (MazeHints){0}, SMALL_WINDOW);
    read_once(bytes, hints[size % COUNT_OF(hints)], size % 2 ? SMALL_WINDOW : MAZE_READ_WINDOW);
    return 0;
}
