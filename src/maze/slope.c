/* A flood from the goals gives each tile its distance from the nearest. Neighbours differ by one
 * at most, so the distance modulo three tells uphill from downhill, and two bits hold it. */
#include "clew/maze/slope.h"

#include "clew/maze/spot.h"

/* A height is 1, 2 or 3, and 0 where the flood has not come. */
enum { FIRST_HEIGHT = 1, HEIGHTS = 3, LONGEST_RUN = 512 };

struct Slope {
    const Grid *grid;
    Bitmap low_bits; /* of the heights */
    Bitmap high_bits;
    Pile shore; /* tiles at one distance, still to flood from */
    Pile next;  /* tiles one step further */
    unsigned next_height;
};

/* What flooding one distance needs, small enough to live in registers. */
typedef struct {
    const uint64_t *floor;
    uint64_t *low_bits;
    uint64_t *high_bits;
    uint64_t low_mask; /* each bit of the height, repeated across a word */
    uint64_t high_mask;
} Wave;

static unsigned height_above(unsigned height)
{
    return height % HEIGHTS + 1;
}

static Wave next_wave(const Slope *slope)
{
    return (Wave){
        .floor = plane_of(slope->grid).words,
        .low_bits = plane_of(&slope->low_bits).words,
        .high_bits = plane_of(&slope->high_bits).words,
        .low_mask = slope->next_height & 1 ? UINT64_MAX : 0,
        .high_mask = slope->next_height & 2 ? UINT64_MAX : 0,
    };
}

/* Gives a tile its height if it is dry floor, without a branch. */
static inline void wet(Wave wave, Pile *next, Spot spot)
{
    size_t i = spot / WORD_BITS;
    uint64_t dry = wave.floor[i] & ~(wave.low_bits[i] | wave.high_bits[i]);
    uint64_t bit = dry & UINT64_C(1) << (spot % WORD_BITS);
    wave.low_bits[i] |= bit & wave.low_mask;
    wave.high_bits[i] |= bit & wave.high_mask;
    pile_push_if(next, spot, bit != 0);
}

Slope *slope_begin(const Grid *grid, const Point *goals, size_t goal_count)
{
    Slope *slope = memory_allocate(1, sizeof *slope);
    slope->grid = grid;
    slope->low_bits = bitmap_create(grid->size);
    slope->high_bits = bitmap_create(grid->size);
    slope->next_height = FIRST_HEIGHT;
    pile_make_room(&slope->next, goal_count);
    for (size_t i = 0; i < goal_count; i++) {
        if (size_contains(grid->size, goals[i])) {
            wet(next_wave(slope), &slope->next, plane_spot(plane_of(grid), goals[i]));
        }
    }
    return slope;
}

static void flood_from_shore(Slope *slope, size_t tiles)
{
    pile_make_room(&slope->next, tiles * DIRECTION_COUNT);
    Wave wave = next_wave(slope);
    Spot row_step = plane_of(slope->grid).row_step;
    Pile shore = slope->shore;
    Pile next = slope->next;
    for (; tiles > 0; tiles--) {
        Spot spot = pile_pop(&shore);
        wet(wave, &next, spot - row_step);
        wet(wave, &next, spot + 1);
        wet(wave, &next, spot + row_step);
        wet(wave, &next, spot - 1);
    }
    slope->shore = shore;
    slope->next = next;
}

static bool is_complete(const Slope *slope)
{
    return slope->shore.count == 0 && slope->next.count == 0;
}

bool slope_advance(Slope *slope, size_t budget)
{
    while (budget > 0 && !is_complete(slope)) {
        if (slope->shore.count == 0) {
            pile_swap(&slope->shore, &slope->next);
            slope->next_height = height_above(slope->next_height);
        }
        size_t tiles = budget < LONGEST_RUN ? budget : LONGEST_RUN;
        tiles = tiles < slope->shore.count ? tiles : slope->shore.count;
        flood_from_shore(slope, tiles);
        budget -= tiles;
    }
    return is_complete(slope);
}

static unsigned height_at(const Slope *slope, Point tile)
{
    return (unsigned)bitmap_get(&slope->high_bits, tile) << 1 |
           (unsigned)bitmap_get(&slope->low_bits, tile);
}

bool slope_reaches(const Slope *slope, Point tile)
{
    return height_at(slope, tile) != 0;
}

DirectionSet slope_downhill(const Slope *slope, Point tile)
{
    unsigned height = height_at(slope, tile);
    if (height == 0) {
        return 0;
    }
    /* The heights go round, so the one below is the one two above. */
    unsigned below = height_above(height_above(height));
    Plane low_bits = plane_of(&slope->low_bits);
    Spot spot = plane_spot(low_bits, tile);
    DirectionSet low = plane_around(low_bits, spot, 1);
    DirectionSet high = plane_around(plane_of(&slope->high_bits), spot, 1);
    return (below & 1 ? low : ~low) & (below & 2 ? high : ~high);
}

void slope_free(Slope *slope)
{
    if (slope != NULL) {
        bitmap_free(&slope->low_bits);
        bitmap_free(&slope->high_bits);
        free(slope->shore.items);
        free(slope->next.items);
        free(slope);
    }
}
