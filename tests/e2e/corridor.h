/* The simplest game, for tests of the terminal: a straight corridor that runs to the right. */
#ifndef TESTS_E2E_CORRIDOR_H
#define TESTS_E2E_CORRIDOR_H

#include "e2e/e2e.h"

enum { CORRIDOR_STEPS = 30 };

/* Starts it afresh, and waits for its first screen. launch.arguments may hold one more flag. */
Terminal *corridor_play(void **state, Launch launch);

/* Waits for the counter to show this number and no other. */
#define expect_moves(term, moves) expect_that(term, corridor_wait_moves(term, moves))
bool corridor_wait_moves(Terminal *term, int moves);

#endif
