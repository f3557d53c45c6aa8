/* config.ini as people type it: "key = value" lines under optional [sections].
 * What the keys mean is the caller's business. */
#ifndef CLEW_STORE_CONFIG_H
#define CLEW_STORE_CONFIG_H

#include "clew/base/buffer.h"

/* Receives a key in lower case, as "section.key" under a section (which may also be written out
 * so), and its value without quotes or comment. Returns false, with a message, to reject it. */
typedef bool ConfigVisitor(void *context, const char *key, const char *value, Error *error);

/* Visits every setting. For each bad line it adds "path:line: cause" and a newline to
 * *complaints, and carries on. No file is no settings. */
void config_read(const char *path, ConfigVisitor *visit, void *context, Buffer *complaints);

/* Changes or adds one setting, and keeps every other line and every comment as it is. */
bool config_write(const char *path, const char *key, const char *value, Error *error);

#endif
