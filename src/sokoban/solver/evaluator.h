/* Measures positions for the feature-space search. A position is measured in full once. Its moves
 * are far more, so each is measured as a change: the box is lifted, and put down at a stop. */
#ifndef CLEW_SOKOBAN_SOLVER_EVALUATOR_H
#define CLEW_SOKOBAN_SOLVER_EVALUATOR_H

#include "hotspots.h"
#include "matching.h"
#include "packing_order.h"

/* In each, less is better. */
typedef enum {
    FEATURE_NONE,     /* ends a list */
    FEATURE_STRANDED, /* boxes that the packing order has walled off */
    FEATURE_UNPACKED, /* steps of the packing order still to take */
    FEATURE_AREAS,    /* that the boxes cut the floor into */
    FEATURE_DOORS,    /* boxes that stand in a doorway or a corridor */
    FEATURE_CLASHES,  /* pairs of boxes of which one blocks the other */
    FEATURE_SHUT_OFF, /* cells that the player cannot walk to */
    FEATURE_DISTANCE, /* the matching's lower bound */
    FEATURE_ASTRAY,   /* boxes that are not on a target */
    FEATURE_COUNT,
} Feature;

typedef struct {
    uint32_t of[FEATURE_COUNT];
} Features;

typedef struct {
    const Problem *problem;
    const PackingOrder *order; /* or NULL */
    const Hotspots *hotspots;
    bool *is_door;

    /* Of the position. */
    const Position *position;
    const Matching *matching;
    Features whole;
    uint16_t *clashes; /* that a box on each cell would have */
    int32_t *values;   /* a cache of matching_value(); negative where not yet known */

    /* Of the position with one box lifted. */
    Cell box;
    CellBits *others;
    Features lifted;
    int64_t lifted_value;
    size_t stage;          /* of the packing order */
    uint16_t *stage_after; /* a box is put down on each cell, where that is a later one */
} Evaluator;

Evaluator evaluator_create(const Problem *problem, const Hotspots *hotspots,
                           const PackingOrder *order);
void evaluator_free(Evaluator *evaluator);

/* Sets `whole`. The corrals must be numbered, and `bound` be the matching's for this position. */
void evaluate_position(Evaluator *evaluator, const Position *position, const Matching *matching,
                       uint32_t bound);
void evaluate_lift(Evaluator *evaluator, Cell box);

/* `piece` is the one that the player ends in. */
Features evaluate_stop(Evaluator *evaluator, const Cuts *cuts, Cell to, CutPiece piece);

/* Joins the listed features into one number, with the first as its highest digits. */
uint64_t features_pack(const Features *features, const Feature *list);

#endif
