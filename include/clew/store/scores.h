/* The score tables. Other users may write them too, so all that is read is untrusted. */
#ifndef CLEW_STORE_SCORES_H
#define CLEW_STORE_SCORES_H

#include "clew/game/replay.h"
#include "clew/store/places.h"

/* The places that a table keeps, and as many again for its assisted runs. */
enum { SCORES_TABLE_DEPTH = 1000 };

/* Sorted by mode, then table, then result_compare(). A zeroed Scores is empty. */
typedef struct {
    Result *results;
    size_t count;
    size_t capacity;
} Scores;

/* No file is no scores. The caller frees *scores either way. */
bool scores_load(const Places *places, Scores *scores, Error *error);
void scores_free(Scores *scores);

/* Adds a result, in place of any with its id: a run is stored the moment that it ends, and again
 * once it has a name. *scores receives the tables as they are then; the caller frees it either
 * way. */
bool scores_add(const Places *places, const Result *result, Scores *scores, Error *error);

/* The run of results that make one table, which points into *scores. */
typedef struct {
    const Result *results;
    size_t count;
} ScoreTable;
ScoreTable scores_table(const Scores *scores, const char *mode, const char *table);

/* Steps to the next table, or from a zeroed one to the first. False after the last. */
bool scores_next_table(const Scores *scores, ScoreTable *table);

/* The place of a table's row, from 1. Assisted runs are counted apart. */
size_t score_table_place(ScoreTable table, size_t row);

#endif
