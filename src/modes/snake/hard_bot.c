/* Takes the shortest way to the nearest fruit, provided that it could get back onto its own trail
 * afterwards: a snake that follows its trail can go on for ever. Otherwise it bides its time.
 *
 * Its searches know that snakes move: a tile of a body is blocked only until the tail has passed.
 */
#include "bot.h"

#include "clew/base/memory.h"

enum {
    FRUIT_TO_TRY = 3,
    PATIENCE = 4,       /* steps without a meal, for each tile of the board, before it gambles */
    STAMINA_MARGIN = 8, /* it gambles too with no more than this to spare */
    WHIM_ONE_IN = 8,
    THREAT_STEPS = 8, /* how far ahead it expects the other snake to cut it off */
};

typedef struct {
    int32_t opens; /* how far the tail must have moved before the head may enter */
    int32_t time;  /* how far it has moved when the head gets here */
    Direction entered_by;
    bool reached;
    bool trail; /* under the snake's own body */
} Cell;

/* A breadth-first search. */
typedef struct {
    const World *world;
    Cell *cells;
    Point *queue;
    size_t visited;
    size_t queued;
    Point start;
    Direction backwards;
    const Snake *threat; /* where set, tiles that this snake could get to first are shunned */
} Search;

/* The snake as it would be after some steps. */
typedef struct {
    Point *body;
    int32_t length;
} Figure;

static Cell *cell_at(const Search *search, Point point)
{
    return &search->cells[size_index(search->world->board.size, point)];
}

/* The other snake may eat, so its tail counts as a step late, and it may turn any way. */
static void mark_other(Search *search, const Snake *other)
{
    for (int32_t i = 0; i < other->length; i++) {
        cell_at(search, other->body[i])->opens = other->length - i + 1;
    }
    for (int32_t i = 0; i < BOT_WAYS; i++) {
        Point next = point_step(snake_head(other), bot_way(other, i));
        if (board_is_open(&search->world->board, next)) {
            cell_at(search, next)->opens = other->length + 2;
        }
    }
}

static Search search_begin(const World *world, int32_t who, Figure figure)
{
    size_t area = size_area(world->board.size);
    Search search = {.world = world,
                     .cells = memory_allocate(area, sizeof(Cell)),
                     .queue = memory_allocate(area, sizeof(Point)),
                     .start = figure.body[0],
                     .backwards = snake_step_between(figure.body[0], figure.body[1])};
    if (world_snake_count(world) > 1) {
        mark_other(&search, &world->snakes[1 - who]);
    }
    for (int32_t i = 0; i < figure.length; i++) {
        *cell_at(&search, figure.body[i]) = (Cell){.opens = figure.length - i, .trail = true};
    }
    cell_at(&search, search.start)->reached = true;
    search.queue[search.queued++] = search.start;
    return search;
}

static void search_free(Search *search)
{
    free(search->cells);
    free(search->queue);
}

static void reach(Search *search, Point from, Direction way)
{
    const World *world = search->world;
    Point next = point_step(from, way);
    if (!board_is_open(&world->board, next) || bitmap_get(&world->poison, next) ||
        (way == search->backwards && point_equal(from, search->start))) {
        return;
    }
    /* The tail rests during a step that eats. */
    Cell *cell = cell_at(search, next);
    bool eats = !cell->trail && bitmap_get(&world->fruit, next);
    int32_t time = cell_at(search, from)->time + !eats;
    bool threatened = search->threat != NULL && time <= THREAT_STEPS &&
                      point_distance(next, snake_head(search->threat)) <= time + 1;
    if (!cell->reached && cell->opens <= time && !threatened) {
        cell->reached = true;
        cell->time = time;
        cell->entered_by = way;
        search->queue[search->queued++] = next;
    }
}

/* Gives the tiles that can be reached, nearest first, after the start. */
static bool search_next(Search *search, Point *tile)
{
    if (search->visited == search->queued) {
        return false;
    }
    /* Straight on comes first, which makes for routes with few bends. */
    Point from = search->queue[search->visited++];
    Direction straight = point_equal(from, search->start) ? direction_opposite(search->backwards)
                                                          : cell_at(search, from)->entered_by;
    for (unsigned turn = 0; turn < DIRECTION_COUNT; turn++) {
        reach(search, from, direction_turned(straight, turn));
    }
    if (search->visited == search->queued) {
        return false;
    }
    *tile = search->queue[search->visited];
    return true;
}

static Point step_back(const Search *search, Point at)
{
    return point_step(at, direction_opposite(cell_at(search, at)->entered_by));
}

static void trace_route(const Search *search, Point end, Path *route)
{
    size_t length = 0;
    for (Point at = end; !point_equal(at, search->start); at = step_back(search, at)) {
        length++;
    }
    path_resize(route, length);
    for (Point at = end; length > 0; at = step_back(search, at)) {
        path_set(route, --length, cell_at(search, at)->entered_by);
    }
}

/* The caller frees its body. */
static Figure figure_after(const World *world, const Snake *snake, const Path *route)
{
    size_t steps = route->length;
    Figure figure = {memory_allocate(steps + (size_t)snake->length, sizeof(Point)), snake->length};
    for (int32_t i = 0; i < snake->length; i++) {
        figure.body[steps + (size_t)i] = snake->body[i];
    }
    for (size_t i = 0; i < steps; i++) {
        Point head = point_step(figure.body[steps - i], path_step(route, i));
        figure.body[steps - i - 1] = head;
        figure.length += bitmap_get(&world->fruit, head);
    }
    return figure;
}

typedef struct {
    bool way_out;
    int32_t room; /* the tiles that are nearer than the way out; without one, all in reach */
} Prospect;

static Prospect prospect_after(const World *world, int32_t who, const Path *route)
{
    Figure figure = figure_after(world, &world->snakes[who], route);
    Search search = search_begin(world, who, figure);
    if (route->length == 1 && world_snake_count(world) > 1) {
        search.threat = &world->snakes[1 - who];
    }
    Prospect prospect = {0};
    for (Point tile; !prospect.way_out && search_next(&search, &tile); prospect.room++) {
        prospect.way_out = cell_at(&search, tile)->trail;
    }
    search_free(&search);
    free(figure.body);
    return prospect;
}

static bool must_gamble(const World *world, const Path *route)
{
    bool starving = world->variant->nourishment > 0 &&
                    world->stamina <= (int32_t)route->length + STAMINA_MARGIN;
    return starving ||
           world->steps - world->last_meal > PATIENCE * (int32_t)size_area(world->board.size);
}

/* Where the other snake will be at the end of a long route is unknown, so the first step is
 * checked by itself too. */
static bool is_safe(const World *world, int32_t who, const Path *route)
{
    Path first_step = *route;
    first_step.length = 1;
    return prospect_after(world, who, route).way_out &&
           (world_snake_count(world) == 1 || prospect_after(world, who, &first_step).way_out);
}

static bool find_meal(const World *world, int32_t who, Path *route)
{
    const Snake *snake = &world->snakes[who];
    Search search = search_begin(world, who, (Figure){snake->body, snake->length});
    bool found = false;
    int32_t tried = 0;
    for (Point tile; !found && tried < FRUIT_TO_TRY && search_next(&search, &tile);) {
        if (bitmap_get(&world->fruit, tile)) {
            tried++;
            trace_route(&search, tile, route);
            found = must_gamble(world, route) || is_safe(world, who, route);
        }
    }
    search_free(&search);
    return found;
}

static bool is_contested(const World *world, int32_t who, Point tile)
{
    if (world_snake_count(world) == 1) {
        return false;
    }
    const Snake *other = &world->snakes[1 - who];
    return point_distance(tile, snake_head(other)) == 1 || point_equal(tile, snake_tail(other));
}

/* Prefers a way out, then a tile that the other snake cannot take, then the most room. A whim now
 * and then breaks the circles that it would otherwise run in for ever. */
static void bide_time(const World *world, int32_t who, Path *route)
{
    const Snake *snake = &world->snakes[who];
    const int32_t area = (int32_t)size_area(world->board.size);
    Rng dice = bot_dice(world, who);
    bool whim = rng_below(&dice, WHIM_ONE_IN) == 0;
    Direction best = snake->heading;
    int32_t best_merit = -1;
    path_resize(route, 1);
    for (int32_t i = 0; i < BOT_WAYS; i++) {
        Direction way = bot_way(snake, i);
        Point next = point_step(snake_head(snake), way);
        if (!snake_can_enter(world, next)) {
            continue;
        }
        path_set(route, 0, way);
        Prospect prospect = prospect_after(world, who, route);
        int32_t rank = 2 * prospect.way_out + !is_contested(world, who, next);
        int32_t room = whim && prospect.way_out ? rng_between(&dice, 0, area - 1) : prospect.room;
        if (rank * area + room > best_merit) {
            best_merit = rank * area + room;
            best = way;
        }
    }
    path_set(route, 0, best);
}

Path snake_hard_route(const World *world, int32_t who)
{
    Path route = {0};
    if (!find_meal(world, who, &route)) {
        bide_time(world, who, &route);
    }
    return route;
}

Direction snake_hard_bot(const World *world, int32_t who)
{
    Path route = snake_hard_route(world, who);
    Direction first = path_step(&route, 0);
    path_free(&route);
    return first;
}
