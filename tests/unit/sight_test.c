#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "clew/base/memory.h"
#include "clew/base/rng.h"
#include "clew/maze/sight.h"

enum { SIDE = 13, RADIUS = 6, FIELDS = 12 };

static void mark(void *context, Point tile)
{
    Bitmap *seen = context;
    assert_true(size_contains(seen->size, tile));
    bitmap_put(seen, tile, true);
}

static Bitmap view_from(const Grid *grid, Point eye, int32_t radius)
{
    Bitmap seen = bitmap_create(grid->size);
    sight_cast(grid, eye, radius, mark, &seen);
    return seen;
}

/* '@' is the eye. In view are '#' walls and '.' floor; hidden are 'x' walls and ' ' floor. */
static void expect_view(const char *const *rows, size_t count, int32_t radius)
{
    Grid grid = bitmap_create((Size){(int32_t)count, (int32_t)strlen(rows[0])});
    Point eye = {0, 0};
    for (Point at = {0, 0}; at.row < grid.size.rows; at.row++) {
        for (at.col = 0; at.col < grid.size.cols; at.col++) {
            bitmap_put(&grid, at, strchr("#x", rows[at.row][at.col]) == NULL);
            eye = rows[at.row][at.col] == '@' ? at : eye;
        }
    }
    Bitmap seen = view_from(&grid, eye, radius);
    for (Point at = {0, 0}; at.row < grid.size.rows; at.row++) {
        for (at.col = 0; at.col < grid.size.cols; at.col++) {
            assert_int_equal(bitmap_get(&seen, at), strchr("@#.", rows[at.row][at.col]) != NULL);
        }
    }
    bitmap_free(&seen);
    bitmap_free(&grid);
}

static void open_ground_shows_a_circle(void **state)
{
    (void)state;
    const char *const rows[] = {"         ", "   ...   ", "  .....  ", " ....... ", " ...@... ",
                                " ....... ", "  .....  ", "   ...   ", "         "};
    expect_view(rows, COUNT_OF(rows), 3);
}

static void a_corridor_shows_its_walls_but_not_round_the_bend(void **state)
{
    (void)state;
    const char *const rows[] = {"#######", "#@....#", "##### #", "x     x", "xxxxxxx"};
    expect_view(rows, COUNT_OF(rows), 9);
}

static void radius_zero_shows_the_eye_alone(void **state)
{
    (void)state;
    const char *const rows[] = {"x x", " @ ", "x x"};
    expect_view(rows, COUNT_OF(rows), 0);
}

static Grid pillared_field(uint64_t seed)
{
    Rng rng = {seed};
    Grid grid = bitmap_create((Size){SIDE, SIDE});
    for (Point at = {0, 0}; at.row < SIDE; at.row++) {
        for (at.col = 0; at.col < SIDE; at.col++) {
            bitmap_put(&grid, at, rng_below(&rng, 2 + (uint32_t)seed % 5) != 0);
        }
    }
    return grid;
}

/* Whether a line of sight is stopped at a rank: it crosses a wall there, or the seam of two. */
static bool stopped_at(const Grid *grid, Point from, Point to, int32_t rank, int32_t ranks,
                       int32_t lean)
{
    int32_t row = (2 * (from.row * ranks + (to.row - from.row) * rank) + ranks - lean) / 2 / ranks;
    int32_t col = (2 * (from.col * ranks + (to.col - from.col) * rank) + ranks - lean) / 2 / ranks;
    return !bitmap_get(grid, (Point){row, col});
}

/* The slow way: one ray from centre to centre, which may graze walls on one side only. */
static bool ray_reaches(const Grid *grid, Point from, Point to)
{
    int32_t ranks = int_max(abs(to.row - from.row), abs(to.col - from.col));
    bool stopped[2] = {false, false};
    for (int32_t rank = 1; rank < ranks; rank++) {
        for (int32_t lean = 0; lean < 2; lean++) {
            stopped[lean] |= stopped_at(grid, from, to, rank, ranks, lean);
        }
    }
    return !stopped[0] || !stopped[1];
}

static void floor_is_seen_just_where_a_ray_reaches_it_either_way(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < FIELDS; seed++) {
        Grid grid = pillared_field(seed);
        for (Point eye = {0, 0}; bitmap_next(&grid, &eye); eye.col++) {
            Bitmap seen = view_from(&grid, eye, RADIUS);
            for (Point at = {0, 0}; bitmap_next(&grid, &at); at.col++) {
                Point away = {at.row - eye.row, at.col - eye.col};
                bool near = away.row * away.row + away.col * away.col <= RADIUS * (RADIUS + 1);
                assert_int_equal(bitmap_get(&seen, at), near && ray_reaches(&grid, eye, at));
                assert_int_equal(bitmap_get(&seen, at), near && ray_reaches(&grid, at, eye));
            }
            bitmap_free(&seen);
        }
        bitmap_free(&grid);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(open_ground_shows_a_circle),
        cmocka_unit_test(a_corridor_shows_its_walls_but_not_round_the_bend),
        cmocka_unit_test(radius_zero_shows_the_eye_alone),
        cmocka_unit_test(floor_is_seen_just_where_a_ray_reaches_it_either_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
