#include "clew/game/mode.h"

const Mode *mode_named(const Mode *const *modes, Text name)
{
    while (*modes != NULL && !text_equal(name, (*modes)->name)) {
        modes++;
    }
    return *modes;
}
