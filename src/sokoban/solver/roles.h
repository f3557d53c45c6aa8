/* The table of the searches that take turns at a level. */
#ifndef CLEW_SOKOBAN_SOLVER_ROLES_H
#define CLEW_SOKOBAN_SOLVER_ROLES_H

#include "fess.h"

enum { MAX_ROLES = 8 };

typedef struct {
    const FessStyle *style; /* NULL for a best-first search */
    Motion motion;
    bool packs_in_order;
    bool finds_fewest;    /* only these run where the fewest pushes are wanted, and only then */
    uint32_t share;       /* of the work */
    uint32_t small_share; /* the same, in a small warehouse */
} Role;

/* NULL after the last. */
const Role *role_at(size_t index);
uint32_t role_share(const Role *role, const Warehouse *warehouse);

#endif
