#include "clew/base/bitmap.h"

#include <string.h>

#include "clew/base/memory.h"

enum { SPARE_ROWS = 2 };

static size_t used_bytes(const Bitmap *bitmap)
{
    return (size_t)bitmap->size.rows * bitmap->row_words * sizeof(uint64_t);
}

Bitmap bitmap_create(Size size)
{
    size_t row_words = (size_t)size.cols / 64 + 1;
    size_t rows = (size_t)size.rows + SPARE_ROWS + SPARE_ROWS;
    uint64_t *block = memory_allocate(rows * row_words, sizeof *block);
    return (Bitmap){size, row_words, block + SPARE_ROWS * row_words};
}

void bitmap_free(Bitmap *bitmap)
{
    if (bitmap->words != NULL) {
        free(bitmap->words - SPARE_ROWS * bitmap->row_words);
    }
    *bitmap = (Bitmap){0};
}

void bitmap_clear(Bitmap *bitmap)
{
    memset(bitmap->words, 0, used_bytes(bitmap));
}

bool bitmap_next(const Bitmap *bitmap, Point *point)
{
    for (Point at = *point; at.row < bitmap->size.rows; at = (Point){at.row + 1, 0}) {
        const uint64_t *row = bitmap_row(bitmap, at.row);
        while (at.col < bitmap->size.cols) {
            uint64_t rest = row[at.col / 64] >> (at.col % 64);
            if (rest & 1) {
                *point = at;
                return true;
            }
            at.col += rest == 0 ? 64 - at.col % 64 : 1;
        }
    }
    return false;
}
