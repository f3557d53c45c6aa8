#include "board.h"

#include "clew/base/memory.h"
#include "clew/maze/maze.h"

Board snake_board_create(Size size)
{
    Board board = {size, memory_allocate(size_area(size), sizeof(uint8_t))};
    for (Point at = {0}; at.row < size.rows; at.row++) {
        for (at.col = 0; at.col < size.cols; at.col++) {
            board_put(&board, at, board_on_edge(&board, at) ? GROUND_WALL : GROUND_FLOOR);
        }
    }
    return board;
}

void snake_board_free(Board *board)
{
    free(board->ground);
    *board = (Board){0};
}

static Bitmap open_tiles(const Board *board)
{
    Bitmap open = bitmap_create(board->size);
    for (Point at = {0}; at.row < board->size.rows; at.row++) {
        for (at.col = 0; at.col < board->size.cols; at.col++) {
            bitmap_put(&open, at, board_is_open(board, at));
        }
    }
    return open;
}

/* Removing a dead end can make one only of its single neighbour, so no queue is needed. */
static void remove_dead_end(Bitmap *open, Point at)
{
    for (DirectionSet exits; direction_set_count(exits = grid_exits(open, at)) <= 1;) {
        bitmap_put(open, at, false);
        if (exits == 0) {
            return;
        }
        at = point_step(at, direction_set_first(exits));
    }
}

/* Moves the tiles that are connected to `first` from *open to `area`, and returns their number. */
static size_t take_area(Bitmap *open, Point first, Point *area)
{
    size_t count = 0;
    area[count++] = first;
    bitmap_put(open, first, false);
    for (size_t i = 0; i < count; i++) {
        for (Direction way = DIRECTION_UP; way <= DIRECTION_LEFT; way++) {
            Point next = point_step(area[i], way);
            if (bitmap_get(open, next)) {
                bitmap_put(open, next, false);
                area[count++] = next;
            }
        }
    }
    return count;
}

Bitmap snake_board_pasture(const Board *board)
{
    Bitmap open = open_tiles(board);
    for (Point at = {0}; bitmap_next(&open, &at); at.col++) {
        remove_dead_end(&open, at);
    }

    Bitmap pasture = bitmap_create(board->size);
    Point *area = memory_allocate(size_area(board->size), sizeof *area);
    size_t largest = 0;
    for (Point at = {0}; bitmap_next(&open, &at);) {
        size_t count = take_area(&open, at, area);
        if (count > largest) {
            largest = count;
            bitmap_clear(&pasture);
            for (size_t i = 0; i < count; i++) {
                bitmap_put(&pasture, area[i], true);
            }
        }
    }
    free(area);
    bitmap_free(&open);
    return pasture;
}
