#include "instrument.h"

#include "clew/base/memory.h"

/* The fundamental is always the strongest, and each row's levels add up to at most 1. */
static const Instrument instruments[] = {
    {"flute", {0.80F, 0.14F, 0.05F}, .attack = 0.04F, .decay = 2.5F, .release = 0.08F},
    {"reed", {0.58F, 0.04F, 0.25F, 0.02F, 0.11F}, .attack = 0.02F, .decay = 2.0F, .release = 0.05F},
    {"organ", {0.52F, 0.26F, 0.08F, 0.14F}, .attack = 0.02F, .release = 0.06F},
    {"pad", {0.75F, 0.18F, 0.07F}, .attack = 0.35F, .release = 0.45F},
    {"harp", {0.55F, 0.25F, 0.12F, 0.08F}, .attack = 0.004F, .decay = 0.25F, .release = 0.35F},
    {"bell", {0.68F, 0.08F, 0.0F, 0.24F}, .attack = 0.003F, .decay = 0.4F, .release = 0.7F},
    {"wood", {0.75F, 0.0F, 0.05F, 0.20F}, .attack = 0.003F, .decay = 0.08F, .release = 0.12F},
    {"bass", {0.55F, 0.30F, 0.15F}, .attack = 0.008F, .decay = 0.7F, .release = 0.05F},
    {"chip", {0.62F, 0.0F, 0.24F, 0.0F, 0.14F}, .attack = 0.002F, .decay = 0.3F, .release = 0.03F},
    {"drum", {0.75F}, .noise = 0.25F, .attack = 0.002F, .decay = 0.025F, .release = 0.03F},
};

const Instrument *instrument_named(Text name)
{
    for (size_t i = 0; i < COUNT_OF(instruments); i++) {
        if (text_equal(name, instruments[i].name)) {
            return &instruments[i];
        }
    }
    return NULL;
}
