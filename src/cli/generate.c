#include "clew/base/buffer.h"
#include "commands.h"
#include "output.h"

int command_generate(const Arguments *arguments)
{
    Error error;
    Recipe recipe;
    if (!setup_recipe(&arguments->setup, (Size){31, 31}, &recipe, &error)) {
        return output_error(&error);
    }
    Maze maze;
    maze_generate(&recipe, &maze);
    Buffer text = {0};
    for (Point at = {0, 0}; at.row < maze.grid.size.rows; at.row++) {
        for (at.col = 0; at.col < maze.grid.size.cols; at.col++) {
            int tile = point_equal(at, maze.start) ? 2
                       : maze_is_goal(&maze, at)   ? 3
                                                   : bitmap_get(&maze.grid, at);
            buffer_add_byte(&text, "# SE"[tile]);
        }
        buffer_add_byte(&text, '\n');
    }
    bool written = output_write(buffer_text(&text), &error);
    buffer_free(&text);
    maze_free(&maze);
    return written ? EXIT_DONE : output_error(&error);
}
