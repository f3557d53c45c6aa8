/* A level as it is played: the board, the moves so far, and whether one of them has lost it. */
#ifndef CLEW_MODES_SOKOBAN_PLAY_H
#define CLEW_MODES_SOKOBAN_PLAY_H

#include "clew/base/buffer.h"
#include "clew/sokoban/board.h"

typedef enum { JAM_NONE, JAM_DEAD_SQUARE, JAM_FROZEN } JamKind;

/* The first push that provably lost the level. */
typedef struct {
    JamKind kind;
    Point box;
    size_t moves_before;
} Jam;

typedef struct {
    Board board;
    Bitmap interior;
    Bitmap dead;
    Buffer lurd;
    int32_t pushes;
    int32_t boxes;
    int32_t boxes_on_goals;
    Jam jam;
} Play;

/* Takes over the board. play_free() also accepts a zeroed Play. */
Play play_create(Board board);
void play_free(Play *play);

StepKind play_step(Play *play, Direction direction);
void play_rewind(Play *play);

/* The board before the first move. The caller frees it. */
Board play_origin(const Play *play);

static inline bool play_is_won(const Play *play)
{
    return play->boxes_on_goals == play->boxes;
}

#endif
