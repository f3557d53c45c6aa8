/* Finds everywhere that one box can be taken while the others stand still, in the fewest pushes.
 * Searching over such moves, not single pushes, makes a tunnel or a trip to a goal one move. */
#ifndef CLEW_SOKOBAN_SOLVER_MACRO_MOVES_H
#define CLEW_SOKOBAN_SOLVER_MACRO_MOVES_H

#include "articulation.h"

typedef enum { MOTION_PUSH, MOTION_PULL, MOTION_COUNT } Motion;

/* A place for the box, with the player in one of the pieces of floor around it. */
typedef struct {
    Cell box;
    uint8_t side;  /* of the box, where the player arrives */
    uint8_t sides; /* that the player can walk to from there */
    uint16_t pushes;
    uint16_t previous; /* stop */
} Stop;

typedef struct {
    const Warehouse *warehouse;
    Cuts cuts;
    Stop *stops; /* nearest first, beginning with the seeds */
    size_t stop_count;
    uint8_t *seen; /* for each cell, the sides of its stops */
} MoveFinder;

MoveFinder move_finder_create(const Warehouse *warehouse);
void move_finder_free(MoveFinder *finder);

/* Finds the stops of one of the position's boxes. Stop 0 is where it stands; there is none if the
 * player cannot get to it. The box keeps off the cells in `dead`, which may be NULL. */
void macro_explore(MoveFinder *finder, const Position *position, Cell box, Motion motion,
                   const CellBits *dead);

/* Finds the stops of an extra box that begins on any of the seeds, with the player on any side.
 * The position's boxes are walls, and so are its corrals. */
void macro_explore_from(MoveFinder *finder, const Position *position, const Cell *seeds,
                        size_t count, Motion motion);

static inline bool macro_reaches(const MoveFinder *finder, Cell cell)
{
    return finder->seen[cell] != 0;
}

static inline Move macro_move_to(const MoveFinder *finder, const Stop *stop)
{
    return (Move){finder->stops[0].box, stop->box, finder->warehouse->next[stop->box][stop->side]};
}

/* The single push or pull of a box in this direction. Its `to` is NO_CELL if that is blocked. */
static inline Move single_move(const Position *position, Cell box, Direction direction,
                               Motion motion)
{
    const Warehouse *warehouse = position->warehouse;
    Cell to = warehouse->next[box][direction];
    bool is_push = motion == MOTION_PUSH;
    Cell player = is_push ? cell_behind(warehouse, box, direction) : warehouse->next[to][direction];
    bool is_open = position->area[player] == AREA_PLAYER && position_is_free(position, to);
    return (Move){box, is_open ? to : NO_CELL, is_push ? box : player};
}

#endif
