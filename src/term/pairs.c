#include "pairs.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>

enum { MAX_PAIRS = 256, DIRECT_COLOURS = 1 << 24, BASIC_COLOURS = 8 };

static struct {
    Colour foreground;
    Colour background;
} pairs[MAX_PAIRS] = {{COLOUR_DEFAULT, COLOUR_DEFAULT}};
static short pair_count = 1;

ColourDepth pairs_start(void)
{
    /* Without default colours we would have to force a background. */
    if (!has_colors() || start_color() == ERR || use_default_colors() == ERR ||
        COLORS < BASIC_COLOURS) {
        return DEPTH_NONE;
    }
    return COLORS >= 256 ? DEPTH_256 : DEPTH_8;
}

#if NCURSES_VERSION_PATCH >= 20170401 && NCURSES_EXT_COLORS
/* xterm's palette: a 6 by 6 by 6 cube from 16, and greys from 232. */
static int rgb_of(Colour colour)
{
    static const int levels[] = {0x00, 0x5f, 0x87, 0xaf, 0xd7, 0xff};
    if (colour < 16) {
        return colour % BASIC_COLOURS;
    }
    if (colour >= 232) {
        return (8 + (colour - 232) * 10) * 0x010101;
    }
    int cube = colour - 16;
    return levels[cube / 36] << 16 | levels[cube / 6 % 6] << 8 | levels[cube % 6];
}

static int define_pair(short pair, Colour foreground, Colour background)
{
    if (COLORS >= DIRECT_COLOURS) {
        return init_extended_pair(pair, rgb_of(foreground), rgb_of(background));
    }
    return init_pair(pair, foreground, background);
}
#else
#define define_pair init_pair
#endif

short pairs_find(Colour foreground, Colour background)
{
    for (short pair = 0; pair < pair_count; pair++) {
        if (pairs[pair].foreground == foreground && pairs[pair].background == background) {
            return pair;
        }
    }
    if (pair_count >= MAX_PAIRS || pair_count >= COLOR_PAIRS ||
        define_pair(pair_count, foreground, background) == ERR) {
        return 0;
    }
    pairs[pair_count].foreground = foreground;
    pairs[pair_count].background = background;
    return pair_count++;
}
