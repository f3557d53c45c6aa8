/* What the solver has used. It counts work, not time, so that it behaves alike everywhere. */
#ifndef CLEW_SOKOBAN_SOLVER_METER_H
#define CLEW_SOKOBAN_SOLVER_METER_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t work; /* in ticks of about a nanosecond; each loop charges for itself */
    size_t bytes;  /* held by pools, which are all that grows during a search */
    uint64_t positions;
} Meter;

#endif
