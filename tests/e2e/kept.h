/* What the tests of saves, scores and replays share: one small maze, and a look at the files. */
#ifndef TESTS_E2E_KEPT_H
#define TESTS_E2E_KEPT_H

#include "e2e/e2e.h"

/* Its way out is six steps to the right, then four down. */
#define SMALL_MAZE "--rows", "7", "--cols", "9", "--seed", "1", "--ascii"
#define SMALL_MAZE_WAY "ddddddssss"
#define MAZE_SAVE LAUNCH_DATA_FOLDER "/saves/maze.save"

/* Walks the small maze from its first screen, and waits for the last of the steps to show. */
Terminal *kept_walk(Terminal *term, int steps);

/* Plays the small maze to its end under a name, and quits. */
void kept_finish(void **state, const char *name);

void kept_quit(Terminal *term);

/* The moves in a mode's save, or -1 where there is none that loads. */
int kept_moves(void **state, const char *mode);

/* Waits until the save holds at least so many. */
void kept_expect_saved(void **state, Terminal *term, const char *mode, int moves);

/* How many files of the home match a pattern; the path of the first goes to *first if wanted. */
size_t kept_find(void **state, const char *pattern, const char **first);

#endif
