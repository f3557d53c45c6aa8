/* A bit for each tile of an area. */
#ifndef CLEW_BASE_BITMAP_H
#define CLEW_BASE_BITMAP_H

#include "clew/base/geometry.h"

/* Bit (col % 64) of word (col / 64) in a row is that column. Every row ends in at least one
 * spare bit, and spare rows lie above and below. The spares stay clear, so fast code can look
 * at any neighbour of any tile without checking bounds. */
typedef struct {
    Size size;
    size_t row_words;
    uint64_t *words; /* row 0 */
} Bitmap;

/* All clear. The caller frees it with bitmap_free(), which also accepts a zeroed Bitmap. */
Bitmap bitmap_create(Size size);
void bitmap_free(Bitmap *bitmap);
void bitmap_clear(Bitmap *bitmap);

/* Moves *point to the first set bit at or after it in reading order. False where there is none. */
bool bitmap_next(const Bitmap *bitmap, Point *point);

static inline uint64_t *bitmap_row(const Bitmap *bitmap, int32_t row)
{
    return bitmap->words + (size_t)row * bitmap->row_words;
}

/* False outside the area. */
static inline bool bitmap_get(const Bitmap *bitmap, Point point)
{
    return size_contains(bitmap->size, point) &&
           (bitmap_row(bitmap, point.row)[point.col / 64] >> (point.col % 64) & 1);
}

/* The point must be inside the area. */
static inline void bitmap_put(Bitmap *bitmap, Point point, bool value)
{
    uint64_t *word = &bitmap_row(bitmap, point.row)[point.col / 64];
    uint64_t bit = UINT64_C(1) << (point.col % 64);
    *word = value ? *word | bit : *word & ~bit;
}

#endif
