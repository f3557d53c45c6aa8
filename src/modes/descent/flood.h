/* Walking distances from one tile of a chart, found breadth first. */
#ifndef CLEW_DESCENT_FLOOD_H
#define CLEW_DESCENT_FLOOD_H

#include "chart.h"

enum { FLOOD_FAR = UINT16_MAX };

typedef struct {
    Point from; /* may be of any terrain */
    TerrainSet over;
    int32_t limit; /* in steps; 0 for none */
    Point until;   /* if given, the flood ends `beyond` steps after it has reached this tile */
    int32_t beyond;
} Spread;

typedef struct {
    uint16_t steps[CHART_AREA];
    uint16_t order[CHART_AREA]; /* the `count` tiles that were reached, nearest first */
    size_t count;
} Flood;

void flood_fill(Flood *flood, const Chart *chart, Spread spread);

/* FLOOD_FAR for a tile that was not reached. */
static inline int32_t flood_steps(const Flood *flood, Point tile)
{
    return flood->steps[chart_index(tile)];
}

static inline Point flood_tile(const Flood *flood, size_t rank)
{
    return (Point){flood->order[rank] / CHART_COLS, flood->order[rank] % CHART_COLS};
}

/* The way from a tile back towards the source. False at the source, and out of its reach. */
bool flood_way_back(const Flood *flood, Point tile, Direction *way);

/* The length of a shortest walk, or FLOOD_FAR where none is within `limit` (0 for any length). */
int32_t flood_distance(const Chart *chart, Point from, Point to, TerrainSet over, int32_t limit);

/* The first step of a shortest walk. False where there is none. */
bool flood_first_step(const Chart *chart, Point from, Point to, TerrainSet over, Direction *way);

#endif
