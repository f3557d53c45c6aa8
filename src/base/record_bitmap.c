/* A bitmap's stored form: the number of rows that have a bit set, then a line for each, with its
 * row number and a digit for every six columns. Clear columns at the end are left out. */
#include "clew/base/record.h"

enum { DIGIT_BITS = 6, DIGIT_MASK = 63, ZERO_DIGIT = '0' };

static size_t used_words(const Bitmap *bitmap, int32_t row)
{
    size_t count = bitmap->row_words;
    while (count > 0 && bitmap_row(bitmap, row)[count - 1] == 0) {
        count--;
    }
    return count;
}

static void write_row(Buffer *output, const uint64_t *words, size_t word_count)
{
    size_t digit_count = (word_count * 64 + DIGIT_BITS - 1) / DIGIT_BITS;
    char *digits = buffer_extend(output, digit_count);
    for (size_t i = 0; i < digit_count; i++) {
        size_t word = i * DIGIT_BITS / 64;
        size_t shift = i * DIGIT_BITS % 64;
        uint64_t bits = words[word] >> shift;
        if (shift + DIGIT_BITS > 64 && word + 1 < word_count) {
            bits |= words[word + 1] << (64 - shift);
        }
        digits[i] = (char)(ZERO_DIGIT + (bits & DIGIT_MASK));
    }
    while (output->data[output->size - 1] == ZERO_DIGIT) {
        buffer_truncate(output, output->size - 1);
    }
}

static bool read_row(Text digits, uint64_t *words, size_t cols)
{
    for (size_t i = 0; i < digits.size; i++) {
        uint64_t bits = (uint64_t)(digits.data[i] - ZERO_DIGIT);
        size_t col = i * DIGIT_BITS;
        if (bits > DIGIT_MASK || col >= cols || (cols - col < DIGIT_BITS && bits >> (cols - col))) {
            return false;
        }
        words[col / 64] |= bits << (col % 64);
        if (col % 64 + DIGIT_BITS > 64 && bits >> (64 - col % 64) != 0) {
            words[col / 64 + 1] |= bits >> (64 - col % 64);
        }
    }
    return true;
}

static void write_bitmap(Record *record, const char *key, const Bitmap *bitmap)
{
    int32_t count = 0;
    for (int32_t row = 0; row < bitmap->size.rows; row++) {
        count += used_words(bitmap, row) > 0;
    }
    record_int(record, key, &count, 0, bitmap->size.rows);
    for (int32_t row = 0; row < bitmap->size.rows; row++) {
        size_t word_count = used_words(bitmap, row);
        if (word_count > 0) {
            buffer_printf(record->output, "row %d ", row);
            write_row(record->output, bitmap_row(bitmap, row), word_count);
            buffer_add_byte(record->output, '\n');
        }
    }
}

void record_bitmap(Record *record, const char *key, Bitmap *bitmap, Size size)
{
    if (!record->reading) {
        write_bitmap(record, key, bitmap);
        return;
    }
    *bitmap = bitmap_create(size);
    int32_t count = 0;
    record_int(record, key, &count, 0, size.rows);
    for (int32_t i = 0; i < count && !record->failed; i++) {
        Text line = record_take(record, "row");
        int64_t row;
        if (!text_to_signed(text_take_until(&line, ' '), 0, size.rows - 1, &row) ||
            !read_row(line, bitmap_row(bitmap, (int32_t)row), (size_t)size.cols)) {
            record_fail(record, "a row of \"%s\" does not fit its size", key);
        }
    }
}
