/* The form that scores and progress share: a line such as "clew scores 1", then a row on each
 * line, with tabs between its fields. Every row stands alone, so damage to one spares the rest. */
#ifndef CLEW_STORE_ROWS_H
#define CLEW_STORE_ROWS_H

#include "clew/base/buffer.h"

void rows_add_header(Buffer *file, const char *kind, int32_t version);

/* Takes the header off the text, where it has one. Fails only as ERROR_NEWER. */
bool rows_take_header(Text *text, const char *kind, int32_t version, Error *error);

/* Adds text in which nothing can pass for the end of a field or a row, and then `end`. */
void rows_add_text(Buffer *file, Text text, const char *end);

/* Each takes the next field. Those that check it return false where it is not as expected. */
void rows_take_text(Text *row, char *target, size_t capacity);
bool rows_take_number(Text *row, int64_t min, int64_t max, int64_t *value);
bool rows_take_name(Text *row, const char *const *names, size_t count, size_t *index);

#endif
