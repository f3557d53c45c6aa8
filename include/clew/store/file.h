/* Whole files, read within a limit and replaced atomically. Errors name the path. */
#ifndef CLEW_STORE_FILE_H
#define CLEW_STORE_FILE_H

#include "clew/base/buffer.h"
#include "clew/base/work_meter.h"

/* Reads a user's file, or standard input for "-". Refuses a folder, a binary file and anything
 * over `limit` bytes as soon as that shows. The caller frees *bytes either way. */
bool file_read(const char *path, size_t limit, WorkMeter *meter, Buffer *bytes, Error *error);

/* What to call that file in a message. */
const char *file_display_name(const char *path);

/* Leaves either the old content or all of the new, whatever fails. Creates missing folders, and
 * keeps a link and the permissions. */
bool file_replace(const char *path, Text content, Error *error);

#endif
