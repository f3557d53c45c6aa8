#include "macro_moves.h"

#include <string.h>

#include "clew/base/memory.h"

enum { TICKS_PER_STOP = 25 };

MoveFinder move_finder_create(const Warehouse *warehouse)
{
    /* A graph has fewer than twice as many pieces, counted over all its cells, as cells. */
    return (MoveFinder){
        .warehouse = warehouse,
        .cuts = cuts_create(warehouse),
        .stops = memory_allocate(2 * warehouse->cells, sizeof(Stop)),
        .seen = memory_allocate(warehouse->cells, sizeof(uint8_t)),
    };
}

void move_finder_free(MoveFinder *finder)
{
    cuts_free(&finder->cuts);
    free(finder->stops);
    free(finder->seen);
    *finder = (MoveFinder){0};
}

static void begin(MoveFinder *finder, const Position *position, Cell root)
{
    cuts_survey(&finder->cuts, position, root);
    memset(finder->seen, 0, finder->warehouse->cells);
    finder->stop_count = 0;
}

static void add_stop(MoveFinder *finder, Stop stop)
{
    if (!(finder->seen[stop.box] & direction_bit(stop.side))) {
        stop.sides = (uint8_t)cuts_sides_joined(&finder->cuts, stop.box, stop.side);
        finder->seen[stop.box] |= stop.sides;
        finder->stops[finder->stop_count++] = stop;
    }
}

/* Pushed or pulled, the box keeps the player on the same side. */
static void spread(MoveFinder *finder, Motion motion, const CellBits *dead)
{
    const Warehouse *warehouse = finder->warehouse;
    for (size_t i = 0; i < finder->stop_count; i++) {
        Stop stop = finder->stops[i];
        for (unsigned side = 0; side < DIRECTION_COUNT; side++) {
            if (!(stop.sides & direction_bit(side))) {
                continue;
            }
            bool is_push = motion == MOTION_PUSH;
            Cell box = warehouse->next[stop.box][is_push ? direction_opposite(side) : side];
            Cell entered = is_push ? box : warehouse->next[box][side];
            if (cuts_cover(&finder->cuts, entered) && (dead == NULL || !cells_have(dead, box))) {
                add_stop(finder, (Stop){.box = box,
                                        .side = (uint8_t)side,
                                        .pushes = (uint16_t)(stop.pushes + 1),
                                        .previous = (uint16_t)i});
            }
        }
    }
    warehouse->meter->work += TICKS_PER_STOP * finder->stop_count;
}

void macro_explore(MoveFinder *finder, const Position *position, Cell box, Motion motion,
                   const CellBits *dead)
{
    begin(finder, position, box);
    for (unsigned side = 0; side < DIRECTION_COUNT; side++) {
        if (position->area[finder->warehouse->next[box][side]] == AREA_PLAYER) {
            add_stop(finder, (Stop){.box = box, .side = (uint8_t)side});
        }
    }
    spread(finder, motion, dead);
}

void macro_explore_from(MoveFinder *finder, const Position *position, const Cell *seeds,
                        size_t count, Motion motion)
{
    begin(finder, position, position->anchor);
    for (size_t i = 0; i < count; i++) {
        for (unsigned side = 0; side < DIRECTION_COUNT; side++) {
            if (cuts_cover(&finder->cuts, seeds[i]) &&
                cuts_cover(&finder->cuts, finder->warehouse->next[seeds[i]][side])) {
                add_stop(finder, (Stop){.box = seeds[i], .side = (uint8_t)side});
            }
        }
    }
    spread(finder, motion, NULL);
}
