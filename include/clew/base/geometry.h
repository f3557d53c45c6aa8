/* Places, sizes and directions on a grid. Row 0, column 0 is the top left corner. */
#ifndef CLEW_BASE_GEOMETRY_H
#define CLEW_BASE_GEOMETRY_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

typedef struct {
    int32_t row;
    int32_t col;
} Point;

typedef struct {
    int32_t rows;
    int32_t cols;
} Size;

typedef struct {
    Point origin;
    Size size;
} Rect;

/* Clockwise, so that turning is arithmetic. */
typedef enum { DIRECTION_UP, DIRECTION_RIGHT, DIRECTION_DOWN, DIRECTION_LEFT } Direction;
enum { DIRECTION_COUNT = 4 };

/* A set of directions, a bit for each. */
typedef unsigned DirectionSet;

/* "up", "right", "down", "left". */
extern const char *const direction_names[DIRECTION_COUNT];

static inline int32_t int_min(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t int_max(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

/* Where the range is empty, `low` wins. */
static inline int32_t int_clamp(int32_t value, int32_t low, int32_t high)
{
    return int_max(low, int_min(value, high));
}

static inline Direction direction_turned(Direction direction, unsigned quarters_clockwise)
{
    return (Direction)((direction + quarters_clockwise) % DIRECTION_COUNT);
}

static inline Direction direction_opposite(Direction direction)
{
    return direction_turned(direction, 2);
}

static inline char direction_letter(Direction direction)
{
    return "URDL"[direction];
}

static inline DirectionSet direction_bit(Direction direction)
{
    return 1U << direction;
}

static inline int direction_set_count(DirectionSet set)
{
    return (int)((set & 1) + (set >> 1 & 1) + (set >> 2 & 1) + (set >> 3 & 1));
}

/* The first member, clockwise from up, of a set that is not empty. */
Direction direction_set_first(DirectionSet set);

static inline Point point_step(Point point, Direction direction)
{
    return (Point){point.row + (direction == DIRECTION_DOWN) - (direction == DIRECTION_UP),
                   point.col + (direction == DIRECTION_RIGHT) - (direction == DIRECTION_LEFT)};
}

static inline bool point_equal(Point a, Point b)
{
    return a.row == b.row && a.col == b.col;
}

/* The Manhattan distance. */
static inline int32_t point_distance(Point a, Point b)
{
    return abs(a.row - b.row) + abs(a.col - b.col);
}

static inline bool size_contains(Size size, Point point)
{
    return point.row >= 0 && point.row < size.rows && point.col >= 0 && point.col < size.cols;
}

static inline size_t size_area(Size size)
{
    return (size_t)size.rows * (size_t)size.cols;
}

/* Where a point is in an array that holds an area row by row. */
static inline size_t size_index(Size size, Point point)
{
    return (size_t)point.row * (size_t)size.cols + (size_t)point.col;
}

static inline bool rect_contains(Rect rect, Point point)
{
    return size_contains(rect.size,
                         (Point){point.row - rect.origin.row, point.col - rect.origin.col});
}

#endif
