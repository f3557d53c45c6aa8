/* The timbres that a note file can ask for. */
#ifndef CLEW_SOUND_INSTRUMENT_H
#define CLEW_SOUND_INSTRUMENT_H

#include "clew/base/text.h"

enum { HARMONIC_COUNT = 5 };

typedef struct {
    const char *name;
    float harmonics[HARMONIC_COUNT]; /* the level of each, from the fundamental up */
    float noise;                     /* the level of hiss */
    float attack;                    /* seconds to reach full level */
    float decay;                     /* seconds to fall to half; 0 for a level note */
    float release;                   /* seconds that it rings on after its last step */
} Instrument;

/* NULL for an unknown name. */
const Instrument *instrument_named(Text name);

#endif
