/* Finds a packing order by unpacking: it pulls the boxes off the goals, and takes each off the
 * board once it gets to where some box begins. */
#ifndef CLEW_SOKOBAN_SOLVER_PACKING_SEARCH_H
#define CLEW_SOKOBAN_SOLVER_PACKING_SEARCH_H

#include "packing_order.h"
#include "pruner.h"

typedef struct PackingSearch PackingSearch;

/* `unpacking` is the problem of the opposite motion. Both must be prepared. */
PackingSearch *packing_search_begin(const Problem *packing, Pruner *unpacking);

/* Accepts NULL. */
void packing_search_free(PackingSearch *search);

/* Does a short piece of work. Returns NULL until the order is ready; it lasts as the search does.
 * There always is one in the end, but it is only advice, and may be impossible to follow. */
const PackingOrder *packing_search_step(PackingSearch *search);

#endif
