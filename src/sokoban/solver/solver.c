/* Breadth-first search over pushes. */
#include "clew/sokoban/solver.h"

#include <string.h>

#include "clew/base/buffer.h"
#include "clew/base/memory.h"
#include "clew/sokoban/deadlock.h"

enum { BUCKETS = 1 << 20, NO_WAY = 0xFF };

typedef struct {
    Board board;
    size_t parent;
    size_t next_in_bucket;
    Point stand; /* where the player stood for the push that led here */
    Direction direction;
} Node;

struct Solver {
    SolverResult result;
    Board start;
    Bitmap dead;
    Node *nodes; /* from 1 */
    size_t count, capacity, limit, next;
    size_t *buckets;
    uint8_t *ways;
    Point *queue;
    Buffer lurd;
};

/* Returns how many squares the player can walk to; ways[] is the last step to each. */
static size_t flood(Solver *solver, const Board *board)
{
    size_t count = 0;
    memset(solver->ways, NO_WAY, size_area(board->size));
    solver->ways[size_index(board->size, board->player)] = 0;
    solver->queue[count++] = board->player;
    for (size_t i = 0; i < count; i++) {
        for (unsigned direction = 0; direction < DIRECTION_COUNT; direction++) {
            Point next = point_step(solver->queue[i], direction);
            if (!(board_at(board, next) & (SQUARE_WALL | SQUARE_BOX)) &&
                solver->ways[size_index(board->size, next)] == NO_WAY) {
                solver->ways[size_index(board->size, next)] = (uint8_t)direction;
                solver->queue[count++] = next;
            }
        }
    }
    return count;
}

static void store(Solver *solver, Node node)
{
    size_t area = size_area(node.board.size);
    size_t *bucket =
        &solver->buckets[text_hash(TEXT_HASH_START, (Text){(char *)node.board.squares, area}) %
                         BUCKETS];
    for (size_t i = *bucket; i != 0; i = solver->nodes[i].next_in_bucket) {
        const Board *old = &solver->nodes[i].board;
        if (point_equal(old->player, node.board.player) &&
            memcmp(old->squares, node.board.squares, area) == 0) {
            return;
        }
    }
    node.board = board_copy(&node.board);
    node.next_in_bucket = *bucket;
    *bucket = ++solver->count;
    solver->nodes = memory_reserve(solver->nodes, &solver->capacity, *bucket + 1, sizeof node);
    solver->nodes[*bucket] = node;
}

static void finish(Solver *solver, size_t index)
{
    Buffer backwards = {0};
    for (const Node *node = &solver->nodes[index]; node->parent != 0;
         node = &solver->nodes[node->parent]) {
        const Board *before = &solver->nodes[node->parent].board;
        buffer_add_byte(&backwards, lurd_letter(node->direction, STEP_PUSH));
        flood(solver, before);
        for (Point at = node->stand; !point_equal(at, before->player);) {
            Direction way = solver->ways[size_index(before->size, at)];
            buffer_add_byte(&backwards, lurd_letter(way, STEP_WALK));
            at = point_step(at, direction_opposite(way));
        }
    }
    for (size_t i = backwards.size; i > 0; i--) {
        buffer_add_byte(&solver->lurd, backwards.data[i - 1]);
    }
    buffer_free(&backwards);
    solver->result.lurd = buffer_text(&solver->lurd);
    bool valid = board_replay(&solver->start, solver->result.lurd, &solver->result.steps) &&
                 board_is_solved(&solver->start);
    solver->result.status = valid ? SOLVER_SOLVED : SOLVER_GAVE_UP;
}

static void expand(Solver *solver, size_t index)
{
    Board board = board_copy(&solver->nodes[index].board);
    size_t count = flood(solver, &board);
    for (size_t i = 0; i < count * DIRECTION_COUNT; i++) {
        Point stand = board.player = solver->queue[i / DIRECTION_COUNT];
        Direction direction = i % DIRECTION_COUNT;
        StepKind kind = board_step(&board, direction);
        Point box = point_step(board.player, direction);
        if (kind == STEP_PUSH && !bitmap_get(&solver->dead, box) &&
            !deadlock_find_frozen(&board, &solver->dead, box, &box)) {
            store(solver, (Node){board, index, 0, stand, direction});
        }
        board_step_back(&board, direction, kind);
    }
    board_free(&board);
}

Solver *solver_begin(const Board *board, SolverOptions options)
{
    Solver *solver = memory_allocate(1, sizeof *solver);
    size_t area = size_area(board->size);
    size_t memory = options.memory_limit > 0 ? options.memory_limit : SOLVER_DEFAULT_MEMORY;
    solver->limit = memory / (area + 2 * sizeof(Node));
    solver->start = board_copy(board);
    solver->dead = deadlock_dead_squares(board);
    solver->buckets = memory_allocate(BUCKETS, sizeof *solver->buckets);
    solver->ways = memory_allocate(area, sizeof *solver->ways);
    solver->queue = memory_allocate(area, sizeof *solver->queue);
    solver->result.boxes = board_count(board, SQUARE_BOX);
    store(solver, (Node){.board = *board});
    return solver;
}

SolverStatus solver_advance(Solver *solver, uint64_t budget)
{
    SolverResult *result = &solver->result;
    uint64_t before = result->budget_spent;
    while (result->status == SOLVER_SEARCHING && result->budget_spent - before < budget) {
        result->budget_spent += 1 + size_area(solver->start.size) / 32;
        if (++solver->next > solver->count) {
            result->status = SOLVER_UNSOLVABLE;
        } else if (board_is_solved(&solver->nodes[solver->next].board)) {
            finish(solver, solver->next);
        } else if (solver->count > solver->limit) {
            result->status = SOLVER_GAVE_UP;
        } else {
            expand(solver, solver->next);
        }
    }
    result->positions = solver->count;
    return result->status;
}

SolverResult solver_result(const Solver *solver)
{
    return solver->result;
}

void solver_free(Solver *solver)
{
    if (solver == NULL) {
        return;
    }
    for (size_t i = 1; i <= solver->count; i++) {
        board_free(&solver->nodes[i].board);
    }
    board_free(&solver->start);
    bitmap_free(&solver->dead);
    buffer_free(&solver->lurd);
    free(solver->nodes);
    free(solver->buckets);
    free(solver->ways);
    free(solver->queue);
    free(solver);
}
