/* Games of any mode, set up and played through the Mode interface alone, so that what is tested
 * of one mode is tested of every mode to come. */
#ifndef TESTS_SUPPORT_SAMPLE_GAME_H
#define TESTS_SUPPORT_SAMPLE_GAME_H

#include "clew/base/rng.h"
#include "clew/game/replay.h"

/* Starts a small game, ready to play. Samples count from 0: the defaults, then each switch and
 * each choice of the mode's form, then later levels. False after the last. */
bool sample_start(Session *session, const Mode *mode, size_t sample);

/* Any action at all, most of them steps. */
Action sample_random_action(Rng *rng);

/* What the mode's bot, or else its hint, would do next. False where neither knows.
 * Zero *plan at the start, and after doing anything else. */
bool sample_good_action(Session *session, Plan *plan, Action *action);

/* Plays well for up to `turns` turns, a quarter of a second each. */
void sample_play(Session *session, int turns);

/* Plays well for a while, then at random, and returns whether the game has ended. */
bool sample_finish(Session *session);

/* Adds, as text, all that a player could see of the game. */
void sample_describe(const Session *session, Buffer *view);

/* Gives edited text a checksum that fits it, in place of any that it has. */
void sample_reseal(Buffer *file);

#endif
