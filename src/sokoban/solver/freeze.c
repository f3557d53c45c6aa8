#include "freeze.h"

#include <string.h>

#include "clew/base/memory.h"

enum { TICKS_PER_SUSPECT = 35, TICKS_PER_TEST = 8 };

/* Between calls every cell is OPEN, and only the wall is SOLID. */
enum { OPEN, THAWED, SOLID };

Freezer freezer_create(const Problem *problem)
{
    size_t cells = problem->warehouse->cells;
    Freezer freezer = {
        .problem = problem,
        .suspects = memory_allocate(cells, sizeof(Cell)),
        .pending = memory_allocate(cells, sizeof(Cell)),
        .state = memory_allocate(cells, sizeof(uint8_t)),
        .walled = position_create(problem->warehouse),
    };
    freezer.state[NO_CELL] = SOLID;
    return freezer;
}

void freezer_free(Freezer *freezer)
{
    free(freezer->suspects);
    free(freezer->pending);
    free(freezer->state);
    position_free(&freezer->walled);
    *freezer = (Freezer){0};
}

/* Whether a box has room along either axis. It is hindered by solid cells, and by `boxes` unless
 * that is NULL. */
static bool has_room(const Freezer *freezer, const CellBits *boxes, Cell box)
{
    const Problem *problem = freezer->problem;
    for (unsigned axis = DIRECTION_UP; axis <= DIRECTION_RIGHT; axis++) {
        Cell one = problem->warehouse->next[box][axis];
        Cell other = cell_behind(problem->warehouse, box, axis);
        if (freezer->state[one] != SOLID && freezer->state[other] != SOLID &&
            (boxes == NULL || !(cells_have(boxes, one) || cells_have(boxes, other))) &&
            !(cells_have(problem->dead, one) && cells_have(problem->dead, other))) {
            return true;
        }
    }
    return false;
}

static void suspect(Freezer *freezer, const CellBits *boxes, Cell cell)
{
    if (cells_have(boxes, cell) && freezer->state[cell] == OPEN &&
        !has_room(freezer, boxes, cell)) {
        freezer->state[cell] = SOLID;
        freezer->suspects[freezer->suspect_count++] = cell;
    }
}

static size_t thaw_one(Freezer *freezer, Cell cell, size_t pending)
{
    if (cell != NO_CELL && freezer->state[cell] == SOLID && has_room(freezer, NULL, cell)) {
        freezer->state[cell] = THAWED;
        freezer->pending[pending++] = cell;
    }
    return pending;
}

/* The suspects that stay solid hold each other, so none of them can be the first to move. */
static void thaw(Freezer *freezer)
{
    const Warehouse *warehouse = freezer->problem->warehouse;
    for (size_t i = 0; i < freezer->suspect_count; i++) {
        for (size_t pending = thaw_one(freezer, freezer->suspects[i], 0); pending > 0;) {
            Cell thawed = freezer->pending[--pending];
            for (unsigned side = 0; side < DIRECTION_COUNT; side++) {
                pending = thaw_one(freezer, warehouse->next[thawed][side], pending);
            }
        }
    }
    warehouse->meter->work += TICKS_PER_TEST + TICKS_PER_SUSPECT * freezer->suspect_count;
}

/* Forgets the suspects, after adding the frozen ones to `frozen` unless that is NULL. */
static FreezeKind conclude(Freezer *freezer, CellBits *frozen)
{
    FreezeKind kind = FREEZE_NONE;
    while (freezer->suspect_count > 0) {
        Cell box = freezer->suspects[--freezer->suspect_count];
        if (freezer->state[box] == SOLID && kind != FREEZE_OFF_GOAL) {
            kind =
                cells_have(freezer->problem->target_set, box) ? FREEZE_ON_GOALS : FREEZE_OFF_GOAL;
            if (frozen != NULL) {
                cells_add(frozen, box);
            }
        }
        freezer->state[box] = OPEN;
    }
    return kind;
}

FreezeKind freezer_test(Freezer *freezer, const CellBits *boxes, Cell box)
{
    suspect(freezer, boxes, box);
    for (size_t i = 0; i < freezer->suspect_count; i++) {
        const Cell *neighbours = freezer->problem->warehouse->next[freezer->suspects[i]];
        for (unsigned side = 0; side < DIRECTION_COUNT; side++) {
            suspect(freezer, boxes, neighbours[side]);
        }
    }
    thaw(freezer);
    bool is_frozen = freezer->state[box] == SOLID;
    FreezeKind kind = conclude(freezer, NULL);
    return is_frozen ? kind : FREEZE_NONE;
}

/* Whether a box from one of the seeds can get to every one of `ends` that is not a seed too. */
static bool connects(Freezer *freezer, MoveFinder *finder, const CellBits *seeds,
                     const CellBits *ends, Motion motion)
{
    const Warehouse *warehouse = freezer->problem->warehouse;
    Cell *list = freezer->pending;
    macro_explore_from(finder, &freezer->walled, list, cells_list(warehouse, seeds, list), motion);
    size_t count = cells_list(warehouse, ends, list);
    for (size_t i = 0; i < count; i++) {
        if (!cells_have(seeds, list[i]) && !macro_reaches(finder, list[i])) {
            return false;
        }
    }
    return true;
}

bool freezer_blocks_way(Freezer *freezer, const Position *position, MoveFinder *finder)
{
    const Warehouse *warehouse = position->warehouse;
    CellBits *frozen = freezer->walled.box_set;
    memset(frozen, 0, warehouse->words * sizeof *frozen);
    for (size_t i = 0; i < position->box_count; i++) {
        suspect(freezer, position->box_set, position->boxes[i]);
    }
    thaw(freezer);
    if (conclude(freezer, frozen) == FREEZE_OFF_GOAL) {
        return true;
    }
    position_load(&freezer->walled, frozen, position->anchor);
    return !connects(freezer, finder, warehouse->goals, position->box_set, MOTION_PULL) ||
           (position->box_count == warehouse->goal_count &&
            !connects(freezer, finder, position->box_set, warehouse->goals, MOTION_PUSH));
}
