#include "position.h"

#include <string.h>

#include "clew/base/memory.h"

enum { TICKS_PER_FLOODED_CELL = 5, TICKS_PER_BOX = 2, TICKS_PER_LOAD = 30 };

Position position_create(const Warehouse *warehouse)
{
    return (Position){
        .warehouse = warehouse,
        .box_set = memory_allocate(warehouse->words, sizeof(CellBits)),
        .boxes = memory_allocate(warehouse->cells, sizeof(Cell)),
        .area = memory_allocate(warehouse->cells, sizeof(Area)),
        .pending = memory_allocate(warehouse->cells, sizeof(Cell)),
    };
}

void position_free(Position *position)
{
    free(position->box_set);
    free(position->boxes);
    free(position->area);
    free(position->pending);
    *position = (Position){0};
}

/* Labels the area around `first`, and returns its size. This is the solver's hottest loop, and
 * no processor can predict a maze, so it has no branch: every neighbour is written to the queue,
 * which grows only if that neighbour is new. */
static size_t flood(Position *position, Cell first, Area label)
{
    const Warehouse *warehouse = position->warehouse;
    Area *area = position->area;
    Cell *queue = position->pending;
    size_t count = 0;
    queue[count++] = first;
    area[first] = label;
    for (size_t i = 0; i < count; i++) {
        const Cell *neighbours = warehouse->next[queue[i]];
        for (unsigned direction = 0; direction < DIRECTION_COUNT; direction++) {
            Cell next = neighbours[direction];
            Area old = area[next];
            unsigned is_new = old == AREA_CORRAL;
            area[next] = (Area)(old + is_new * label);
            queue[count] = next;
            count += is_new;
        }
    }
    warehouse->meter->work += TICKS_PER_FLOODED_CELL * count;
    return count;
}

void position_load(Position *position, const CellBits *boxes, Cell player)
{
    const Warehouse *warehouse = position->warehouse;
    if (boxes == NULL) {
        memset(position->box_set, 0, warehouse->words * sizeof *boxes);
    } else {
        memmove(position->box_set, boxes, warehouse->words * sizeof *boxes);
    }
    position->box_count = cells_list(warehouse, position->box_set, position->boxes);
    memset(position->area, 0, warehouse->cells * sizeof *position->area);
    position->area[NO_CELL] = AREA_WALL;
    for (size_t i = 0; i < position->box_count; i++) {
        position->area[position->boxes[i]] = AREA_BOX;
    }
    position->reach = flood(position, player, AREA_PLAYER);
    position->areas = 1;
    position->anchor = 1;
    while (position->area[position->anchor] != AREA_PLAYER) {
        position->anchor++;
    }
    warehouse->meter->work += TICKS_PER_LOAD + TICKS_PER_BOX * position->box_count +
                              position->anchor / 2 + warehouse->words;
}

void position_load_after(Position *position, const CellBits *boxes, Move move)
{
    memmove(position->box_set, boxes, position->warehouse->words * sizeof *boxes);
    cells_remove(position->box_set, move.from);
    if (move.to != NO_CELL) {
        cells_add(position->box_set, move.to);
    }
    position_load(position, position->box_set, move.player);
}

void position_number_corrals(Position *position)
{
    if (!position_has_corral(position) || position->areas > 1) {
        return;
    }
    for (size_t cell = 1; cell < position->warehouse->cells; cell++) {
        if (position->area[cell] == AREA_CORRAL) {
            flood(position, (Cell)cell, (Area)++position->areas);
        }
    }
    position->warehouse->meter->work += position->warehouse->cells;
}

size_t position_list_areas(const Position *position, Cell *cells)
{
    for (size_t cell = 1; cell < position->warehouse->cells; cell++) {
        if (position_is_free(position, (Cell)cell)) {
            cells[position->area[cell] - AREA_PLAYER] = (Cell)cell;
        }
    }
    position->warehouse->meter->work += position->warehouse->cells;
    return position->areas;
}

size_t position_areas_without(const Position *position, Cell box)
{
    const Cell *neighbours = position->warehouse->next[box];
    size_t areas = position->areas + 1;
    for (unsigned side = 0; side < DIRECTION_COUNT; side++) {
        bool is_another = position_is_free(position, neighbours[side]);
        for (unsigned earlier = 0; earlier < side; earlier++) {
            is_another &= position->area[neighbours[earlier]] != position->area[neighbours[side]];
        }
        areas -= is_another;
    }
    return areas;
}
