/* A tile as one number: the place of its bit in a Bitmap. A step is then one addition, and the
 * Bitmap's spare bits stand in for bounds checks. The engine's inner loops all work on spots. */
#ifndef CLEW_MAZE_SPOT_H
#define CLEW_MAZE_SPOT_H

#include "clew/base/bitmap.h"
#include "clew/base/memory.h"

/* Counted from the spare row above row 0. The largest maze has fewer than 2^29. */
typedef uint32_t Spot;

enum {
    WORD_BITS = 64,
    DIRECTION_SETS = 1 << DIRECTION_COUNT,
    CELL_PITCH = 2, /* tiles from one cell of a lattice to the next */
};

/* The bits of a word that are odd columns. */
#define ODD_COLUMNS UINT64_C(0xAAAAAAAAAAAAAAAA)

/* A zeroed Pile is empty. */
typedef struct {
    uint32_t *items;
    size_t count;
    size_t capacity;
} Pile;

/* Inner loops make room for a whole run of steps first, and then push without looking. */
static inline void pile_make_room(Pile *pile, size_t more)
{
    pile->items =
        memory_reserve(pile->items, &pile->capacity, pile->count + more, sizeof *pile->items);
}

/* Writes the item always, and keeps it only if `wanted` is 1 rather than 0: no branch. */
static inline void pile_push_if(Pile *pile, uint32_t item, unsigned wanted)
{
    pile->items[pile->count] = item;
    pile->count += wanted;
}

static inline uint32_t pile_pop(Pile *pile)
{
    return pile->items[--pile->count];
}

static inline void pile_swap(Pile *a, Pile *b)
{
    Pile kept = *a;
    *a = *b;
    *b = kept;
}

/* A view of a Bitmap, small enough to live in registers. Bitmaps of one size share their spots. */
typedef struct {
    uint64_t *words;
    Spot row_step;
} Plane;

static inline Plane plane_of(const Bitmap *bitmap)
{
    return (Plane){bitmap->words - bitmap->row_words, (Spot)(bitmap->row_words * WORD_BITS)};
}

static inline Spot plane_spot(Plane plane, Point tile)
{
    return (Spot)(tile.row + 1) * plane.row_step + (Spot)tile.col;
}

static inline Point plane_point(Plane plane, Spot spot)
{
    return (Point){(int32_t)(spot / plane.row_step) - 1, (int32_t)(spot % plane.row_step)};
}

/* What a step adds to a spot. Up and left subtract, by wrapping round. */
static inline Spot plane_offset(Plane plane, Direction way)
{
    Spot distance = way == DIRECTION_UP || way == DIRECTION_DOWN ? plane.row_step : 1;
    return way == DIRECTION_UP || way == DIRECTION_LEFT ? 0 - distance : distance;
}

/* 0 or 1, to compute with. */
static inline unsigned plane_bit(Plane plane, Spot spot)
{
    return plane.words[spot / WORD_BITS] >> (spot % WORD_BITS) & 1;
}

static inline void plane_set(Plane plane, Spot spot)
{
    plane.words[spot / WORD_BITS] |= UINT64_C(1) << (spot % WORD_BITS);
}

static inline void plane_clear(Plane plane, Spot spot)
{
    plane.words[spot / WORD_BITS] &= ~(UINT64_C(1) << (spot % WORD_BITS));
}

/* The directions in which the bit `distance` tiles away is set. It takes no branch, because in
 * a maze each would be a coin toss, and a wrong guess costs more than all four look-ups. */
static inline DirectionSet plane_around(Plane plane, Spot spot, Spot distance)
{
    /* Rows are whole words, so the bits above and below have the same place in theirs. */
    const uint64_t *word = &plane.words[spot / WORD_BITS];
    size_t words_apart = (size_t)distance * (plane.row_step / WORD_BITS);
    unsigned above = *(word - words_apart) >> (spot % WORD_BITS) & 1;
    unsigned below = *(word + words_apart) >> (spot % WORD_BITS) & 1;
    return above << DIRECTION_UP | plane_bit(plane, spot + distance) << DIRECTION_RIGHT |
           below << DIRECTION_DOWN | plane_bit(plane, spot - distance) << DIRECTION_LEFT;
}

#endif
