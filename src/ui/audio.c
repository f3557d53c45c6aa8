#include "audio.h"

#include "clew/term/term.h"

enum { BELL_INTERVAL_MS = 1000 };

static bool is_remote(void)
{
    return getenv("SSH_CONNECTION") != NULL || getenv("SSH_CLIENT") != NULL ||
           getenv("SSH_TTY") != NULL;
}

bool audio_switch(Audio *audio, bool on, bool kiosk, const char *player)
{
    speaker_close(audio->speaker);
    bool wanted = on && !kiosk && !is_remote();
    audio->speaker = wanted ? speaker_open(player) : NULL;
    audio->on = on;
    return !wanted || audio->speaker != NULL;
}

bool audio_has_just_failed(Audio *audio)
{
    if (audio->speaker == NULL || speaker_works(audio->speaker)) {
        return false;
    }
    speaker_close(audio->speaker);
    audio->speaker = NULL;
    return true;
}

void audio_cue(Audio *audio, Cue cue, int64_t now_ms)
{
    if (!audio->on || cue == CUE_NONE) {
        return;
    }
    if (speaker_works(audio->speaker)) {
        speaker_cue(audio->speaker, cue);
    } else if (now_ms >= audio->bell_allowed_ms) {
        term_bell();
        audio->bell_allowed_ms = now_ms + BELL_INTERVAL_MS;
    }
}

int64_t audio_update(Audio *audio, const char *tune, int64_t now_ms)
{
    speaker_tune(audio->speaker, tune);
    int64_t due_ms = speaker_feed(audio->speaker, now_ms);
    return due_ms < 0 ? NEVER : due_ms;
}
