#include "hint.h"

#include <string.h>

#include "clew/base/memory.h"
#include "clew/base/rng.h"
#include "route.h"

enum {
    SLICE_BUDGET = SOLVER_BUDGET_PER_MILLISECOND,
    /* A short try for the fewest pushes comes first: on a small level it succeeds, and such a
     * solution makes more sense to follow than the first that turns up. */
    FEWEST_BUDGET = 200 * SLICE_BUDGET,
    WHOLE_BUDGET = 10000 * SLICE_BUDGET,
    MEMORY_LIMIT = 256 << 20,
    MOST_FAILED_RETREATS = 2,
};

/* Facts */

static uint64_t hash_square(const Board *board, Point point)
{
    return rng_next(&(Rng){size_index(board->size, point)});
}

static uint64_t hash_boxes(const Board *board)
{
    uint64_t hash = 0;
    for (Point point = {0, 0}; point.row < board->size.rows; point.row++) {
        for (point.col = 0; point.col < board->size.cols; point.col++) {
            hash ^= board_at(board, point) & SQUARE_BOX ? hash_square(board, point) : 0;
        }
    }
    return hash;
}

/* What the push that has just been made, or is about to be taken back, does to the hash. */
static uint64_t hash_push(const Board *board, Direction push)
{
    return hash_square(board, board->player) ^ hash_square(board, point_step(board->player, push));
}

static void add_fact(Hint *hint, Fact fact)
{
    hint->facts = memory_reserve(hint->facts, &hint->capacity, hint->count + 1, sizeof(Fact));
    hint->facts[hint->count++] = fact;
}

/* Of several solutions the shortest is taken, so following them can never go round in a circle. */
static Fact recall(const Hint *hint, const Board *board, uint64_t boxes)
{
    Fact best = {0};
    for (size_t i = 0; i < hint->count; i++) {
        Fact fact = hint->facts[i];
        bool is_better = fact.verdict > best.verdict ||
                         (fact.verdict == best.verdict && fact.pushes_left < best.pushes_left);
        if (fact.boxes == boxes && is_better && route_walk(board, fact.player, NULL)) {
            best = fact;
        }
    }
    return best;
}

static void learn_solution(Hint *hint, SolverResult result)
{
    Board *board = &hint->question;
    Fact fact = {.boxes = hash_boxes(board),
                 .verdict = VERDICT_SOLVABLE,
                 .pushes_left = (int32_t)result.steps.pushes};
    for (size_t i = 0; i < result.lurd.size; i++) {
        fact.player = board->player;
        lurd_read(result.lurd.data[i], &fact.push);
        if (board_step(board, fact.push) == STEP_PUSH) {
            add_fact(hint, fact);
            fact.boxes ^= hash_push(board, fact.push);
            fact.pushes_left--;
        }
    }
}

/* Advice */

/* `board` is the play's as it was after `moves` moves. */
static Fact judge(const Hint *hint, const Play *play, const Board *board, uint64_t boxes,
                  size_t moves)
{
    bool is_jammed = play->jam.kind != JAM_NONE && moves > play->jam.moves_before;
    return is_jammed ? (Fact){.verdict = VERDICT_LOST} : recall(hint, board, boxes);
}

/* Takes back pushes until the position is solvable, or has yet to be searched. */
static void retreat(const Hint *hint, const Play *play, Board *board, uint64_t boxes,
                    Advice *advice)
{
    int32_t failures = 0;
    advice->retreat = RETREAT_NONE;
    for (size_t moves = play->lurd.size; moves-- > 0;) {
        Direction step;
        StepKind kind = lurd_read(play->lurd.data[moves], &step);
        boxes ^= kind == STEP_PUSH ? hash_push(board, step) : 0;
        board_step_back(board, step, kind);
        if (kind != STEP_PUSH) {
            continue;
        }
        Verdict verdict = judge(hint, play, board, boxes, moves).verdict;
        if (verdict == VERDICT_SOLVABLE) {
            advice->retreat = RETREAT_FOUND;
            advice->undos = play->lurd.size - moves;
            return;
        }
        if (verdict == VERDICT_UNKNOWN && failures < MOST_FAILED_RETREATS) {
            advice->retreat = RETREAT_LOOKING;
            return;
        }
        failures += verdict == VERDICT_GAVE_UP;
        advice->retreat = verdict == VERDICT_LOST ? RETREAT_NONE : RETREAT_UNKNOWN;
    }
}

/* *board, a copy of the play's, is left as the position to search next, if there is one. */
static Advice advise(const Hint *hint, const Play *play, Board *board)
{
    uint64_t boxes = hash_boxes(board);
    Advice advice = {.fact = judge(hint, play, board, boxes, play->lurd.size)};
    if (advice.fact.verdict == VERDICT_LOST) {
        retreat(hint, play, board, boxes, &advice);
    }
    return advice;
}

Advice hint_advice(const Hint *hint, const Play *play)
{
    Board board = board_copy(&play->board);
    Advice advice = advise(hint, play, &board);
    board_free(&board);
    return advice;
}

/* Searching */

static void begin_search(Hint *hint, bool fewest)
{
    solver_free(hint->solver);
    hint->wants_fewest = fewest;
    hint->solver = solver_begin(
        &hint->question, (SolverOptions){.fewest_pushes = fewest, .memory_limit = MEMORY_LIMIT});
}

static void advance_search(Hint *hint)
{
    SolverStatus status = solver_advance(hint->solver, SLICE_BUDGET);
    SolverResult result = solver_result(hint->solver);
    uint64_t budget = hint->wants_fewest ? FEWEST_BUDGET : WHOLE_BUDGET;
    if (status == SOLVER_SEARCHING && result.budget_spent < budget) {
        return;
    }
    if (status == SOLVER_SOLVED) {
        learn_solution(hint, result);
    } else if (status == SOLVER_UNSOLVABLE || !hint->wants_fewest) {
        add_fact(hint,
                 (Fact){.boxes = hash_boxes(&hint->question),
                        .player = hint->question.player,
                        .verdict = status == SOLVER_UNSOLVABLE ? VERDICT_LOST : VERDICT_GAVE_UP});
    } else {
        begin_search(hint, false);
        return;
    }
    hint_rest(hint);
}

static bool is_being_searched(const Hint *hint, const Board *board)
{
    return hint->solver != NULL &&
           memcmp(board->squares, hint->question.squares, size_area(board->size)) == 0 &&
           route_walk(board, hint->question.player, NULL);
}

bool hint_work(Hint *hint, const Play *play)
{
    Board board = board_copy(&play->board);
    Advice advice = advise(hint, play, &board);
    bool has_question = advice.fact.verdict == VERDICT_UNKNOWN ||
                        (advice.fact.verdict == VERDICT_LOST && advice.retreat == RETREAT_LOOKING);
    if (!has_question) {
        hint_rest(hint);
    } else if (is_being_searched(hint, &board)) {
        advance_search(hint);
    } else {
        hint_rest(hint);
        hint->question = board_copy(&board);
        begin_search(hint, true);
    }
    board_free(&board);
    return has_question;
}

void hint_rest(Hint *hint)
{
    solver_free(hint->solver);
    hint->solver = NULL;
    board_free(&hint->question);
}

void hint_free(Hint *hint)
{
    hint_rest(hint);
    free(hint->facts);
    *hint = (Hint){0};
}

int32_t hint_percent(const Hint *hint)
{
    if (hint->solver == NULL || hint->wants_fewest) {
        return 0;
    }
    return (int32_t)(solver_result(hint->solver).budget_spent * 100 / WHOLE_BUDGET);
}
