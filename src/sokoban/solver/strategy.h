/* What the solver needs of a search, so that it can run several side by side. */
#ifndef CLEW_SOKOBAN_SOLVER_STRATEGY_H
#define CLEW_SOKOBAN_SOLVER_STRATEGY_H

#include "pruner.h"

typedef enum {
    STRATEGY_BUSY,
    STRATEGY_GREW,      /* `latest` is a new node, and `position` holds it */
    STRATEGY_FINISHED,  /* the same, and it ends the problem */
    STRATEGY_EXHAUSTED, /* no way through exists */
} StrategyStatus;

/* The first member of each kind of search. */
typedef struct Strategy Strategy;
struct Strategy {
    /* Does a short piece of work: at most a few passes over the board. */
    StrategyStatus (*step)(Strategy *strategy);

    /* Frees what the kind has added. */
    void (*release)(Strategy *strategy);

    Pruner *pruner;
    Tree tree;
    OpenList open;
    Matching matching;
    Position position;
    NodeId latest;
    Cell *starts; /* the player's, for the roots that are not yet in the tree */
    size_t start_count;
    Cell *boxes; /* of the node in hand, that are still to be moved */
    size_t box_count;
};

/* Allocates `size` bytes, and sets up the Strategy at their head but for its functions. */
void *strategy_create(size_t size, Pruner *pruner);

/* Accepts NULL. */
void strategy_free(Strategy *strategy);

/* Loads the next root into the position. False where none is left. */
bool strategy_load_root(Strategy *strategy);

/* Fills `boxes` for the position. */
void strategy_choose_boxes(Strategy *strategy);

#endif
