/* Sound as the player wants it: none, the system's player, or the terminal's bell. */
#ifndef CLEW_UI_AUDIO_H
#define CLEW_UI_AUDIO_H

#include "clew/sound/speaker.h"

/* A zeroed Audio is silent. */
typedef struct {
    bool on;
    Speaker *speaker;
    int64_t bell_allowed_ms;
} Audio;

/* A speaker on the host would be no use to a player who is far away. Returns false where
 * one is wanted but there is no player, which leaves the bell. */
bool audio_switch(Audio *audio, bool on, bool kiosk, const char *player);

/* True once, after the last player has died. That too leaves the bell. */
bool audio_has_just_failed(Audio *audio);

void audio_cue(Audio *audio, Cue cue, int64_t now_ms);

/* Keeps a tune going, or none for NULL. Returns when to call it again. */
int64_t audio_update(Audio *audio, const char *tune, int64_t now_ms);

#endif
