#include "theme.h"

#include "clew/base/memory.h"

enum { OWN = COLOUR_DEFAULT, RED = 1, GREEN, YELLOW, BLUE, MAGENTA, CYAN };

/* Middle tones, because most terminals do not say that their background is light. The basic
 * blue is too dark to read on black. The player has the user's own colour, which is the strongest
 * on any background and the cheapest to send. */
static const Shade dark[INK_COUNT] = {
    [INK_TEXT] = {OWN, OWN},        [INK_FAINT] = {244, OWN},      [INK_ACCENT] = {172, YELLOW},
    [INK_WALL] = {60, OWN},         [INK_PLAYER] = {OWN, MAGENTA}, [INK_TRAIL] = {CYAN, CYAN},
    [INK_RIVAL] = {CYAN, CYAN},     [INK_DANGER] = {RED, RED},     [INK_GOOD] = {GREEN, GREEN},
    [INK_HINT] = {214, YELLOW},     [INK_GOAL] = {41, GREEN},      [INK_WARNING] = {208, YELLOW},
    [INK_TREASURE] = {178, YELLOW}, [INK_RED] = {167, RED},        [INK_ORANGE] = {173, YELLOW},
    [INK_YELLOW] = {179, YELLOW},   [INK_GREEN] = {71, GREEN},     [INK_TEAL] = {37, CYAN},
    [INK_BLUE] = {68, CYAN},        [INK_VIOLET] = {98, MAGENTA},  [INK_PINK] = {175, MAGENTA},
    [INK_BROWN] = {137, YELLOW},    [INK_GREY] = {109, OWN},
};

static const Shade light[INK_COUNT] = {
    [INK_TEXT] = {OWN, OWN},     [INK_FAINT] = {243, OWN},      [INK_ACCENT] = {130, BLUE},
    [INK_WALL] = {103, OWN},     [INK_PLAYER] = {OWN, MAGENTA}, [INK_TRAIL] = {BLUE, BLUE},
    [INK_RIVAL] = {BLUE, BLUE},  [INK_DANGER] = {RED, RED},     [INK_GOOD] = {28, GREEN},
    [INK_HINT] = {166, RED},     [INK_GOAL] = {28, GREEN},      [INK_WARNING] = {166, RED},
    [INK_TREASURE] = {136, RED}, [INK_RED] = {124, RED},        [INK_ORANGE] = {166, RED},
    [INK_YELLOW] = {136, OWN},   [INK_GREEN] = {64, GREEN},     [INK_TEAL] = {30, CYAN},
    [INK_BLUE] = {25, BLUE},     [INK_VIOLET] = {91, MAGENTA},  [INK_PINK] = {162, MAGENTA},
    [INK_BROWN] = {94, OWN},     [INK_GREY] = {66, OWN},
};

/* Blue against orange, which all the common kinds of colour blindness tell apart; no green. */
static const Shade contrast[INK_COUNT] = {
    [INK_TEXT] = {OWN, OWN},        [INK_FAINT] = {245, OWN},      [INK_ACCENT] = {33, CYAN},
    [INK_WALL] = {245, OWN},        [INK_PLAYER] = {OWN, OWN},     [INK_TRAIL] = {33, CYAN},
    [INK_RIVAL] = {172, YELLOW},    [INK_DANGER] = {202, MAGENTA}, [INK_GOOD] = {39, CYAN},
    [INK_HINT] = {172, YELLOW},     [INK_GOAL] = {39, CYAN},       [INK_WARNING] = {202, YELLOW},
    [INK_TREASURE] = {178, YELLOW}, [INK_RED] = {202, MAGENTA},    [INK_ORANGE] = {172, YELLOW},
    [INK_YELLOW] = {178, YELLOW},   [INK_GREEN] = {39, CYAN},      [INK_TEAL] = {39, CYAN},
    [INK_BLUE] = {33, CYAN},        [INK_VIOLET] = {175, MAGENTA}, [INK_PINK] = {175, MAGENTA},
    [INK_BROWN] = {172, YELLOW},    [INK_GREY] = {245, OWN},
};

static const Theme themes[] = {
    {"dark", "For a dark background", dark, false},
    {"light", "For a light background", light, false},
    {"contrast", "Safe for colour-blind players", contrast, false},
    {"mono", "No colour", NULL, false},
    {"lines", "Thin walls", dark, true},
};

const Theme *theme_at(size_t index)
{
    return index < COUNT_OF(themes) ? &themes[index] : NULL;
}

Style theme_style(const Theme *theme, ColourDepth depth, Ink ink)
{
    Style style = {OWN, OWN, 0};
    bool coloured = theme->shades != NULL && depth != DEPTH_NONE;
    if (coloured) {
        style.foreground =
            (Colour)(depth == DEPTH_256 ? theme->shades[ink].rich : theme->shades[ink].basic);
    }
    /* Where there is no colour to tell them by, weight does what it can. */
    if (style.foreground == OWN && ink == INK_FAINT) {
        style.attributes = ATTRIBUTE_DIM;
    } else if (!coloured &&
               (ink == INK_PLAYER || ink == INK_ACCENT || ink == INK_DANGER || ink == INK_GOAL)) {
        style.attributes = ATTRIBUTE_BOLD;
    }
    return style;
}
