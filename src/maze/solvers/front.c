#include "front.h"

/* A lead is a place to expand, with the direction of the move to it in the low bits.
 * Tiles are closed only when a lead is taken, so several leads may name one tile. The first taken
 * has the least f, and makes the others stale. */
typedef uint32_t Lead;

enum {
    WAY_BITS = 3,
    WAY_MASK = (1 << WAY_BITS) - 1,
    WAY_START = DIRECTION_COUNT, /* no move comes to the start */
    EVERY_WAY = DIRECTION_SETS - 1,
    LONGEST_RUN = 512, /* leads taken between two checks for room */
    RUN_ROOM = LONGEST_RUN * DIRECTION_COUNT + 1,
    PARENTS_PER_BYTE = 4,
};

_Static_assert((MAZE_MAX_SIDE + 2ULL) * (MAZE_MAX_SIDE + WORD_BITS) << WAY_BITS <= UINT32_MAX,
               "a lead must hold any spot of the largest maze");

/* After a move, every way but back. */
static const DirectionSet onward[] = {
    [DIRECTION_UP] = EVERY_WAY & ~(1U << DIRECTION_DOWN),
    [DIRECTION_RIGHT] = EVERY_WAY & ~(1U << DIRECTION_LEFT),
    [DIRECTION_DOWN] = EVERY_WAY & ~(1U << DIRECTION_UP),
    [DIRECTION_LEFT] = EVERY_WAY & ~(1U << DIRECTION_RIGHT),
    [WAY_START] = EVERY_WAY,
};

/* The moves from a place that go on the first two piles. The others are for later. */
typedef struct {
    DirectionSet now;
    DirectionSet soon;
} Sorting;

/* The first tile of a lead's move: on a lattice the passage, and otherwise the place itself. */
static inline Spot lead_door(const Front *front, Lead lead)
{
    return (lead >> WAY_BITS) - front->door_offsets[lead & WAY_MASK];
}

static inline size_t parent_number(const Front *front, Spot place)
{
    return place >> front->on_lattice;
}

void front_open(Front *front, Point start)
{
    Plane waiting = plane_of(&front->waiting);
    for (size_t i = 0; i < front->goal_count; i++) {
        front->goal_spots[i] = plane_spot(waiting, front->goals[i]);
    }
    for (Direction way = DIRECTION_UP; way <= DIRECTION_LEFT; way++) {
        Spot step = plane_offset(waiting, way);
        front->door_offsets[way] = front->on_lattice ? step : 0;
        front->moves[way] = front->door_offsets[way] + step;
    }
    Spot end = plane_spot(waiting, (Point){front->waiting.size.rows, 0});
    front->parents = memory_allocate(parent_number(front, end) / PARENTS_PER_BYTE, 1);
    pile_make_room(&front->piles.now, 1);
    pile_push_if(&front->piles.now, plane_spot(waiting, start) << WAY_BITS | WAY_START, 1);
}

static inline void record_parent(Front *front, Spot place, unsigned way)
{
    size_t number = parent_number(front, place);
    front->parents[number / PARENTS_PER_BYTE] |=
        (uint8_t)(way % DIRECTION_COUNT << (number % PARENTS_PER_BYTE * 2));
}

Direction front_parent(const Front *front, Spot place)
{
    size_t number = parent_number(front, place);
    unsigned byte = front->parents[number / PARENTS_PER_BYTE];
    return (Direction)((byte >> (number % PARENTS_PER_BYTE * 2)) % DIRECTION_COUNT);
}

static inline DirectionSet ways_towards(Point from, Point to)
{
    return (unsigned)(to.row < from.row) << DIRECTION_UP |
           (unsigned)(to.col > from.col) << DIRECTION_RIGHT |
           (unsigned)(to.row > from.row) << DIRECTION_DOWN |
           (unsigned)(to.col < from.col) << DIRECTION_LEFT;
}

/* The estimate is the distance to the nearest goal. A move towards that goal leaves f as it is;
 * a move towards one that is a move further off leaves the estimate as it is. */
static Sorting sort_among_goals(const Front *front, Point tile)
{
    int32_t least = INT32_MAX;
    for (size_t i = 0; i < front->goal_count; i++) {
        least = int_min(least, point_distance(tile, front->goals[i]));
    }
    int32_t move_length = front->on_lattice ? CELL_PITCH : 1;
    Sorting sorting = {0, 0};
    for (size_t i = 0; i < front->goal_count; i++) {
        int32_t further = point_distance(tile, front->goals[i]) - least;
        if (further == 0) {
            sorting.now |= ways_towards(tile, front->goals[i]);
        } else if (further == move_length) {
            sorting.soon |= ways_towards(tile, front->goals[i]);
        }
    }
    sorting.soon &= ~sorting.now;
    return sorting;
}

static inline Sorting sort_moves(const Front *front, Plane waiting, Spot place)
{
    if (front->filing != FILE_BY_ESTIMATE) {
        return (Sorting){front->filing == FILE_FOR_NOW ? EVERY_WAY : 0, 0};
    }
    Point tile = plane_point(waiting, place);
    return front->goal_count == 1 ? (Sorting){ways_towards(tile, front->goals[0]), 0}
                                  : sort_among_goals(front, tile);
}

/* Whether a way is open is a coin toss, so no branch asks. Which pile it belongs on changes only
 * when the front passes the goal's row or column, so those branches cost next to nothing. */
static inline void file_lead(const Front *front, Piles *piles, Sorting sorting, Spot place,
                             DirectionSet ways, Direction way)
{
    Lead lead = (place + front->moves[way]) << WAY_BITS | way;
    unsigned is_open = ways >> way & 1;
    if (sorting.now & direction_bit(way)) {
        pile_push_if(&piles->now, lead, is_open);
    } else if (sorting.soon & direction_bit(way)) {
        pile_push_if(&piles->soon, lead, is_open);
    } else {
        pile_push_if(&piles->later, lead, is_open);
    }
}

static inline bool is_goal(const Front *front, Spot place)
{
    for (size_t i = 0; i < front->goal_count; i++) {
        if (front->goal_spots[i] == place) {
            return true;
        }
    }
    return false;
}

/* Takes up to `limit` leads, while there are any for now. Returns true on reaching a goal. */
static bool take_leads(Front *front, size_t limit)
{
    /* Local copies stay in registers. */
    Plane waiting = plane_of(&front->waiting);
    Piles piles = front->piles;
    bool found = false;
    for (; limit > 0 && piles.now.count > 0; limit--) {
        Lead lead = pile_pop(&piles.now);
        Spot place = lead >> WAY_BITS;
        Spot door = lead_door(front, lead);
        if (!plane_bit(waiting, place)) {
            /* The lead is stale, or its passage closes a loop or leads nowhere. */
            front->expanded += plane_bit(waiting, door);
            plane_clear(waiting, door);
            continue;
        }
        /* Looking round before closing anything spares waiting for those stores. */
        DirectionSet ways = plane_around(waiting, place, 1) & onward[lead & WAY_MASK];
        plane_clear(waiting, place);
        plane_clear(waiting, door);
        front->expanded += 1U + (place != door);
        record_parent(front, place, lead & WAY_MASK);
        if (is_goal(front, place)) {
            front->found = place;
            found = true;
            break;
        }
        Sorting sorting = sort_moves(front, waiting, place);
        /* The newest lead is taken first. That breaks ties in favour of going on, which crosses
         * an open room without flooding it; and down and right are tried before up and left. */
        file_lead(front, &piles, sorting, place, ways, DIRECTION_UP);
        file_lead(front, &piles, sorting, place, ways, DIRECTION_LEFT);
        file_lead(front, &piles, sorting, place, ways, DIRECTION_RIGHT);
        file_lead(front, &piles, sorting, place, ways, DIRECTION_DOWN);
    }
    front->piles = piles;
    return found;
}

/* In an open room most leads go stale before their turn, and would outweigh the grid. So a full
 * pile first sheds those, and then grows only if it is still half full. */
static void make_room(const Front *front, Pile *pile)
{
    Plane waiting = plane_of(&front->waiting);
    size_t count = pile->count;
    pile->count = 0;
    for (size_t i = 0; i < count; i++) {
        pile_push_if(pile, pile->items[i], plane_bit(waiting, lead_door(front, pile->items[i])));
    }
    pile_make_room(pile, pile->count + (size_t)2 * RUN_ROOM);
}

static inline void ensure_room(const Front *front, Pile *pile)
{
    if (pile->capacity - pile->count < RUN_ROOM) {
        make_room(front, pile);
    }
}

SearchState front_advance(Front *front, size_t budget)
{
    Piles *piles = &front->piles;
    uint64_t before = front->expanded;
    while (front->expanded - before < budget) {
        ensure_room(front, &piles->now);
        ensure_room(front, &piles->soon);
        ensure_room(front, &piles->later);
        if (piles->now.count == 0 && piles->soon.count == 0) {
            if (piles->later.count == 0) {
                return SEARCH_NO_WAY;
            }
            pile_swap(&piles->now, &piles->later);
        } else if (piles->now.count == 0) {
            pile_swap(&piles->now, &piles->soon);
            pile_swap(&piles->soon, &piles->later);
        }
        /* A lead is worth two tiles at most. */
        uint64_t leads = (budget - (front->expanded - before) - 1) / CELL_PITCH + 1;
        if (take_leads(front, leads < LONGEST_RUN ? (size_t)leads : LONGEST_RUN)) {
            return SEARCH_FOUND;
        }
    }
    return SEARCH_RUNNING;
}

void front_free(Front *front)
{
    bitmap_free(&front->waiting);
    free(front->parents);
    free(front->piles.now.items);
    free(front->piles.soon.items);
    free(front->piles.later.items);
}
