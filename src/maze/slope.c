#include "clew/maze/slope.h"

#include "clew/base/memory.h"

struct Slope {
    const Grid *grid;
    uint8_t *heights;
    Point *queue;
    size_t head, count, capacity;
};

static void reach(Slope *slope, Point tile, unsigned height)
{
    if (bitmap_get(slope->grid, tile) && !slope_reaches(slope, tile)) {
        slope->heights[size_index(slope->grid->size, tile)] = (uint8_t)height;
        slope->queue =
            memory_reserve(slope->queue, &slope->capacity, slope->count + 1, sizeof tile);
        slope->queue[slope->count++] = tile;
    }
}

static unsigned height_at(const Slope *slope, Point tile)
{
    Size size = slope->grid->size;
    return size_contains(size, tile) ? slope->heights[size_index(size, tile)] : 0;
}

Slope *slope_begin(const Grid *grid, const Point *goals, size_t goal_count)
{
    Slope *slope = memory_allocate(1, sizeof *slope);
    slope->grid = grid;
    slope->heights = memory_allocate(size_area(grid->size), 1);
    for (size_t i = 0; i < goal_count; i++) {
        reach(slope, goals[i], 1);
    }
    return slope;
}

bool slope_advance(Slope *slope, size_t budget)
{
    for (; budget > 0 && slope->head < slope->count; budget--) {
        Point tile = slope->queue[slope->head++];
        for (Direction way = DIRECTION_UP; way <= DIRECTION_LEFT; way++) {
            reach(slope, point_step(tile, way), height_at(slope, tile) % 3 + 1);
        }
    }
    return slope->head == slope->count;
}

bool slope_reaches(const Slope *slope, Point tile)
{
    return height_at(slope, tile) != 0;
}

DirectionSet slope_downhill(const Slope *slope, Point tile)
{
    DirectionSet downhill = 0;
    for (Direction way = DIRECTION_UP; way <= DIRECTION_LEFT; way++) {
        unsigned beside = height_at(slope, point_step(tile, way));
        downhill |=
            beside != 0 && beside % 3 + 1 == height_at(slope, tile) ? direction_bit(way) : 0;
    }
    return downhill;
}

void slope_free(Slope *slope)
{
    if (slope != NULL) {
        free(slope->heights);
        free(slope->queue);
        free(slope);
    }
}
