/* Symmetric shadowcasting, after Albert Ford's description, with exact fractions for slopes.
 *
 * The view is four wedges, one around each direction. A wedge is swept a rank at a time, away from
 * the eye, and the light in it is a beam between two slopes, which walls narrow and split. */
#include "clew/maze/sight.h"

/* Tiles sideways for each tile ahead. `ahead` is positive. */
typedef struct {
    int64_t sideways;
    int64_t ahead;
} Slope;

typedef struct {
    Slope left;
    Slope right;
} Beam;

typedef struct {
    const Grid *grid;
    Point eye;
    int32_t radius;
    Direction facing;
    SightVisitor *visit;
    void *context;
} Wedge;

static Point tile_in_wedge(const Wedge *wedge, int32_t rank, int32_t offset)
{
    Point forward = point_step((Point){0, 0}, wedge->facing);
    Point right = point_step((Point){0, 0}, direction_turned(wedge->facing, 1));
    return (Point){wedge->eye.row + rank * forward.row + offset * right.row,
                   wedge->eye.col + rank * forward.col + offset * right.col};
}

/* The offset of the tile in which a slope crosses a rank. Between two tiles it takes the right. */
static int32_t offset_at(Slope slope, int32_t rank)
{
    /* Adding `rank` keeps the dividend positive, so that the division rounds down. */
    int64_t shifted = rank * (slope.sideways + slope.ahead);
    return (int32_t)((2 * shifted + slope.ahead) / (2 * slope.ahead)) - rank;
}

static Slope mirrored(Slope slope)
{
    return (Slope){-slope.sideways, slope.ahead};
}

static Slope left_edge(int32_t rank, int32_t offset)
{
    return (Slope){2 * (int64_t)offset - 1, 2 * (int64_t)rank};
}

/* Floor counts as seen only where the beam falls on its centre. That makes sight symmetric. */
static bool holds_centre(Beam beam, int32_t rank, int32_t offset)
{
    return offset * beam.left.ahead >= rank * beam.left.sideways &&
           offset * beam.right.ahead <= rank * beam.right.sideways;
}

/* Half a tile is added to the radius, so that the circle has no lone tile at each pole. */
static bool within_radius(int64_t radius, int64_t rank, int64_t offset)
{
    return rank * rank + offset * offset <= radius * radius + radius;
}

static void sweep(const Wedge *wedge, int32_t rank, Beam beam)
{
    if (rank > wedge->radius) {
        return;
    }
    int32_t first = offset_at(beam.left, rank);
    int32_t last = -offset_at(mirrored(beam.right), rank);
    bool after_floor = false;
    for (int32_t offset = first; offset <= last; offset++) {
        Point tile = tile_in_wedge(wedge, rank, offset);
        bool is_floor = bitmap_get(wedge->grid, tile);
        if ((!is_floor || holds_centre(beam, rank, offset)) &&
            within_radius(wedge->radius, rank, offset) && size_contains(wedge->grid->size, tile)) {
            wedge->visit(wedge->context, tile);
        }
        if (is_floor && !after_floor && offset > first) {
            beam.left = left_edge(rank, offset);
        } else if (!is_floor && after_floor) {
            sweep(wedge, rank + 1, (Beam){beam.left, left_edge(rank, offset)});
        }
        after_floor = is_floor;
    }
    if (after_floor) {
        sweep(wedge, rank + 1, beam);
    }
}

void sight_cast(const Grid *grid, Point eye, int32_t radius, SightVisitor *visit, void *context)
{
    visit(context, eye);
    for (Direction facing = DIRECTION_UP; facing <= DIRECTION_LEFT; facing++) {
        Wedge wedge = {grid, eye, radius, facing, visit, context};
        sweep(&wedge, 1, (Beam){.left = {-1, 1}, .right = {1, 1}});
    }
}
