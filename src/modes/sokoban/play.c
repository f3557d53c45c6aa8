#include "play.h"

#include "clew/sokoban/deadlock.h"

static int32_t count_on_goals(const Board *board)
{
    return (int32_t)board_count(board, SQUARE_BOX | SQUARE_GOAL);
}

Play play_create(Board board)
{
    return (Play){.board = board,
                  .interior = board_interior(&board),
                  .dead = deadlock_dead_squares(&board),
                  .boxes = (int32_t)board_count(&board, SQUARE_BOX),
                  .boxes_on_goals = count_on_goals(&board)};
}

void play_free(Play *play)
{
    board_free(&play->board);
    bitmap_free(&play->interior);
    bitmap_free(&play->dead);
    buffer_free(&play->lurd);
}

static void look_for_jam(Play *play, Point from, Point to)
{
    Jam jam = {.box = to, .moves_before = play->lurd.size};
    if (play->jam.kind != JAM_NONE) {
        play->jam.box = point_equal(play->jam.box, from) ? to : play->jam.box;
    } else if (bitmap_get(&play->dead, to)) {
        jam.kind = JAM_DEAD_SQUARE;
        play->jam = jam;
    } else if (deadlock_find_frozen(&play->board, &play->dead, to, &jam.box)) {
        jam.kind = JAM_FROZEN;
        play->jam = jam;
    }
}

static int32_t goals_at(const Play *play, Point point)
{
    return (board_at(&play->board, point) & SQUARE_GOAL) != 0;
}

StepKind play_step(Play *play, Direction direction)
{
    StepKind kind = board_step(&play->board, direction);
    if (kind == STEP_PUSH) {
        Point from = play->board.player;
        Point to = point_step(from, direction);
        play->pushes++;
        play->boxes_on_goals += goals_at(play, to) - goals_at(play, from);
        look_for_jam(play, from, to);
    }
    if (kind != STEP_BLOCKED) {
        buffer_add_byte(&play->lurd, lurd_letter(direction, kind));
    }
    return kind;
}

static void take_all_back(Board *board, Text lurd)
{
    for (size_t i = lurd.size; i > 0; i--) {
        Direction direction;
        StepKind kind = lurd_read(lurd.data[i - 1], &direction);
        board_step_back(board, direction, kind);
    }
}

void play_rewind(Play *play)
{
    take_all_back(&play->board, buffer_text(&play->lurd));
    buffer_truncate(&play->lurd, 0);
    play->pushes = 0;
    play->boxes_on_goals = count_on_goals(&play->board);
    play->jam = (Jam){0};
}

Board play_origin(const Play *play)
{
    Board origin = board_copy(&play->board);
    take_all_back(&origin, buffer_text(&play->lurd));
    return origin;
}
