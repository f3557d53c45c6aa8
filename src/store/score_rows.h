/* The text of the scores file. */
#ifndef CLEW_STORE_SCORE_ROWS_H
#define CLEW_STORE_SCORE_ROWS_H

#include "clew/store/scores.h"

void score_rows_add_header(Buffer *file);
void score_rows_add(Buffer *file, const Result *result);

/* Fails where the text, of which the first line is enough, is from a newer clew. */
bool score_rows_check_version(Text text, Error *error);

/* Fills empty *scores, in order. Of rows with one id the last counts. *unused receives the number
 * of lines that gave no result. */
bool score_rows_parse(Text text, Scores *scores, size_t *unused, Error *error);

/* Orders by mode, then table. */
int score_rows_compare_tables(const Result *a, const Result *b);

#endif
