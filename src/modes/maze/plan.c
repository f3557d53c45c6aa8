/* Running, clicking, following the hint, and finding one's way in the fog. */
#include "clew/base/memory.h"
#include "maze_game.h"

enum {
    ERRAND_TILE_LIMIT = 200000, /* searched before giving up, so that a click is always quick */
    FAIR_CLICK_STEPS = 24,      /* a click that walks further has solved the maze for the player */
};

typedef struct {
    Point at;
    uint32_t parent;
    Direction step; /* from the parent */
} Visit;

static bool is_known(const MazeGame *game, Point tile)
{
    return !game->fog || bitmap_get(&game->seen, tile);
}

static bool borders_the_unknown(const MazeGame *game, Point tile)
{
    for (Direction side = DIRECTION_UP; side <= DIRECTION_LEFT; side++) {
        Point next = point_step(tile, side);
        if (size_contains(game->maze.grid.size, next) && !is_known(game, next)) {
            return true;
        }
    }
    return false;
}

static bool is_wanted(const MazeGame *game, const Plan *plan, Point tile)
{
    if (plan->kind == PLAN_CLICK) {
        return point_equal(tile, plan->target);
    }
    bool is_exit = maze_is_goal(&game->maze, tile);
    return plan->kind == PLAN_TRAVEL ? is_exit : !is_exit && borders_the_unknown(game, tile);
}

/* Searches breadth first, over known floor, for the nearest tile that the plan wants. */
static void find_errand(MazeGame *game, const Plan *plan)
{
    Bitmap reached = bitmap_create(game->maze.grid.size);
    size_t capacity = 0;
    Visit *visits = memory_reserve(NULL, &capacity, 1, sizeof *visits);
    visits[0] = (Visit){.at = game->player};
    bitmap_put(&reached, game->player, true);
    uint32_t count = 1;
    game->errand.length = 0;
    for (uint32_t index = 0; index < count && count < ERRAND_TILE_LIMIT; index++) {
        Point at = visits[index].at;
        if (index > 0 && is_wanted(game, plan, at)) {
            for (uint32_t back = index; back > 0; back = visits[back].parent) {
                path_push(&game->errand, visits[back].step);
            }
            break;
        }
        for (Direction step = DIRECTION_UP; step <= DIRECTION_LEFT; step++) {
            Point next = point_step(at, step);
            if (bitmap_get(&game->maze.grid, next) && is_known(game, next) &&
                !bitmap_get(&reached, next) && !maze_is_goal(&game->maze, at)) {
                bitmap_put(&reached, next, true);
                visits = memory_reserve(visits, &capacity, count + 1, sizeof *visits);
                visits[count++] = (Visit){next, index, step};
            }
        }
    }
    free(visits);
    bitmap_free(&reached);
}

static bool take_errand_step(MazeGame *game, Direction *step)
{
    if (game->errand.length == 0) {
        return false;
    }
    *step = path_step(&game->errand, --game->errand.length);
    return true;
}

static bool walk_to_target(MazeGame *game, Plan *plan, Direction *step)
{
    if (plan->taken == 0) {
        find_errand(game, plan);
        plan->assists = !game->fog && game->errand.length > FAIR_CLICK_STEPS;
        if (plan->kind == PLAN_TRAVEL && game->errand.length == 0) {
            game->remark = "You have not seen a way to the exit yet.";
        }
    }
    return take_errand_step(game, step);
}

static bool explore(MazeGame *game, const Plan *plan, Direction *step)
{
    bool exit_seen = false;
    for (size_t i = 0; i < game->maze.goal_count; i++) {
        exit_seen |= is_known(game, game->maze.goals[i]);
    }
    if (plan->taken > 0 && exit_seen && !game->exit_was_seen) {
        game->remark = "The exit is in sight.";
        return false;
    }
    game->exit_was_seen = exit_seen;
    find_errand(game, plan);
    if (game->errand.length == 0) {
        game->remark = "There is nothing left to explore.";
    }
    return take_errand_step(game, step);
}

static bool run(const MazeGame *game, Plan *plan, Direction *step)
{
    const Grid *grid = &game->maze.grid;
    if (plan->taken == 0) {
        plan->target = game->player; /* to stop after one round of a ring */
        *step = plan->direction;
        return true;
    }
    Direction back = direction_opposite(plan->direction);
    DirectionSet exits = grid_exits(grid, game->player);
    DirectionSet onward = exits & ~direction_bit(back);
    bool crossing_a_room = (onward & direction_bit(plan->direction)) &&
                           exits == grid_exits(grid, point_step(game->player, back));
    if (direction_set_count(onward) == 1) {
        plan->direction = direction_set_first(onward);
    } else if (!crossing_a_room) {
        return false;
    }
    *step = plan->direction;
    return !point_equal(game->player, plan->target);
}

PlanState maze_game_plan(void *state, Plan *plan, Action *action)
{
    MazeGame *game = state;
    if (game->demo.stage == DEMO_CARVING || game->demo.stage == DEMO_SEARCHING) {
        *action = (Action){.kind = ACTION_TICK};
        return PLAN_ACTS;
    }
    *action = (Action){.kind = ACTION_STEP};
    bool acts = false;
    switch (plan->kind) {
    case PLAN_FOLLOW:
    case PLAN_BOT:
        if (game->thread.doubtful) {
            return PLAN_THINKING;
        }
        acts = thread_next_step(&game->thread, &action->direction);
        break;
    case PLAN_RUN:
        acts = run(game, plan, &action->direction);
        break;
    case PLAN_CLICK:
    case PLAN_TRAVEL:
        acts = walk_to_target(game, plan, &action->direction);
        break;
    case PLAN_EXPLORE:
        acts = game->fog && explore(game, plan, &action->direction);
        break;
    case PLAN_NONE:
        break;
    }
    return acts ? PLAN_ACTS : PLAN_DONE;
}
