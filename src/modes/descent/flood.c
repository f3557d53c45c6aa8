#include "flood.h"

#include <string.h>

/* No set of terrains that is flooded holds wall, so the rim keeps every index in range. */
void flood_fill(Flood *flood, const Chart *chart, Spread spread)
{
    static const int offsets[DIRECTION_COUNT] = {-CHART_COLS, 1, CHART_COLS, -1};
    int32_t limit = spread.limit > 0 ? spread.limit : FLOOD_FAR;
    size_t until = chart_index(spread.until);
    size_t count = 0;
    memset(flood->steps, UINT8_MAX, sizeof flood->steps);
    flood->steps[chart_index(spread.from)] = 0;
    flood->order[count++] = (uint16_t)chart_index(spread.from);
    for (size_t rank = 0; rank < count; rank++) {
        int here = flood->order[rank];
        int32_t steps = flood->steps[here];
        if ((size_t)here == until) {
            limit = int_min(limit, steps + spread.beyond);
        }
        if (steps >= limit) {
            break;
        }
        for (size_t i = 0; i < DIRECTION_COUNT; i++) {
            int next = here + offsets[i];
            if ((spread.over >> chart->terrain[next] & 1) && flood->steps[next] == FLOOD_FAR) {
                flood->steps[next] = (uint16_t)(steps + 1);
                flood->order[count++] = (uint16_t)next;
            }
        }
    }
    flood->count = count;
}

bool flood_way_back(const Flood *flood, Point tile, Direction *way)
{
    for (Direction next = DIRECTION_UP; next <= DIRECTION_LEFT; next++) {
        if (flood_steps(flood, point_step(tile, next)) < flood_steps(flood, tile)) {
            *way = next;
            return true;
        }
    }
    return false;
}

int32_t flood_distance(const Chart *chart, Point from, Point to, TerrainSet over, int32_t limit)
{
    if (limit > 0 && point_distance(from, to) > limit) {
        return FLOOD_FAR;
    }
    Flood flood;
    flood_fill(&flood, chart, (Spread){.from = from, .over = over, .limit = limit, .until = to});
    return flood_steps(&flood, to);
}

bool flood_first_step(const Chart *chart, Point from, Point to, TerrainSet over, Direction *way)
{
    Flood flood;
    flood_fill(&flood, chart, (Spread){.from = to, .over = over, .until = from});
    return flood_way_back(&flood, from, way);
}
