/* Prints a hall for levels/descent/halls: `descent_hall_tool SEED`.
 *
 * It moves blocks of marble one at a time, and keeps each change that leaves the puzzle no worse.
 * A hall is the better, the more turns its solution needs beyond a straight walk. */
#include <stdio.h>

#include "modes/descent/flood.h"
#include "modes/descent/hall.h"

enum {
    ROWS = 11,
    COLS = 14,
    CHANGES = 4000,
    FEWEST_BLOCKS = 16,
    MOST_BLOCKS = 24,
    MOST_TURNS = 32, /* a longer solution is more than a player can be asked to see */
};

/* The hall stands inside a rim, as it does on a floor. */
static const Rect inside = {{2, 2}, {ROWS - 2, COLS - 2}};

typedef struct {
    Chart chart;
    Point gate;
    Point way_out;
} Draft;

static Draft empty_hall(Rng *rng)
{
    Draft draft;
    chart_fill(&draft.chart, (Size){ROWS + 2, COLS + 2}, TERRAIN_MARBLE);
    for (Point tile = {0, 0}; tile.row < ROWS; tile = chart_next(&draft.chart, tile)) {
        if (rect_contains(inside, tile)) {
            chart_put(&draft.chart, tile, TERRAIN_HALL);
        }
    }
    draft.gate = (Point){2 * rng_between(rng, 1, ROWS / 2), 1};
    draft.way_out = (Point){rng_between(rng, 3, ROWS - 2), COLS};
    chart_put(&draft.chart, draft.gate, TERRAIN_GATE);
    chart_put(&draft.chart, draft.way_out, TERRAIN_STAIRS);
    return draft;
}

static int32_t merit(const Draft *draft)
{
    const Chart *chart = &draft->chart;
    Point post = point_step(draft->way_out, DIRECTION_LEFT);
    int32_t blocks = 0;
    for (Point tile = {0, 0}; tile.row < ROWS; tile = chart_next(chart, tile)) {
        blocks += rect_contains(inside, tile) && !chart_is(chart, tile, TERRAINS_HALL);
    }
    Flood walk;
    flood_fill(&walk, chart, (Spread){.from = draft->gate, .over = TERRAINS_HALL});
    bool all_joined = walk.count == size_area(inside.size) - (size_t)blocks + 1;
    if (!all_joined || blocks > MOST_BLOCKS || flood_steps(&walk, post) == FLOOD_FAR) {
        return INT32_MIN;
    }
    if (blocks < FEWEST_BLOCKS) {
        return blocks - CHART_AREA;
    }
    Hunt hunt = {.hero = draft->gate};
    hunt_add(&hunt, MONSTER_MINOTAUR, post);
    int32_t move;
    int32_t turns = hall_solve(&hunt, chart, &move);
    return turns > 0 && turns <= MOST_TURNS ? turns - flood_steps(&walk, post) : 0;
}

static void toggle(Draft *draft, Rng *rng)
{
    Point tile = inside.origin;
    tile.row += rng_between(rng, 0, inside.size.rows - 1);
    tile.col += rng_between(rng, 0, inside.size.cols - 1);
    chart_put(&draft->chart, tile,
              chart_is(&draft->chart, tile, TERRAINS_HALL) ? TERRAIN_MARBLE : TERRAIN_HALL);
}

int main(int argc, char **argv)
{
    Rng rng;
    if (argc != 2 || !text_to_unsigned(text_of(argv[1]), &rng.state)) {
        fputs("usage: descent_hall_tool SEED\n", stderr);
        return 2;
    }
    Draft best = empty_hall(&rng);
    int32_t best_merit = merit(&best);
    for (int32_t i = 0; i < CHANGES; i++) {
        Draft draft = best;
        for (int32_t count = rng_between(&rng, 1, 2); count > 0; count--) {
            toggle(&draft, &rng);
        }
        int32_t draft_merit = merit(&draft);
        if (draft_merit >= best_merit) {
            best = draft;
            best_merit = draft_merit;
        }
    }
    for (int32_t row = 1; row <= ROWS; row++) {
        for (int32_t col = 1; col <= COLS; col++) {
            putchar(terrain_kinds[chart_terrain(&best.chart, (Point){row, col})].symbol);
        }
        putchar('\n');
    }
    fprintf(stderr, "%d turns more than a straight walk\n", best_merit - 1);
    return 0;
}
