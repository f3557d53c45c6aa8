#include "clew/maze/read.h"
#include "clew/maze/search.h"
#include "clew/store/file.h"
#include "commands.h"
#include "output.h"

int command_solve(const Arguments *arguments)
{
    Error error;
    Buffer text = {0};
    Maze maze;
    MazeNote note;
    const char *name = arguments->operand != NULL ? arguments->operand : "-";
    bool read = file_read(name, MAZE_MAX_FILE_BYTES, &text, &error) &&
                maze_read(buffer_text(&text), &(MazeHints){0}, &maze, &note, &error);
    buffer_free(&text);
    if (!read) {
        return output_error(&error);
    }
    Path path = {0};
    bool solved = maze_shortest_path(&maze.grid, maze.start, maze.goals[0], &path);
    buffer_printf(&text, solved ? "%zu steps\n" : "unsolvable\n", path.length);
    bool written = output_write(buffer_text(&text), &error);
    buffer_free(&text);
    path_free(&path);
    maze_free(&maze);
    return !written ? output_error(&error) : solved ? EXIT_DONE : EXIT_NO_SOLUTION;
}
