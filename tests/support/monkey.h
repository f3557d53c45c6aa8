/* Random keys, clicks and resizes. The events follow from the seed; their timing does not. */
#ifndef TESTS_SUPPORT_MONKEY_H
#define TESTS_SUPPORT_MONKEY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The menu and each mode; NULL after the last. */
const char *monkey_target_name(size_t target);

/* Starts the game again, on the same files, whenever it ends, and now and then besides, since a
 * monkey soon wanders off. Returns false, and prints why, after a crash, a hang, a leak or an
 * error. */
bool monkey_play(size_t target, uint64_t seed, size_t events);

#endif
