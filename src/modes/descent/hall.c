/* A breadth-first search over pairs of places. The Minotaur's next move follows from where he
 * and the player stand, so a pair is the whole state of the puzzle. */
#include "hall.h"

#include "clew/base/memory.h"
#include "flood.h"

typedef struct {
    Point hero;
    Point minotaur;
    int32_t turns;
    int32_t first_move;
} Position;

typedef struct {
    const Chart *chart;
    Bitmap tried; /* a row for each place of the player, a column for each of the Minotaur */
    uint16_t place[CHART_AREA];
    Position *queue;
    size_t count;
    size_t capacity;
} Puzzle;

static void enqueue(Puzzle *puzzle, Position position)
{
    Point pair = {puzzle->place[chart_index(position.hero)],
                  puzzle->place[chart_index(position.minotaur)]};
    if (!bitmap_get(&puzzle->tried, pair)) {
        bitmap_put(&puzzle->tried, pair, true);
        puzzle->queue =
            memory_reserve(puzzle->queue, &puzzle->capacity, puzzle->count + 1, sizeof position);
        puzzle->queue[puzzle->count++] = position;
    }
}

/* Queues each safe move. Returns true, with the last position, if one of them leads out. */
static bool try_moves(Puzzle *puzzle, Position from, const Monster *minotaur, Position *out)
{
    for (int32_t move = 0; move < MOVE_COUNT; move++) {
        Position to = {move_target(from.hero, move), minotaur->next, from.turns + 1,
                       from.turns == 0 ? move : from.first_move};
        if (chart_terrain(puzzle->chart, to.hero) == TERRAIN_STAIRS) {
            *out = to;
            return true;
        }
        if (chart_is(puzzle->chart, to.hero, TERRAINS_PUZZLE) &&
            !point_equal(to.hero, minotaur->at) &&
            !monster_threatens(minotaur, puzzle->chart, to.hero)) {
            enqueue(puzzle, to);
        }
    }
    return false;
}

int32_t hall_solve(const Hunt *hunt, const Chart *chart, int32_t *move)
{
    const Monster *minotaur = hunt_find(hunt, MONSTER_MINOTAUR);
    if (minotaur == NULL) {
        return 0;
    }
    Flood hall;
    flood_fill(&hall, chart, (Spread){.from = hunt->hero, .over = TERRAINS_PUZZLE});
    Puzzle puzzle = {.chart = chart,
                     .tried = bitmap_create((Size){(int32_t)hall.count, (int32_t)hall.count})};
    for (size_t rank = 0; rank < hall.count; rank++) {
        puzzle.place[hall.order[rank]] = (uint16_t)rank;
    }
    enqueue(&puzzle, (Position){.hero = hunt->hero, .minotaur = minotaur->at});

    Hunt imagined = *hunt;
    Monster moved = *minotaur;
    Position out = {.turns = 0};
    for (size_t i = 0; i < puzzle.count; i++) {
        imagined.hero = puzzle.queue[i].hero;
        moved.at = puzzle.queue[i].minotaur;
        monster_decide(&moved, &imagined, chart);
        if (try_moves(&puzzle, puzzle.queue[i], &moved, &out)) {
            *move = out.first_move;
            break;
        }
    }
    free(puzzle.queue);
    bitmap_free(&puzzle.tried);
    return out.turns;
}
