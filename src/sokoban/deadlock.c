#include "clew/sokoban/deadlock.h"

#include "clew/base/memory.h"

/* A square is alive if a box could be pulled to it from a goal, with no other box in the way. */
Bitmap deadlock_dead_squares(const Board *board)
{
    Bitmap dead = board_interior(board);
    Point *alive = memory_allocate(size_area(board->size), sizeof *alive);
    size_t count = 0;
    for (Point point = {0, 0}; bitmap_next(&dead, &point); point.col++) {
        if (board_at(board, point) & SQUARE_GOAL) {
            bitmap_put(&dead, point, false);
            alive[count++] = point;
        }
    }
    while (count > 0) {
        Point point = alive[--count];
        for (unsigned direction = 0; direction < DIRECTION_COUNT; direction++) {
            Point box = point_step(point, direction);
            Point player = point_step(box, direction);
            if (bitmap_get(&dead, box) && board_at(board, player) != SQUARE_WALL) {
                bitmap_put(&dead, box, false);
                alive[count++] = box;
            }
        }
    }
    free(alive);
    return dead;
}

/* Lists the boxes that touch `first` directly or through others, nearest first, and marks them. */
static size_t gather_cluster(const Board *board, Point first, Point *cluster, Bitmap *marks)
{
    size_t count = 0;
    cluster[count++] = first;
    bitmap_put(marks, first, true);
    for (size_t i = 0; i < count; i++) {
        for (unsigned direction = 0; direction < DIRECTION_COUNT; direction++) {
            Point next = point_step(cluster[i], direction);
            if ((board_at(board, next) & SQUARE_BOX) && !bitmap_get(marks, next)) {
                bitmap_put(marks, next, true);
                cluster[count++] = next;
            }
        }
    }
    return count;
}

static bool can_move(const Board *board, const Bitmap *dead, const Bitmap *frozen, Point box)
{
    for (unsigned direction = 0; direction < DIRECTION_COUNT; direction++) {
        Point ahead = point_step(box, direction);
        Point behind = point_step(box, direction_opposite(direction));
        if (board_at(board, ahead) != SQUARE_WALL && board_at(board, behind) != SQUARE_WALL &&
            !bitmap_get(frozen, ahead) && !bitmap_get(frozen, behind) && !bitmap_get(dead, ahead)) {
            return true;
        }
    }
    return false;
}

/* Thaws every box that could move if all the thawed ones were gone. Each box that remains is
 * held by others that remain, so none of them can be the first to move. */
static void thaw(const Board *board, const Bitmap *dead, Bitmap *frozen, Point box, Point *pending)
{
    size_t count = 0;
    if (bitmap_get(frozen, box) && can_move(board, dead, frozen, box)) {
        bitmap_put(frozen, box, false);
        pending[count++] = box;
    }
    while (count > 0) {
        Point thawed = pending[--count];
        for (unsigned direction = 0; direction < DIRECTION_COUNT; direction++) {
            Point next = point_step(thawed, direction);
            if (bitmap_get(frozen, next) && can_move(board, dead, frozen, next)) {
                bitmap_put(frozen, next, false);
                pending[count++] = next;
            }
        }
    }
}

bool deadlock_find_frozen(const Board *board, const Bitmap *dead, Point pushed, Point *culprit)
{
    if (!(board_at(board, pushed) & SQUARE_BOX)) {
        return false;
    }
    size_t boxes = board_count(board, SQUARE_BOX);
    Point *cluster = memory_allocate(boxes, sizeof *cluster);
    Point *pending = memory_allocate(boxes, sizeof *pending);
    Bitmap frozen = bitmap_create(board->size);
    size_t count = gather_cluster(board, pushed, cluster, &frozen);
    for (size_t i = 0; i < count; i++) {
        thaw(board, dead, &frozen, cluster[i], pending);
    }
    bool found = false;
    for (size_t i = 0; i < count && !found; i++) {
        if (bitmap_get(&frozen, cluster[i]) && !(board_at(board, cluster[i]) & SQUARE_GOAL)) {
            *culprit = cluster[i];
            found = true;
        }
    }
    bitmap_free(&frozen);
    free(pending);
    free(cluster);
    return found;
}
