/* Allocation that does not return on failure, so that callers need no error path for it. */
#ifndef CLEW_BASE_MEMORY_H
#define CLEW_BASE_MEMORY_H

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

enum { MEBIBYTE = 1 << 20 };

/* Returns `count` zeroed items, or ends the program with a message and status 2.
 * The caller frees them with free(). */
void *memory_allocate(size_t count, size_t item_size);

/* Names what must be done before that message can be seen. */
void memory_on_exhaustion(void (*prepare)(void));

/* Returns `items`, perhaps moved, with room for at least `needed`, and updates *capacity.
 * New items are not zeroed. */
void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t item_size);

#endif
