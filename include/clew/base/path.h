/* A list of steps, four to a byte: a walk through a large maze has tens of millions. */
#ifndef CLEW_BASE_PATH_H
#define CLEW_BASE_PATH_H

#include "clew/base/geometry.h"

/* A zeroed Path is empty. */
typedef struct {
    size_t length;
    size_t capacity; /* in bytes */
    uint8_t *packed;
} Path;

void path_free(Path *path);
void path_push(Path *path, Direction step);

/* Steps that this adds are undefined until path_set() gives them a value. */
void path_resize(Path *path, size_t length);

static inline Direction path_step(const Path *path, size_t index)
{
    return (Direction)(path->packed[index / 4] >> (index % 4 * 2) & 3);
}

static inline void path_set(Path *path, size_t index, Direction step)
{
    size_t shift = index % 4 * 2;
    uint8_t *byte = &path->packed[index / 4];
    *byte = (uint8_t)((*byte & ~(3U << shift)) | (unsigned)step << shift);
}

#endif
