#include "corral_deadlock.h"

#include <string.h>

#include "clew/base/memory.h"

enum { MAX_VERDICT_BYTES = 16 << 20, MAX_SIEGE_TICKS = 400000 };

typedef enum { VERDICT_UNKNOWN, VERDICT_OPENS, VERDICT_LOST } Verdict;

CorralSearch corral_search_create(const Problem *problem, Freezer *freezer, CorralFinder *corrals)
{
    const Warehouse *warehouse = problem->warehouse;
    return (CorralSearch){
        .problem = problem,
        .freezer = freezer,
        .corrals = corrals,
        .verdicts = tree_create(warehouse),
        .tree = tree_create(warehouse),
        .open = open_list_create(warehouse->meter),
        .position = position_create(warehouse),
        .child = position_create(warehouse),
        .movable = memory_allocate(warehouse->cells, sizeof(Cell)),
    };
}

void corral_search_free(CorralSearch *search)
{
    tree_free(&search->verdicts);
    tree_free(&search->tree);
    open_list_free(&search->open);
    position_free(&search->position);
    position_free(&search->child);
    free(search->movable);
    *search = (CorralSearch){0};
}

static Verdict recall(const CorralSearch *search, const Position *position)
{
    NodeId id = tree_find(&search->verdicts, position);
    return id == NO_NODE ? VERDICT_UNKNOWN : tree_node(&search->verdicts, id)->mark;
}

/* Takes off the boxes that touch neither a corral nor another box. */
static void drop_loose_boxes(Position *position)
{
    bool has_dropped = false;
    for (size_t i = 0; i < position->box_count; i++) {
        const Cell *neighbours = position->warehouse->next[position->boxes[i]];
        bool is_loose = true;
        for (unsigned side = 0; side < DIRECTION_COUNT; side++) {
            Area area = position->area[neighbours[side]];
            is_loose &= area == AREA_PLAYER || area == AREA_WALL;
        }
        if (is_loose) {
            cells_remove(position->box_set, position->boxes[i]);
            has_dropped = true;
        }
    }
    position->warehouse->meter->work += 4 * position->box_count;
    if (has_dropped) {
        position_load(position, position->box_set, position->anchor);
    }
}

static bool is_open(const CorralSearch *search, const Position *position)
{
    return !position_has_corral(position) || problem_is_finished(search->problem, position);
}

/* The search goes first where the fewest cells are out of the player's reach. */
static void enqueue(CorralSearch *search, const Position *position)
{
    NodeId id = tree_add(&search->tree, position, NO_NODE, (Move){0});
    uint64_t key = (uint64_t)(position->warehouse->cells - position->reach) << 32 | id;
    open_list_add(&search->open, open_list_queue(&search->open, 0), (Task){.key = key, .node = id});
}

/* True where the push opens the corral. */
static bool try_push(CorralSearch *search, Move move)
{
    Position *child = &search->child;
    position_load_after(child, search->position.box_set, move);
    if (search->problem->motion == MOTION_PUSH &&
        freezer_test(search->freezer, child->box_set, move.to) == FREEZE_OFF_GOAL) {
        return false;
    }
    if (is_open(search, child)) {
        return true;
    }
    drop_loose_boxes(child);
    if (is_open(search, child)) {
        return true; /* the boxes that are left may all be in place */
    }
    if (tree_find(&search->tree, child) != NO_NODE) {
        return false;
    }
    Verdict verdict = recall(search, child);
    if (verdict == VERDICT_UNKNOWN) {
        enqueue(search, child);
    }
    return verdict == VERDICT_OPENS;
}

/* A search that takes too long counts as one that opened the corral. */
static Verdict try_to_open(CorralSearch *search, const Position *start)
{
    const Meter *meter = start->warehouse->meter;
    uint64_t deadline = meter->work + MAX_SIEGE_TICKS;
    Position *position = &search->position;
    tree_clear(&search->tree);
    open_list_clear(&search->open);
    enqueue(search, start);
    size_t queue = 0;
    for (Task task; open_list_take(&search->open, &queue, &task);) {
        tree_load(&search->tree, task.node, position);
        position_number_corrals(position);
        size_t count = pi_corral_choose_boxes(search->corrals, position, search->movable);
        for (size_t i = 0; i < count * DIRECTION_COUNT; i++) {
            Move move =
                problem_single_move(search->problem, position, search->movable[i / DIRECTION_COUNT],
                                    i % DIRECTION_COUNT);
            if (move.to != NO_CELL && (meter->work > deadline || try_push(search, move))) {
                return VERDICT_OPENS;
            }
        }
    }
    return VERDICT_LOST;
}

static bool touches_area(const Position *position, Cell cell, Area area)
{
    const Cell *neighbours = position->warehouse->next[cell];
    bool touches = false;
    for (unsigned side = 0; side < DIRECTION_COUNT; side++) {
        touches |= position->area[neighbours[side]] == area;
    }
    return touches;
}

/* Loads the boxes that fence a corral in, and those that touch them. */
static void isolate(Position *fence, const Position *position, Area corral)
{
    const Warehouse *warehouse = position->warehouse;
    memset(fence->box_set, 0, warehouse->words * sizeof(CellBits));
    for (size_t i = 0; i < position->box_count; i++) {
        Cell box = position->boxes[i];
        if (!touches_area(position, box, corral)) {
            continue;
        }
        cells_add(fence->box_set, box);
        for (unsigned side = 0; side < DIRECTION_COUNT; side++) {
            if (position->area[warehouse->next[box][side]] == AREA_BOX) {
                cells_add(fence->box_set, warehouse->next[box][side]);
            }
        }
    }
    warehouse->meter->work += 5 * position->box_count;
    position_load(fence, fence->box_set, position->anchor);
}

static bool is_lost(CorralSearch *search, const Position *position, Area corral)
{
    Position *fence = &search->child;
    isolate(fence, position, corral);
    if (is_open(search, fence)) {
        return false;
    }
    Verdict verdict = recall(search, fence);
    if (verdict == VERDICT_UNKNOWN) {
        if (search->verdicts.nodes.count * search->verdicts.nodes.item_size > MAX_VERDICT_BYTES) {
            tree_clear(&search->verdicts);
        }
        NodeId id = tree_add(&search->verdicts, fence, NO_NODE, (Move){0});
        verdict = try_to_open(search, fence);
        tree_node(&search->verdicts, id)->mark = (uint16_t)verdict;
    }
    return verdict == VERDICT_LOST;
}

bool corral_is_deadlocked(CorralSearch *search, const Position *position, Cell moved)
{
    const Cell *neighbours = position->warehouse->next[moved];
    for (unsigned side = 0; side < DIRECTION_COUNT; side++) {
        Area area = position->area[neighbours[side]];
        bool is_new = position_in_corral(position, neighbours[side]);
        for (unsigned earlier = 0; earlier < side; earlier++) {
            is_new &= position->area[neighbours[earlier]] != area;
        }
        if (is_new && is_lost(search, position, area)) {
            return true;
        }
    }
    return false;
}
