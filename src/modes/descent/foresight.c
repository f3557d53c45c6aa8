/* A* over the next few turns. A line's cost is its turns, a heavy price for each hit, and the
 * steps that are left, counted double so that the search goes deep before it goes wide. Hits are
 * known a turn ahead, so a move can be priced before it is played out, and only the moves that the
 * search comes to are. */
#include "foresight.h"

enum { MAX_FUTURES = 200, STEP_COST = 2, HIT_COST = 10000, NEAR_TILES = FORESIGHT_TURNS };

typedef struct {
    const Hunt *before;
    Point tile;
    int32_t turns;
    int32_t travel_turns; /* those before it arrived */
    int32_t hits;
    int32_t cost;
    bool arrived; /* from then on, all that matters is not to be hit */
    Foresight verdict;
} Line;

typedef struct {
    const Chart *chart;
    const Flood *to_target;
    TerrainSet ground;
    size_t future_count;
    size_t open_count;
    Hunt futures[MAX_FUTURES];
    uint64_t prints[MAX_FUTURES];
    Line open[MAX_FUTURES * MOVE_COUNT];
} Lookout;

static uint64_t fingerprint(const Hunt *hunt, const Line *line)
{
    uint64_t print =
        rng_stream(chart_index(hunt->hero), (uint64_t)line->turns * 2 + line->arrived).state;
    for (int32_t i = 0; i < hunt->count; i++) {
        print = monster_hash(print, &hunt->monsters[i]);
    }
    return print;
}

static void branch(Lookout *lookout, const Hunt *hunt, const Line *from, unsigned moves)
{
    for (int32_t move = 0; move < MOVE_COUNT; move++) {
        Line line = *from;
        line.before = hunt;
        line.tile = move_target(hunt->hero, move);
        if ((moves >> move & 1) == 0 || !chart_is(lookout->chart, line.tile, lookout->ground) ||
            (move != MOVE_WAIT && hunt_blocker(hunt, line.tile) != NULL)) {
            continue;
        }
        line.verdict.move = line.turns++ == 0 ? move : line.verdict.move;
        if (hunt_threatens(hunt, lookout->chart, line.tile)) {
            line.verdict.hit_in = line.hits++ == 0 ? line.turns : line.verdict.hit_in;
        }
        int32_t left =
            line.arrived ? 0 : int_min(CHART_AREA, flood_steps(lookout->to_target, line.tile));
        line.travel_turns += !line.arrived;
        line.verdict.steps_left = left;
        line.arrived = left == 0;
        line.cost = line.travel_turns + line.hits * HIT_COST + left * STEP_COST;
        lookout->open[lookout->open_count++] = line;
    }
}

/* Among equals the longest line wins, which makes for the horizon without fanning out. */
static Line take_cheapest(Lookout *lookout)
{
    Line *best = &lookout->open[0];
    for (size_t i = 1; i < lookout->open_count; i++) {
        Line *line = &lookout->open[i];
        if (line->cost < best->cost || (line->cost == best->cost && line->turns > best->turns)) {
            best = line;
        }
    }
    Line taken = *best;
    *best = lookout->open[--lookout->open_count];
    return taken;
}

static void play_out(Lookout *lookout, const Line *line)
{
    Hunt *hunt = &lookout->futures[lookout->future_count];
    *hunt = *line->before;
    hunt->hero = line->tile;
    hunt_take_turn(hunt, lookout->chart);
    uint64_t print = fingerprint(hunt, line);
    for (size_t i = 1; i < lookout->future_count; i++) {
        if (lookout->prints[i] == print) {
            return;
        }
    }
    lookout->prints[lookout->future_count++] = print;
    branch(lookout, hunt, line, ANY_MOVE);
}

static Hunt nearby_hunt(const View *view)
{
    Hunt near = view->hunt;
    near.count = 0;
    for (int32_t i = 0; i < view->hunt.count; i++) {
        const Monster *monster = &view->hunt.monsters[i];
        if (monster->mood == MOOD_CHARGING ||
            point_distance(monster->at, near.hero) <= NEAR_TILES) {
            near.monsters[near.count++] = *monster;
        }
    }
    return near;
}

Foresight foresight_search(const View *view, const Flood *to_target, unsigned first_moves)
{
    Lookout lookout; /* too large to clear on every turn */
    lookout.chart = &view->chart;
    lookout.to_target = to_target;
    lookout.ground = hero_terrains(&view->hero) | TERRAINS_UNKNOWN;
    lookout.futures[0] = nearby_hunt(view);
    lookout.future_count = 1;
    lookout.open_count = 0;
    int32_t horizon = lookout.futures[0].count > 0 ? FORESIGHT_TURNS : SPIKE_PERIOD + 1;

    /* Where the search runs out of room, the longest line so far is the best guess. */
    Line best = {.verdict.move = MOVE_WAIT};
    branch(&lookout, &lookout.futures[0], &best, first_moves);
    while (lookout.open_count > 0 && lookout.future_count < MAX_FUTURES) {
        Line line = take_cheapest(&lookout);
        bool ends =
            line.turns == horizon || chart_terrain(&view->chart, line.tile) == TERRAIN_STAIRS;
        best = ends || line.turns > best.turns ? line : best;
        if (ends) {
            break;
        }
        play_out(&lookout, &line);
    }
    return best.verdict;
}
