#include "clew/base/path.h"

#include <string.h>

#include "clew/base/memory.h"

void path_free(Path *path)
{
    free(path->packed);
    *path = (Path){0};
}

void path_resize(Path *path, size_t length)
{
    size_t old_capacity = path->capacity;
    path->packed = memory_reserve(path->packed, &path->capacity, length / 4 + 1, 1);
    /* path_set() reads the byte that it changes. */
    memset(path->packed + old_capacity, 0, path->capacity - old_capacity);
    path->length = length;
}

void path_push(Path *path, Direction step)
{
    path_resize(path, path->length + 1);
    path_set(path, path->length - 1, step);
}
