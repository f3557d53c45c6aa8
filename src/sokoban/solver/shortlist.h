/* Keeps the best few of a stream of moves, in order. */
#ifndef CLEW_SOKOBAN_SOLVER_SHORTLIST_H
#define CLEW_SOKOBAN_SOLVER_SHORTLIST_H

#include "warehouse.h"

enum { SHORTLIST_LONGEST = 24 };

typedef struct {
    uint64_t key; /* the lowest is the best */
    Move move;
} Candidate;

typedef struct {
    size_t capacity; /* from 1 to SHORTLIST_LONGEST */
    size_t count;
    Candidate best[SHORTLIST_LONGEST];
} Shortlist;

/* A total order: the move breaks ties. */
static inline bool candidate_beats(const Candidate *one, const Candidate *other)
{
    if (one->key != other->key) {
        return one->key < other->key;
    }
    if (one->move.from != other->move.from) {
        return one->move.from < other->move.from;
    }
    return one->move.to != other->move.to ? one->move.to < other->move.to
                                          : one->move.player < other->move.player;
}

static inline void shortlist_add(Shortlist *list, Candidate candidate)
{
    if (list->count == list->capacity) {
        if (!candidate_beats(&candidate, &list->best[list->count - 1])) {
            return;
        }
        list->count--;
    }
    size_t place = list->count++;
    for (; place > 0 && candidate_beats(&candidate, &list->best[place - 1]); place--) {
        list->best[place] = list->best[place - 1];
    }
    list->best[place] = candidate;
}

#endif
