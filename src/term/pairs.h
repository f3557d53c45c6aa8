/* The colour pairs of curses, made as they are first needed. */
#ifndef CLEW_TERM_PAIRS_H
#define CLEW_TERM_PAIRS_H

#include "clew/term/canvas.h"

/* Starts colour, and returns how much of it there is. */
ColourDepth pairs_start(void);

/* Pair 0, the user's own colours, stands in where the terminal has no room for another. */
short pairs_find(Colour foreground, Colour background);

#endif
