/* A user's file, as its bytes are on the disk. */
#ifndef CLEW_BASE_SOURCE_H
#define CLEW_BASE_SOURCE_H

#include "clew/base/text.h"

typedef struct {
    const char *name;
    Text bytes;
} Source;

#endif
