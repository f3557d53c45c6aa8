#include "hotspots.h"

#include <string.h>

#include "clew/base/memory.h"

enum { MAX_CELLS = 640 };

Hotspots hotspots_create(const Problem *problem)
{
    size_t cells = problem->warehouse->cells;
    return (Hotspots){problem, cells <= MAX_CELLS ? memory_allocate(cells, cells) : NULL, 1};
}

void hotspots_free(Hotspots *hotspots)
{
    free(hotspots->clashes);
    *hotspots = (Hotspots){0};
}

bool hotspots_prepare(Hotspots *hotspots, MoveFinder *finder, Position *position)
{
    const Problem *problem = hotspots->problem;
    const Warehouse *warehouse = problem->warehouse;
    size_t cells = warehouse->cells;
    if (hotspots->clashes == NULL || hotspots->cells_prepared == cells) {
        return true;
    }
    Cell blocker = (Cell)hotspots->cells_prepared++;
    if (cells_have(problem->dead, blocker) || cells_have(problem->target_set, blocker)) {
        return false;
    }
    position_load(position, NULL, warehouse->player);
    cells_add(position->box_set, blocker);
    position_load(position, position->box_set, problem->targets[0]);
    macro_explore_from(finder, position, problem->targets, problem->target_count,
                       motion_reversed(problem->motion));
    CellBits clear[MAX_CELLS / CELLS_PER_WORD] = {0};
    for (size_t i = 0; i < finder->stop_count; i++) {
        cells_add(clear, finder->stops[i].box);
    }
    for (size_t cell = 1; cell < cells; cell++) {
        if (cell != blocker && !cells_have(clear, (Cell)cell) &&
            !cells_have(problem->target_set, (Cell)cell)) {
            hotspots->clashes[blocker * cells + cell]++;
            hotspots->clashes[cell * cells + blocker]++;
        }
    }
    warehouse->meter->work += 4 * cells;
    return false;
}

size_t hotspots_tally(const Hotspots *hotspots, const Position *position, uint16_t *tally)
{
    size_t cells = position->warehouse->cells;
    if (hotspots->clashes == NULL) {
        return 0;
    }
    memset(tally, 0, cells * sizeof *tally);
    size_t total = 0;
    for (size_t i = 0; i < position->box_count; i++) {
        const uint8_t *row = hotspots->clashes + position->boxes[i] * cells;
        total += tally[position->boxes[i]];
        for (size_t cell = 0; cell < cells; cell++) {
            tally[cell] += row[cell];
        }
    }
    position->warehouse->meter->work += position->box_count * cells / 3;
    return total;
}
