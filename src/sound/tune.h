/* Music and effects as notes, read from the text that docs/sound.md describes. */
#ifndef CLEW_SOUND_TUNE_H
#define CLEW_SOUND_TUNE_H

#include "clew/base/error.h"
#include "instrument.h"

enum { SEMITONES = 12 };

typedef struct {
    const Instrument *instrument;
    int32_t volume; /* percent */
    int32_t pitch;  /* semitones above C0 */
    int32_t start;  /* this and the rest count steps */
    int32_t length;
    int32_t period; /* the length of its voice, which repeats by itself */
} Note;

/* A zeroed Tune is silent. */
typedef struct {
    int32_t step_ms;
    int32_t steps; /* of the longest voice */
    Note *notes;
    size_t count;
    size_t capacity;
} Tune;

/* Leaves nothing to free when it fails. */
bool tune_parse(Text text, Tune *tune, Error *error);
void tune_free(Tune *tune);

#endif
