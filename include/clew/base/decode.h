/* Turns a file's bytes into UTF-8, however it was saved. */
#ifndef CLEW_BASE_DECODE_H
#define CLEW_BASE_DECODE_H

#include "clew/base/buffer.h"

/* Accepts UTF-8 and UTF-16, with or without a mark, and reads anything else as Windows Latin-1.
 * *text points into `bytes` where they are UTF-8 already, else into *storage, which the caller
 * frees either way. Fails on a binary file. */
bool decode_text(Text bytes, Buffer *storage, Text *text, Error *error);

/* Whether the first bytes of a file show already that it is not text. */
bool decode_looks_binary(Text bytes);

#endif
