#include "stage.h"

enum { DEFAULT_MARGIN = 2 };

/* The camera's problem along one axis. */
typedef struct {
    int32_t origin;
    int32_t span;
    int32_t world;
    int32_t focus;
    int32_t heading;
    int32_t margin;
} Axis;

static int32_t kept_inside(const Axis *axis, int32_t origin)
{
    return int_clamp(origin, 0, axis->world - axis->span);
}

static bool needs_jump(const Axis *axis)
{
    int32_t nearest = int_clamp(axis->origin, axis->focus + axis->margin + 1 - axis->span,
                                axis->focus - axis->margin);
    return kept_inside(axis, nearest) != axis->origin;
}

/* Lands with more room ahead than behind, which makes jumps rarer. */
static int32_t jump(const Axis *axis)
{
    int32_t slack = axis->span - 2 * axis->margin - 1;
    int32_t behind = axis->margin + slack / 2 - int_clamp(axis->heading, -1, 1) * (slack / 4);
    return kept_inside(axis, axis->focus - behind);
}

Rect camera_follow(Rect window, const Status *status, Point heading)
{
    int32_t margin = status->margin > 0 ? status->margin : DEFAULT_MARGIN;
    Axis rows = {window.origin.row, window.size.rows, status->size.rows,
                 status->focus.row, heading.row,      int_min(margin, window.size.rows / 3)};
    Axis cols = {window.origin.col, window.size.cols, status->size.cols,
                 status->focus.col, heading.col,      int_min(margin, window.size.cols / 3)};
    /* A sideways jump redraws everything, so the rows may as well be put right too. An upright one
     * alone is a scroll, which costs only the new rows. */
    if (needs_jump(&cols)) {
        window.origin = (Point){jump(&rows), jump(&cols)};
    } else if (needs_jump(&rows)) {
        window.origin.row = jump(&rows);
    }
    return window;
}
