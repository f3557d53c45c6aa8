#include "grid_oracle.h"

#include <string.h>

#include "clew/base/memory.h"

Maze oracle_draw(const char *picture)
{
    size_t line = strcspn(picture, "\n") + 1;
    Size size = {(int32_t)(strlen(picture) / line), (int32_t)line - 1};
    Maze maze = {.grid = bitmap_create(size)};
    for (Point at = {0, 0}; at.row < size.rows; at = oracle_next(size, at)) {
        char glyph = picture[(size_t)at.row * line + (size_t)at.col];
        bitmap_put(&maze.grid, at, glyph != '#');
        if (glyph == 'S') {
            maze.start = at;
        } else if (glyph == 'E') {
            maze.goals[maze.goal_count++] = at;
        }
    }
    return maze;
}

Maze oracle_room(Size size)
{
    Maze maze = {.grid = bitmap_create(size), .goal_count = 1};
    maze.goals[0] = (Point){size.rows - 1, size.cols - 1};
    for (Point at = {0, 0}; at.row < size.rows; at = oracle_next(size, at)) {
        bitmap_put(&maze.grid, at, true);
    }
    return maze;
}

/* A tile whose row and column lie a multiple of `pitch` from those of `anchor`. */
static Point random_tile(Rng *rng, Size size, Point anchor, int32_t pitch)
{
    Point first = {anchor.row % pitch, anchor.col % pitch};
    int32_t down = rng_between(rng, 0, (size.rows - 1 - first.row) / pitch);
    int32_t across = rng_between(rng, 0, (size.cols - 1 - first.col) / pitch);
    return (Point){first.row + down * pitch, first.col + across * pitch};
}

Maze oracle_random_maze(Rng *rng)
{
    /* Some rows end on either side of a word's last bit. */
    Size size = {.rows = rng_between(rng, 1, 12)};
    size.cols = rng_below(rng, 8) == 0 ? rng_between(rng, 62, 66) : rng_between(rng, 1, 14);
    Maze maze = {.grid = bitmap_create(size), .start = random_tile(rng, size, (Point){0, 0}, 1)};

    bool has_pillars = rng_below(rng, 2) == 0;
    uint32_t wall_percent = 10 * rng_below(rng, 4);
    for (Point at = {0, 0}; at.row < size.rows; at = oracle_next(size, at)) {
        bool pillar = (at.row - maze.start.row) % 2 != 0 && (at.col - maze.start.col) % 2 != 0;
        bool wall = rng_below(rng, 100) < wall_percent || (has_pillars && pillar);
        bitmap_put(&maze.grid, at, !wall);
    }

    int32_t pitch = rng_below(rng, 4) == 0 ? 1 : 1 + has_pillars;
    maze.goal_count = rng_below(rng, 2) == 0 ? 1 : (size_t)rng_between(rng, 2, 5);
    for (size_t i = 0; i < maze.goal_count; i++) {
        maze.goals[i] = random_tile(rng, size, maze.start, pitch);
    }
    return maze;
}

typedef struct {
    const Grid *grid;
    int32_t *distances;
    Point *queue;
    size_t count;
} Flood;

static void reach(Flood *flood, Point tile, int32_t distance)
{
    size_t index = size_index(flood->grid->size, tile);
    if (bitmap_get(flood->grid, tile) && flood->distances[index] == ORACLE_FAR) {
        flood->distances[index] = distance;
        flood->queue[flood->count++] = tile;
    }
}

int32_t *oracle_distances(const Grid *grid, const Point *sources, size_t count)
{
    size_t area = size_area(grid->size);
    Flood flood = {grid, memory_allocate(area, sizeof(int32_t)),
                   memory_allocate(area, sizeof(Point)), 0};
    for (size_t i = 0; i < area; i++) {
        flood.distances[i] = ORACLE_FAR;
    }
    for (size_t i = 0; i < count; i++) {
        reach(&flood, sources[i], 0);
    }
    for (size_t head = 0; head < flood.count; head++) {
        Point tile = flood.queue[head];
        for (Direction way = DIRECTION_UP; way <= DIRECTION_LEFT; way++) {
            reach(&flood, point_step(tile, way), flood.distances[size_index(grid->size, tile)] + 1);
        }
    }
    free(flood.queue);
    return flood.distances;
}

bool oracle_walk(const Maze *maze, const Path *path, Point *end)
{
    *end = maze->start;
    for (size_t i = 0; i < path->length && bitmap_get(&maze->grid, *end); i++) {
        *end = point_step(*end, path_step(path, i));
    }
    return bitmap_get(&maze->grid, *end) && maze_is_goal(maze, *end);
}
