#include "pi_corral.h"

#include "clew/base/memory.h"

enum { MAX_CORRALS_TRIED = 12, TICKS_PER_MEMBER = 12, TICKS_PER_BOX = 10 };

CorralFinder corral_finder_create(const Problem *problem)
{
    size_t cells = problem->warehouse->cells;
    CorralFinder finder = {
        .problem = problem,
        .members = memory_allocate(cells, sizeof(Cell)),
        .is_member = memory_allocate(cells, sizeof(bool)),
        .seeds = memory_allocate(cells, sizeof(Cell)),
    };
    finder.is_member[NO_CELL] = true; /* nobody can stand on a wall either */
    return finder;
}

void corral_finder_free(CorralFinder *finder)
{
    free(finder->members);
    free(finder->is_member);
    free(finder->seeds);
    *finder = (CorralFinder){0};
}

static void enlist(CorralFinder *finder, Cell cell)
{
    if (!finder->is_member[cell]) {
        finder->is_member[cell] = true;
        finder->members[finder->member_count++] = cell;
    }
}

/* Makes a push harmless by taking into the corral whatever stands in its way, be that a box or
 * another corral. False where the player can make the push, and it does not go inwards. */
static bool contain_push(CorralFinder *finder, const Position *position, Cell box,
                         Direction direction)
{
    Cell ahead = position->warehouse->next[box][direction];
    Cell behind = cell_behind(position->warehouse, box, direction);
    if (finder->is_member[behind] || cells_have(finder->problem->dead, ahead) ||
        (finder->is_member[ahead] && !position_is_free(position, ahead))) {
        return true;
    }
    if (position->area[behind] != AREA_PLAYER) {
        enlist(finder, behind);
    } else if (position->area[ahead] != AREA_PLAYER) {
        enlist(finder, ahead);
    } else {
        return false;
    }
    return true;
}

/* Grows a corral from one cell. True where it becomes a PI-corral with work to do. */
static bool grow(CorralFinder *finder, const Position *position, Cell seed)
{
    const Warehouse *warehouse = position->warehouse;
    bool needs_every_goal = position->box_count == warehouse->goal_count;
    bool has_work = false;
    enlist(finder, seed);
    for (size_t i = 0; i < finder->member_count; i++) {
        Cell cell = finder->members[i];
        bool is_floor = position_is_free(position, cell);
        bool is_goal = cells_have(warehouse->goals, cell);
        has_work |= is_floor ? is_goal && needs_every_goal : !is_goal;
        for (unsigned direction = 0; direction < DIRECTION_COUNT; direction++) {
            if (is_floor) {
                enlist(finder, warehouse->next[cell][direction]);
            } else if (!contain_push(finder, position, cell, direction)) {
                return false;
            }
        }
    }
    return has_work;
}

/* Copies the boxes that can move now to `movable` unless that is NULL, and counts them. */
static size_t keep_movable(const Problem *problem, const Position *position, const Cell *cells,
                           size_t count, Cell *movable)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (position->area[cells[i]] == AREA_BOX && problem_can_move(problem, position, cells[i])) {
            if (movable != NULL) {
                movable[kept] = cells[i];
            }
            kept++;
        }
    }
    problem->warehouse->meter->work += TICKS_PER_BOX * count;
    return kept;
}

size_t pi_corral_choose_boxes(CorralFinder *finder, const Position *position, Cell *boxes)
{
    const Problem *problem = finder->problem;
    size_t count = keep_movable(problem, position, position->boxes, position->box_count, boxes);
    if (problem->motion == MOTION_PULL || position->areas == 1) {
        return count;
    }
    size_t areas = position_list_areas(position, finder->seeds);
    for (size_t area = 1; area < areas && area <= MAX_CORRALS_TRIED; area++) {
        if (grow(finder, position, finder->seeds[area]) &&
            keep_movable(problem, position, finder->members, finder->member_count, NULL) < count) {
            count = keep_movable(problem, position, finder->members, finder->member_count, boxes);
        }
        problem->warehouse->meter->work += TICKS_PER_MEMBER * finder->member_count;
        while (finder->member_count > 0) {
            finder->is_member[finder->members[--finder->member_count]] = false;
        }
    }
    return count;
}
