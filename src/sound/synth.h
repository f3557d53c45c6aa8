/* Turns notes into samples. It keeps no state: a sample depends only on its position. */
#ifndef CLEW_SOUND_SYNTH_H
#define CLEW_SOUND_SYNTH_H

#include "tune.h"

#define SAMPLE_RATE 22050

static inline int64_t synth_samples_in(int64_t milliseconds)
{
    return milliseconds * SAMPLE_RATE / 1000;
}

/* The samples of one pass, until the last note has died away. */
int64_t synth_length(const Tune *tune);

/* Adds `count` samples, from position `first` on, to `mix`. A voice at full volume stays
 * between -1 and 1 while its notes do not overlap. */
void synth_add(const Tune *tune, bool looping, int64_t first, float *mix, size_t count);

#endif
