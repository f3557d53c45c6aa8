/* Finds the word that a mistyped one was meant to be. */
#ifndef CLEW_BASE_SUGGEST_H
#define CLEW_BASE_SUGGEST_H

#include "clew/base/error.h"
#include "clew/base/text.h"

typedef struct {
    Text typed;
    const char *nearest; /* NULL while nothing is near enough */
    size_t distance;
} Suggestion;

Suggestion suggestion_for(Text typed);

/* The candidate must outlive the suggestion. */
void suggestion_consider(Suggestion *suggestion, const char *candidate);

/* Adds "did you mean" to a message, with `prefix` before the word, if there is one.
 * Returns false. */
bool suggestion_add_to(const Suggestion *suggestion, const char *prefix, Error *error);

#endif
