/* A selection in rows that scroll, by keys, wheel or click. */
#ifndef CLEW_UI_WIDGETS_LIST_H
#define CLEW_UI_WIDGETS_LIST_H

#include "../app.h"

typedef struct {
    int32_t count;
    int32_t selected;
    int32_t top;
    Rect area; /* where it was last drawn */
} List;

typedef enum { LIST_IGNORED, LIST_MOVED, LIST_CHOSEN } ListReply;

ListReply list_handle(List *list, const App *app, const Event *event);

/* Places the list and scrolls to the selection. Its rows from `top` to list_end() then show. */
void list_place(List *list, Surface *surface, Rect area);
int32_t list_end(const List *list);

/* Draws the pointer if the row is selected, and returns the rest of the row. */
Line list_row(const List *list, Surface *surface, int32_t index);
Pen list_pen(const List *list, int32_t index);

/* How many rows an event asks to scroll or move by, with `page` rows to a page. */
int32_t scroll_request(const App *app, const Event *event, int32_t page);

#endif
