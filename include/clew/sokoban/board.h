/* A Sokoban position, and the rules that change it. */
#ifndef CLEW_SOKOBAN_BOARD_H
#define CLEW_SOKOBAN_BOARD_H

#include "clew/base/bitmap.h"
#include "clew/base/text.h"

enum { BOARD_MAX_SIDE = 128 };

/* What a square holds, as a set of bits. A wall has no other bit. */
typedef uint8_t Square;
enum { SQUARE_FLOOR = 0, SQUARE_WALL = 1, SQUARE_GOAL = 2, SQUARE_BOX = 4 };

/* The player stands on a square with no wall or box. Whatever the player can never get to is
 * decoration, and may hold anything. */
typedef struct {
    Size size;
    Square *squares; /* row by row */
    Point player;
} Board;

typedef enum { STEP_BLOCKED, STEP_WALK, STEP_PUSH } StepKind;

typedef struct {
    size_t moves; /* pushes included */
    size_t pushes;
} StepCount;

/* All floor. The caller frees it with board_free(), which also accepts a zeroed Board. */
Board board_create(Size size);
Board board_copy(const Board *board);
void board_free(Board *board);

/* Beyond the edge everything is wall. */
static inline Square board_at(const Board *board, Point point)
{
    return size_contains(board->size, point) ? board->squares[size_index(board->size, point)]
                                             : SQUARE_WALL;
}

/* The point must be on the board. */
static inline void board_put(Board *board, Point point, Square square)
{
    board->squares[size_index(board->size, point)] = square;
}

/* How many squares have all of these bits. */
size_t board_count(const Board *board, Square bits);

/* True where every box is on a goal. */
bool board_is_solved(const Board *board);

/* The squares that the player could walk to if there were no boxes. The caller frees it. */
Bitmap board_interior(const Board *board);

/* Walks one square, pushing a box if there is one. A blocked step changes nothing. */
StepKind board_step(Board *board, Direction direction);

/* Takes back the last step, which board_step() answered with `kind`. */
void board_step_back(Board *board, Direction direction, StepKind kind);

/* LURD notation has a letter for each step: "lurd" walk, and "LURD" push. */
char lurd_letter(Direction direction, StepKind kind);

/* Returns STEP_BLOCKED for any other character. */
StepKind lurd_read(char letter, Direction *direction);

/* Plays the letters, and counts those played. Stops and returns false before one that is not
 * LURD, is blocked, or has the wrong case. */
bool board_replay(Board *board, Text lurd, StepCount *count);

#endif
