/* A depth-first search for a way through a floor, by a player who knows all of it. Its legs end at
 * each key, at each door, and at the stairs or the gate of the hall.
 *
 * Floors that fail it are built again, so the floor that a seed gives depends on every detail. */
#include "clew/base/memory.h"
#include "flood.h"
#include "floor.h"

enum {
    MAX_LEGS = 2 * MAX_LOCKS + 1,
    MAX_STATES = 2048,
    TRIED_SLOTS = 2 * MAX_STATES,
    SPARE_PERCENT = 80, /* of the shortest walk, for waiting and luring */
    NEAR_TILES = 10,
    RHYTHM_TURNS = 12, /* after which spikes, hounds and tired sleepers are all in step again */
};

typedef struct {
    Chart chart;
    int32_t leg_count;
    Flood legs[MAX_LEGS];
    int32_t steps_after[MAX_LEGS];
    int32_t turn_limit;

    uint64_t tried[TRIED_SLOTS];
    size_t tried_count;
    Walk *walk;
} Walker;

/* Far monsters are left out, and a full table ends the search. Either may lose a walk, but neither
 * can invent one. */
static bool is_new(Walker *walker, const Hunt *hunt, int32_t leg)
{
    uint64_t print = (uint64_t)(hunt->turn % RHYTHM_TURNS) * MAX_LEGS + (uint64_t)leg;
    print = rng_stream(print, chart_index(hunt->hero)).state;
    for (int32_t i = 0; i < hunt->count; i++) {
        if (point_distance(hunt->monsters[i].at, hunt->hero) <= NEAR_TILES) {
            print = monster_hash(print, &hunt->monsters[i]);
        }
    }
    size_t slot = print % TRIED_SLOTS;
    while (walker->tried[slot] != 0 && walker->tried[slot] != print) {
        slot = (slot + 1) % TRIED_SLOTS;
    }
    if (walker->tried[slot] == print || walker->tried_count == MAX_STATES) {
        return false;
    }
    walker->tried[slot] = print;
    walker->tried_count++;
    return true;
}

static bool walk_on(Walker *walker, const Hunt *hunt, int32_t leg);

static bool try_move(Walker *walker, const Hunt *before, int32_t leg, int32_t move)
{
    Chart *chart = &walker->chart;
    Point tile = move_target(before->hero, move);
    int32_t left = flood_steps(&walker->legs[leg], tile);
    walker->walk->moves[before->turn] = (uint8_t)move;
    if (before->turn + 1 + left + walker->steps_after[leg] > walker->turn_limit ||
        hunt_blocker(before, tile) != NULL || hunt_threatens(before, chart, tile)) {
        return false;
    }
    if (left == 0 && ++leg == walker->leg_count) {
        walker->walk->length = before->turn + 1;
        return true;
    }
    Terrain terrain = chart_terrain(chart, tile);
    int32_t scent = chart->scent[chart_index(tile)];
    chart_put(chart, tile, chart_is(chart, tile, TERRAINS_DOOR) ? TERRAIN_FLOOR : terrain);
    chart->scent[chart_index(tile)] = before->turn + 1;
    Hunt hunt = *before;
    hunt.hero = tile;
    hunt_take_turn(&hunt, chart);
    bool done = is_new(walker, &hunt, leg) && walk_on(walker, &hunt, leg);
    chart_put(chart, tile, terrain);
    chart->scent[chart_index(tile)] = scent;
    return done;
}

/* Tries going on, then waiting, then going back. */
static bool walk_on(Walker *walker, const Hunt *hunt, int32_t leg)
{
    const Flood *flood = &walker->legs[leg];
    for (int32_t change = -1; change <= 1; change++) {
        for (int32_t move = 0; move < MOVE_COUNT; move++) {
            if (flood_steps(flood, move_target(hunt->hero, move)) ==
                    flood_steps(flood, hunt->hero) + change &&
                try_move(walker, hunt, leg, move)) {
                return true;
            }
        }
    }
    return false;
}

static void add_leg(Walker *walker, Point *from, Point to, TerrainSet over)
{
    Flood *leg = &walker->legs[walker->leg_count];
    flood_fill(leg, &walker->chart, (Spread){.from = to, .over = over});
    for (int32_t i = 0; i < walker->leg_count; i++) {
        walker->steps_after[i] += flood_steps(leg, *from);
    }
    walker->leg_count++;
    *from = to;
}

bool floor_rehearse(const Floor *floor, Walk *walk)
{
    Walker *walker = memory_allocate(1, sizeof *walker);
    walker->walk = walk;
    walker->chart = floor->chart;
    Point from = floor->sites.start;
    TerrainSet over = TERRAINS_CORRIDOR;
    for (int32_t i = 0; i < floor->sites.lock_count; i++) {
        add_leg(walker, &from, floor->sites.locks[i].key, over);
        add_leg(walker, &from, floor->sites.locks[i].door, over);
        over |= 1U << (TERRAIN_DOOR_A + i);
    }
    Point end = floor->sites.stairs;
    for (Point tile = {0, 0}; tile.row < floor->chart.size.rows;
         tile = chart_next(&floor->chart, tile)) {
        end = chart_terrain(&floor->chart, tile) == TERRAIN_GATE ? tile : end;
    }
    add_leg(walker, &from, end, over);
    walker->turn_limit = int_min(MAX_WALK - 1, floor->route * (100 + SPARE_PERCENT) / 100);
    bool found = walk_on(walker, &floor->hunt, 0);
    free(walker);
    return found;
}
