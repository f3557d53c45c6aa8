#include "clew/maze/generate.h"

#include "clew/base/memory.h"
#include "clew/base/rng.h"

struct CarveMethod {
    bool newest;
};

static const CarveMethod prim = {false};
static const CarveMethod dfs = {true};
static const Generator generators[] = {
    {"prim", "Bushy, with many short dead ends", &prim},
    {"dfs", "Long winding corridors", &dfs},
};

struct Carver {
    Recipe recipe;
    Grid *grid;
    Rng rng;
    Point *cells, cursor;
    size_t count, capacity, carved;
    bool finished;
};

const Generator *generator_at(size_t index)
{
    return index < COUNT_OF(generators) ? &generators[index] : NULL;
}

const Generator *generator_named(Text name)
{
    for (size_t i = 0; i < COUNT_OF(generators); i++) {
        if (text_equal(name, generators[i].name)) {
            return &generators[i];
        }
    }
    return NULL;
}

static void carve(Carver *carver, Point cell)
{
    bitmap_put(carver->grid, cell, true);
    carver->cells =
        memory_reserve(carver->cells, &carver->capacity, carver->count + 1, sizeof cell);
    carver->cursor = carver->cells[carver->count++] = cell;
    carver->carved++;
}

Carver *carver_begin(const Recipe *recipe, Maze *maze)
{
    Size size = {recipe->size.rows | 1, recipe->size.cols | 1};
    *maze = (Maze){.grid = bitmap_create(size), .start = {1, 1}, .goal_count = 1};
    maze->goals[0] = (Point){size.rows - 2, size.cols - 2};
    Carver *carver = memory_allocate(1, sizeof *carver);
    *carver = (Carver){.recipe = *recipe, .grid = &maze->grid, .rng = rng_stream(recipe->seed, 0)};
    carve(carver, maze->start);
    return carver;
}

/* Opens a wall towards a cell that is floor, or one that is not. */
static bool open_wall(Carver *carver, Point cell, bool floor, Point *beyond)
{
    Direction ways[DIRECTION_COUNT];
    uint32_t count = 0;
    for (Direction way = DIRECTION_UP; way <= DIRECTION_LEFT; way++) {
        Point wall = point_step(cell, way);
        Point next = point_step(wall, way);
        if (size_contains(carver->grid->size, next) && !bitmap_get(carver->grid, wall) &&
            bitmap_get(carver->grid, next) == floor) {
            ways[count++] = way;
        }
    }
    if (count > 0) {
        Direction way = ways[rng_below(&carver->rng, count)];
        bitmap_put(carver->grid, point_step(cell, way), true);
        *beyond = point_step(point_step(cell, way), way);
    }
    return count > 0;
}

bool carver_advance(Carver *carver, size_t budget)
{
    Point next;
    while (budget > 0 && carver->count > 0) {
        size_t pick = carver->recipe.generator->method->newest
                          ? carver->count - 1
                          : rng_below(&carver->rng, (uint32_t)carver->count);
        if (open_wall(carver, carver->cells[pick], false, &next)) {
            carve(carver, next);
            budget--;
        } else {
            carver->cells[pick] = carver->cells[--carver->count];
        }
    }
    if (carver->count == 0 && !carver->finished) {
        for (Point cell = {1, 1}; cell.row < carver->grid->size.rows; cell.row += 2) {
            for (cell.col = 1; cell.col < carver->grid->size.cols; cell.col += 2) {
                if (direction_set_count(grid_exits(carver->grid, cell)) == 1 &&
                    rng_between(&carver->rng, 1, 100) <= carver->recipe.loops) {
                    open_wall(carver, cell, true, &next);
                }
            }
        }
        carver->finished = true;
    }
    return carver->finished;
}

int32_t carver_percent(const Carver *carver)
{
    Size size = carver->grid->size;
    return (int32_t)(carver->carved * 100 / size_area((Size){size.rows / 2, size.cols / 2}));
}

Point carver_cursor(const Carver *carver)
{
    return carver->cursor;
}

void carver_free(Carver *carver)
{
    if (carver != NULL) {
        free(carver->cells);
        free(carver);
    }
}

void maze_generate(const Recipe *recipe, Maze *maze)
{
    Carver *carver = carver_begin(recipe, maze);
    carver_advance(carver, SIZE_MAX);
    carver_free(carver);
}
