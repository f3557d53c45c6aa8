/* The files under levels/, built into the program so that it runs alone from anywhere. */
#ifndef CLEW_BASE_ASSETS_H
#define CLEW_BASE_ASSETS_H

#include "clew/base/text.h"

typedef struct {
    const char *name; /* the path below levels/, such as "campaign/01.txt" */
    Text text;
} Asset;

/* Sorted by name, and ended by an entry without one. The build generates it. */
extern const Asset asset_table[];

/* The index-th file whose name begins with `prefix`, or NULL after the last. */
const Asset *asset_find(const char *prefix, size_t index);
size_t asset_count(const char *prefix);

#endif
