/* One line of typing. */
#ifndef CLEW_UI_WIDGETS_LINE_EDIT_H
#define CLEW_UI_WIDGETS_LINE_EDIT_H

#include "../app.h"

typedef struct {
    char text[512];
    int32_t max_columns;
    size_t max_bytes; /* the final NUL included; at most the size of `text` */
} LineEdit;

LineEdit line_edit_for_name(void);

/* Takes a character, Backspace or Ctrl-U. Returns false for any other event. */
bool line_edit_handle(LineEdit *edit, const Event *event);

/* Draws the end of the text and a cursor; while it is empty, the placeholder. */
void line_edit_draw(const LineEdit *edit, Line *line, const char *placeholder);

#endif
