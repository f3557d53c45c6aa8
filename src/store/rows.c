#include "rows.h"

#include "clew/base/record.h"

void rows_add_header(Buffer *file, const char *kind, int32_t version)
{
    Record record = record_writer(file);
    record_header(&record, kind, version);
}

bool rows_take_header(Text *text, const char *kind, int32_t version, Error *error)
{
    const char *mark = "\xEF\xBB\xBF"; /* which an editor may have added */
    *text = text_after(*text, text_starts_with(*text, mark) ? text_of(mark).size : 0);
    Record record = record_reader(*text, error);
    record_header(&record, kind, version);
    if (!record.failed) {
        *text = record.input;
    }
    return !record.failed || error->kind != ERROR_NEWER;
}

void rows_add_text(Buffer *file, Text text, const char *end)
{
    while (text.size > 0) {
        uint32_t character = text_take_character(&text);
        buffer_add_character(file, text_is_printable(character) ? character : '?');
    }
    buffer_add(file, text_of(end));
}

void rows_take_text(Text *row, char *target, size_t capacity)
{
    text_copy_printable(target, capacity, text_take_until(row, '\t'));
}

bool rows_take_number(Text *row, int64_t min, int64_t max, int64_t *value)
{
    return text_to_signed(text_take_until(row, '\t'), min, max, value);
}

bool rows_take_name(Text *row, const char *const *names, size_t count, size_t *index)
{
    *index = text_index(text_take_until(row, '\t'), names, count);
    return *index < count;
}
