#include "clew/base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static void (*prepare_for_exit)(void);

void memory_on_exhaustion(void (*prepare)(void))
{
    prepare_for_exit = prepare;
}

static _Noreturn void out_of_memory(void)
{
    if (prepare_for_exit != NULL) {
        prepare_for_exit();
    }
    fputs("clew: out of memory\n", stderr);
    exit(2);
}

void *memory_allocate(size_t count, size_t item_size)
{
    /* calloc may answer a request for nothing with NULL. */
    void *items = calloc(count > 0 ? count : 1, item_size);
    if (items == NULL) {
        out_of_memory();
    }
    return items;
}

void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    if (items != NULL && needed <= *capacity) {
        return items;
    }
    size_t grown = *capacity + *capacity / 2 + 16;
    if (grown < needed) {
        grown = needed;
    }
    void *moved = grown <= SIZE_MAX / item_size ? realloc(items, grown * item_size) : NULL;
    if (moved == NULL) {
        out_of_memory();
    }
    *capacity = grown;
    return moved;
}
