/* The order in which to fill the goals, and where to park boxes on the way. */
#ifndef CLEW_SOKOBAN_SOLVER_PACKING_ORDER_H
#define CLEW_SOKOBAN_SOLVER_PACKING_ORDER_H

#include "warehouse.h"

typedef struct {
    Cell from; /* NO_CELL where any box that is not yet packed will do */
    Cell to;
} PackingStep;

/* Stage n is what the first n steps put on an empty board. The last stage is the goals. */
typedef struct {
    PackingStep *steps;
    size_t step_count;

    /* A set of cells for each stage: those of its own boxes, and those from which a later step
     * could still take a box. A box anywhere else is stranded. */
    CellBits *safe;
} PackingOrder;

#endif
