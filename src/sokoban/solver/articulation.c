#include "articulation.h"

#include <string.h>

#include "clew/base/memory.h"

enum { TICKS_PER_CELL = 22, TRUNK = DIRECTION_COUNT };

Cuts cuts_create(const Warehouse *warehouse)
{
    return (Cuts){warehouse, memory_allocate(warehouse->cells, sizeof(CutCell)), NO_CELL};
}

void cuts_free(Cuts *cuts)
{
    free(cuts->cells);
    *cuts = (Cuts){0};
}

static uint16_t lower(uint16_t a, uint16_t b)
{
    return a < b ? a : b;
}

void cuts_survey(Cuts *cuts, const Position *position, Cell root)
{
    const Warehouse *warehouse = cuts->warehouse;
    CutCell *cells = cuts->cells;
    memset(cells, 0, warehouse->cells * sizeof *cells);
    cuts->root = root;
    uint16_t count = 1;
    cells[root] = (CutCell){.order = count, .low = count, .own = 1};
    for (Cell at = root; at != NO_CELL;) {
        CutCell *cell = &cells[at];
        if (cell->tried < DIRECTION_COUNT) {
            Cell next = warehouse->next[at][cell->tried++];
            if (cells[next].order != 0) {
                cell->low = lower(cell->low, cells[next].order);
            } else if (position_is_free(position, next)) {
                count++;
                cells[next] = (CutCell){.order = count,
                                        .low = count,
                                        .own = position->area[next] == AREA_PLAYER,
                                        .parent = at};
                at = next;
            }
            continue;
        }
        cell->last = count;
        at = cell->parent;
        if (at != NO_CELL) {
            CutCell *parent = &cells[at];
            parent->branches |= (uint8_t)((cell->low >= parent->order) << (parent->tried - 1));
            parent->low = lower(parent->low, cell->low);
            parent->own += cell->own;
        }
    }
    warehouse->meter->work += TICKS_PER_CELL * (size_t)count + warehouse->cells / 4;
}

/* The side of the box whose branch holds the cell, or TRUNK for the piece with the root. */
static unsigned piece_of(const Cuts *cuts, Cell box, Cell cell)
{
    uint16_t order = cuts->cells[cell].order;
    for (unsigned side = 0; side < DIRECTION_COUNT; side++) {
        const CutCell *branch = &cuts->cells[cuts->warehouse->next[box][side]];
        if ((cuts->cells[box].branches & direction_bit(side)) && branch->order <= order &&
            order <= branch->last) {
            return side;
        }
    }
    return TRUNK;
}

bool cuts_lead_to(const Cuts *cuts, Cell box, Direction side, Cell cell)
{
    return cell != box && cuts_cover(cuts, cell) &&
           piece_of(cuts, box, cell) == piece_of(cuts, box, cuts->warehouse->next[box][side]);
}

DirectionSet cuts_sides_joined(const Cuts *cuts, Cell box, Direction side)
{
    const Cell *neighbours = cuts->warehouse->next[box];
    DirectionSet sides = 0;
    if (cuts->cells[box].branches == 0) {
        for (unsigned other = 0; other < DIRECTION_COUNT; other++) {
            sides |= (unsigned)cuts_cover(cuts, neighbours[other]) << other;
        }
        return sides;
    }
    unsigned piece = piece_of(cuts, box, neighbours[side]);
    for (unsigned other = 0; other < DIRECTION_COUNT; other++) {
        if (cuts_cover(cuts, neighbours[other]) &&
            piece_of(cuts, box, neighbours[other]) == piece) {
            sides |= direction_bit(other);
        }
    }
    return sides;
}

static size_t subtree_size(const CutCell *cell)
{
    return (size_t)cell->last - cell->order + 1;
}

CutPiece cuts_piece(const Cuts *cuts, Cell box, Direction side)
{
    const Cell *neighbours = cuts->warehouse->next[box];
    DirectionSet sides = cuts_sides_joined(cuts, box, side);
    DirectionSet branches = cuts->cells[box].branches;
    size_t size = subtree_size(&cuts->cells[cuts->root]) - 1;
    size_t own = cuts->cells[cuts->root].own;
    for (unsigned other = 0; branches >> other != 0; other++) {
        const CutCell *branch = &cuts->cells[neighbours[other]];
        if (branches & sides & direction_bit(other)) {
            return (CutPiece){sides, subtree_size(branch), subtree_size(branch) - branch->own};
        }
        if (branches & direction_bit(other)) {
            size -= subtree_size(branch);
            own -= branch->own;
        }
    }
    return (CutPiece){sides, size, size + 1 > own ? size + 1 - own : 0};
}
