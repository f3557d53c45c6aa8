/* Tells, for any cell of an area, into which pieces a box there would cut it. One depth-first
 * search (Hopcroft and Tarjan, 1973) answers for every cell. */
#ifndef CLEW_SOKOBAN_SOLVER_ARTICULATION_H
#define CLEW_SOKOBAN_SOLVER_ARTICULATION_H

#include "position.h"

typedef struct {
    uint16_t order; /* of discovery, from 1; 0 outside the area */
    uint16_t last;  /* the highest order in its subtree */
    uint16_t low;   /* the lowest order that its subtree touches */
    uint16_t own;   /* cells of its subtree that are in the position's AREA_PLAYER */
    Cell parent;
    uint8_t tried;    /* sides, while searching */
    uint8_t branches; /* the sides whose subtrees hang on this cell alone */
} CutCell;

typedef struct {
    const Warehouse *warehouse;
    CutCell *cells;
    Cell root;
} Cuts;

/* A piece of the area, as seen from the box that cuts it off. */
typedef struct {
    DirectionSet sides; /* of the box */
    size_t size;
    size_t gained; /* cells that the player could not walk to before */
} CutPiece;

Cuts cuts_create(const Warehouse *warehouse);
void cuts_free(Cuts *cuts);

/* Surveys the area around `root`. A box on the root itself counts as lifted off the board. */
void cuts_survey(Cuts *cuts, const Position *position, Cell root);

static inline bool cuts_cover(const Cuts *cuts, Cell cell)
{
    return cuts->cells[cell].order != 0;
}

/* The sides of a box that the player can walk to from `side`, which must be in the area. */
DirectionSet cuts_sides_joined(const Cuts *cuts, Cell box, Direction side);

CutPiece cuts_piece(const Cuts *cuts, Cell box, Direction side);

/* True where the player can walk from that side of the box to `cell`. */
bool cuts_lead_to(const Cuts *cuts, Cell box, Direction side, Cell cell);

static inline size_t cuts_piece_count(const Cuts *cuts, Cell box)
{
    return (size_t)direction_set_count(cuts->cells[box].branches) + (box != cuts->root);
}

#endif
