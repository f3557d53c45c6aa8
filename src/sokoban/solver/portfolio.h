/* No one search suits every level, so several take turns. The first to finish wins, and so do two
 * that meet from opposite ends. */
#ifndef CLEW_SOKOBAN_SOLVER_PORTFOLIO_H
#define CLEW_SOKOBAN_SOLVER_PORTFOLIO_H

#include "clew/sokoban/solver.h"
#include "warehouse.h"

typedef struct Portfolio Portfolio;

/* There must be a box off a goal. */
Portfolio *portfolio_create(const Warehouse *warehouse, bool fewest_pushes);

/* Accepts NULL. */
void portfolio_free(Portfolio *portfolio);

/* Does a short piece of work. It never gives up. */
SolverStatus portfolio_step(Portfolio *portfolio);

/* The most boxes that any position so far had at the end of their problem. */
size_t portfolio_progress(const Portfolio *portfolio);

/* Once solved: the pushes from the start to the goals, which the caller frees. */
Move *portfolio_solution(const Portfolio *portfolio, size_t *count);

#endif
