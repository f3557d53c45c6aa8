#include "clew/maze/search.h"

#include <string.h>

#include "clew/base/memory.h"

static const Solver solvers[] = {{"astar", "A*", NULL}};

typedef struct {
    Point tile;
    Direction step;
} Entry;

typedef struct {
    Entry *entries;
    size_t count, capacity;
} Stack;

enum { CLOSED = 4, OPEN = 8 };

struct Search {
    const Grid *grid;
    Point from, found, goals[MAZE_MAX_GOALS];
    size_t goal_count;
    uint8_t *marks;
    Stack stacks[3]; /* f, f + 1, f + 2 */
    uint64_t expanded;
    SearchState state;
};

const Solver *solver_at(size_t index)
{
    return index < COUNT_OF(solvers) ? &solvers[index] : NULL;
}

const Solver *solver_named(Text name)
{
    return text_equal(name, solvers[0].name) ? &solvers[0] : NULL;
}

static int32_t estimate(const Search *search, Point tile)
{
    int32_t least = INT32_MAX / 2;
    for (size_t i = 0; i < search->goal_count; i++) {
        least = int_min(least, point_distance(tile, search->goals[i]));
    }
    return least;
}

static uint8_t *mark_of(const Search *search, Point tile)
{
    return &search->marks[size_index(search->grid->size, tile)];
}

static void offer(Search *search, Stack *stack, Entry entry)
{
    if (bitmap_get(search->grid, entry.tile) && !(*mark_of(search, entry.tile) & CLOSED)) {
        *mark_of(search, entry.tile) = OPEN;
        stack->entries =
            memory_reserve(stack->entries, &stack->capacity, stack->count + 1, sizeof entry);
        stack->entries[stack->count++] = entry;
    }
}

Search *search_begin(const Solver *solver, const Grid *grid, Point from, const Point *goals,
                     size_t goal_count)
{
    (void)solver;
    Search *search = memory_allocate(1, sizeof *search);
    *search = (Search){.grid = grid, .from = from, .goal_count = goal_count};
    memcpy(search->goals, goals, goal_count * sizeof *goals);
    search->marks = memory_allocate(size_area(grid->size), 1);
    offer(search, &search->stacks[0], (Entry){from, DIRECTION_UP});
    return search;
}

static void expand(Search *search, Entry entry)
{
    *mark_of(search, entry.tile) = (uint8_t)(CLOSED | entry.step);
    search->expanded++;
    int32_t left = estimate(search, entry.tile);
    if (left == 0) {
        search->found = entry.tile;
        search->state = SEARCH_FOUND;
        return;
    }
    for (Direction way = DIRECTION_UP; way <= DIRECTION_LEFT; way++) {
        Point next = point_step(entry.tile, way);
        offer(search, &search->stacks[1 + estimate(search, next) - left], (Entry){next, way});
    }
}

SearchState search_advance(Search *search, size_t budget)
{
    Stack *stacks = search->stacks;
    while (budget > 0 && search->state == SEARCH_RUNNING) {
        if (stacks[0].count > 0) {
            Entry entry = stacks[0].entries[--stacks[0].count];
            if (!(*mark_of(search, entry.tile) & CLOSED)) {
                expand(search, entry);
                budget--;
            }
        } else if (stacks[1].count + stacks[2].count == 0) {
            search->state = SEARCH_NO_WAY;
        } else {
            Stack empty = stacks[0];
            stacks[0] = stacks[1];
            stacks[1] = stacks[2];
            stacks[2] = empty;
        }
    }
    return search->state;
}

Point search_result(const Search *search, Path *path)
{
    Path back = {0};
    for (Point tile = search->found; !point_equal(tile, search->from);) {
        Direction step = (Direction)(*mark_of(search, tile) & 3);
        path_push(&back, step);
        tile = point_step(tile, direction_opposite(step));
    }
    *path = (Path){0};
    for (size_t i = back.length; i-- > 0;) {
        path_push(path, path_step(&back, i));
    }
    path_free(&back);
    return search->found;
}

uint64_t search_expanded(const Search *search)
{
    return search->expanded;
}

SearchMark search_mark(const Search *search, Point tile)
{
    unsigned mark = bitmap_get(search->grid, tile) ? *mark_of(search, tile) : 0;
    return mark & CLOSED ? SEARCH_CLOSED : mark & OPEN ? SEARCH_OPEN : SEARCH_UNSEEN;
}

void search_free(Search *search)
{
    if (search != NULL) {
        for (size_t i = 0; i < COUNT_OF(search->stacks); i++) {
            free(search->stacks[i].entries);
        }
        free(search->marks);
        free(search);
    }
}

bool maze_shortest_path(const Grid *grid, Point from, Point to, Path *path)
{
    Search *search = search_begin(solver_at(0), grid, from, &to, 1);
    bool found = search_advance(search, SIZE_MAX) == SEARCH_FOUND;
    *path = (Path){0};
    if (found) {
        search_result(search, path);
    }
    search_free(search);
    return found;
}
