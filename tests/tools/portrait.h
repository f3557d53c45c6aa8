/* Terminal windows as SVG, on standard output. Places and sizes are in pixels. */
#ifndef TESTS_TOOLS_PORTRAIT_H
#define TESTS_TOOLS_PORTRAIT_H

#include "support/terminal.h"

void portrait_begin(int width, int height, const char *description);

/* Draws what the terminal shows now. The title must need no escaping. */
void portrait_add(const Terminal *term, int left, int top, const char *title);

void portrait_end(void);

/* Of the window round so many cells. */
int portrait_width(int cols);
int portrait_height(int rows);

#endif
