/* Plays effects and tunes through the system's player. Playing never waits for it. */
#ifndef CLEW_SOUND_SPEAKER_H
#define CLEW_SOUND_SPEAKER_H

#include "clew/game/action.h"

typedef struct Speaker Speaker;

/* Starts `player`, a command line that is run without a shell, or for NULL or "" the first
 * player that the system has. Returns NULL where none starts. SIGPIPE must be ignored. */
Speaker *speaker_open(const char *player);

/* Allows the player 30 ms to finish, and ends it. This and the calls below accept NULL. */
void speaker_close(Speaker *speaker);

void speaker_cue(Speaker *speaker, Cue cue);

/* Loops a tune from levels/tunes; NULL for silence. The tune that is playing just goes on. */
void speaker_tune(Speaker *speaker, const char *name);

/* Sends the samples that are due on a monotonic clock. Returns the time on that clock at which to
 * call it again, or -1 while all is silent. */
int64_t speaker_feed(Speaker *speaker, int64_t now_ms);

/* False once no player is left: the other calls then do nothing. */
bool speaker_works(const Speaker *speaker);

#endif
