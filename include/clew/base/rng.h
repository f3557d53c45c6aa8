/* Random numbers: SplitMix64 (Steele, Lea and Flood, 2014). It uses integers only, so a seed
 * gives the same game everywhere. Nothing here may change: published seeds depend on it.
 *
 * Never draw twice in one expression or argument list: C leaves the order to the compiler. */
#ifndef CLEW_BASE_RNG_H
#define CLEW_BASE_RNG_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} Rng;

static inline uint64_t rng_next(Rng *rng)
{
    rng->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t mixed = rng->state;
    mixed = (mixed ^ (mixed >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ (mixed >> 27)) * UINT64_C(0x94d049bb133111eb);
    return mixed ^ (mixed >> 31);
}

/* One seed has many streams, so that drawing more from one never shifts another. */
static inline Rng rng_stream(uint64_t seed, uint64_t stream)
{
    Rng scrambler = {seed};
    scrambler.state = rng_next(&scrambler) ^ stream;
    return (Rng){rng_next(&scrambler)};
}

/* A number from 0 to bound - 1. Scaling needs no division; its bias is below bound / 2^32. */
static inline uint32_t rng_below(Rng *rng, uint32_t bound)
{
    return (uint32_t)(((rng_next(rng) >> 32) * bound) >> 32);
}

/* A number from low to high, both included. */
static inline int32_t rng_between(Rng *rng, int32_t low, int32_t high)
{
    return low + (int32_t)rng_below(rng, (uint32_t)(high - low + 1));
}

#endif
