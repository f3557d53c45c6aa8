#include "route.h"

#include "clew/base/memory.h"

/* Walking */

/* A breadth-first search that goes only as far as it is asked to. Starting it again costs what
 * the last one did rather than the board's area, which matters when a push needs thousands. */
typedef struct {
    const Board *board;
    Bitmap seen;
    Direction *entered; /* the step by which each square was first reached */
    Point *queue;
    size_t count;
    size_t expanded;
} Walker;

static Walker walker_create(const Board *board)
{
    size_t area = size_area(board->size);
    return (Walker){.board = board,
                    .seen = bitmap_create(board->size),
                    .entered = memory_allocate(area, sizeof(Direction)),
                    .queue = memory_allocate(area, sizeof(Point))};
}

static void walker_free(Walker *walker)
{
    bitmap_free(&walker->seen);
    free(walker->entered);
    free(walker->queue);
}

static void walker_start(Walker *walker, Point from)
{
    for (size_t i = 0; i < walker->count; i++) {
        bitmap_put(&walker->seen, walker->queue[i], false);
    }
    bitmap_put(&walker->seen, from, true);
    walker->queue[0] = from;
    walker->count = 1;
    walker->expanded = 0;
}

static bool walker_reaches(Walker *walker, Point to)
{
    const Board *board = walker->board;
    if (!route_is_clear(board, to)) {
        return false;
    }
    while (!bitmap_get(&walker->seen, to) && walker->expanded < walker->count) {
        Point point = walker->queue[walker->expanded++];
        for (Direction step = 0; step <= DIRECTION_LEFT; step++) {
            Point next = point_step(point, step);
            if (route_is_clear(board, next) && !bitmap_get(&walker->seen, next)) {
                bitmap_put(&walker->seen, next, true);
                walker->entered[size_index(board->size, next)] = step;
                walker->queue[walker->count++] = next;
            }
        }
    }
    return bitmap_get(&walker->seen, to);
}

static void add_reversed(Path *path, const Path *backwards)
{
    for (size_t i = backwards->length; i > 0; i--) {
        path_push(path, path_step(backwards, i - 1));
    }
}

static void walker_trace(const Walker *walker, Point to, Path *path)
{
    Path backwards = {0};
    while (!point_equal(to, walker->queue[0])) {
        Direction step = walker->entered[size_index(walker->board->size, to)];
        path_push(&backwards, step);
        to = point_step(to, direction_opposite(step));
    }
    add_reversed(path, &backwards);
    path_free(&backwards);
}

bool route_walk(const Board *board, Point to, Path *path)
{
    Walker walker = walker_create(board);
    walker_start(&walker, board->player);
    bool reached = walker_reaches(&walker, to);
    if (reached && path != NULL) {
        walker_trace(&walker, to, path);
    }
    walker_free(&walker);
    return reached;
}

/* Pushing */

typedef struct {
    Point box;
    Point player;
    Direction push; /* that led here */
    size_t parent;
} Stop;

/* Every place of the box with every side that it can arrive from, fewest pushes first. */
typedef struct {
    Stop *stops; /* the first is the start */
    size_t count;
} Journey;

static void toggle_box(Board *board, Point box)
{
    board_put(board, box, board_at(board, box) ^ SQUARE_BOX);
}

static Journey explore(const Board *original, Point box)
{
    size_t area = size_area(original->size);
    Journey journey = {memory_allocate(DIRECTION_COUNT * area + 1, sizeof(Stop)), 1};
    journey.stops[0] = (Stop){.box = box, .player = original->player};
    DirectionSet *arrivals = memory_allocate(area, sizeof *arrivals);
    Board board = board_copy(original);
    Walker walker = walker_create(&board);
    toggle_box(&board, box);
    for (size_t i = 0; i < journey.count; i++) {
        Stop stop = journey.stops[i];
        toggle_box(&board, stop.box);
        walker_start(&walker, stop.player);
        /* Straight on first, which saves walking. */
        for (unsigned turn = 0; turn < DIRECTION_COUNT; turn++) {
            Direction push = direction_turned(stop.push, turn);
            Point next = point_step(stop.box, push);
            if (route_is_clear(&board, next) &&
                !(arrivals[size_index(board.size, next)] & direction_bit(push)) &&
                walker_reaches(&walker, point_step(stop.box, direction_opposite(push)))) {
                arrivals[size_index(board.size, next)] |= direction_bit(push);
                journey.stops[journey.count++] = (Stop){next, stop.box, push, i};
            }
        }
        toggle_box(&board, stop.box);
    }
    walker_free(&walker);
    board_free(&board);
    free(arrivals);
    return journey;
}

/* Adds the pushes, last first in `backwards`, with the walks between them. */
static void add_walks(const Board *original, Point box, const Path *backwards, Path *path)
{
    Board board = board_copy(original);
    Walker walker = walker_create(&board);
    for (size_t i = backwards->length; i > 0; i--) {
        Direction push = path_step(backwards, i - 1);
        Point behind = point_step(box, direction_opposite(push));
        walker_start(&walker, board.player);
        walker_reaches(&walker, behind);
        walker_trace(&walker, behind, path);
        path_push(path, push);
        board.player = behind;
        board_step(&board, push);
        box = point_step(box, push);
    }
    walker_free(&walker);
    board_free(&board);
}

bool route_push(const Board *board, Point box, Point to, Path *path)
{
    Journey journey = explore(board, box);
    size_t last = 0;
    while (last < journey.count && !point_equal(journey.stops[last].box, to)) {
        last++;
    }
    bool possible = last < journey.count;
    Path backwards = {0};
    for (size_t i = last; possible && i > 0; i = journey.stops[i].parent) {
        path_push(&backwards, journey.stops[i].push);
    }
    add_walks(board, box, &backwards, path);
    path_free(&backwards);
    free(journey.stops);
    return possible;
}

Bitmap route_push_targets(const Board *board, Point box)
{
    Journey journey = explore(board, box);
    Bitmap targets = bitmap_create(board->size);
    for (size_t i = 0; i < journey.count; i++) {
        bitmap_put(&targets, journey.stops[i].box, true);
    }
    free(journey.stops);
    return targets;
}
