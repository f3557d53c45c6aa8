/* One line of config.ini, taken apart. Reading and editing the file both rest on this. */
#ifndef CLEW_STORE_INI_H
#define CLEW_STORE_INI_H

#include "clew/base/buffer.h"

typedef enum { INI_NOTHING, INI_SECTION, INI_SETTING } IniKind;

/* Each Text points into the line. */
typedef struct {
    IniKind kind;
    Text name;         /* of the section or the setting */
    Text value;        /* without its quotes */
    Text written;      /* the value as it stands there, with them */
    const char *fault; /* NULL for a sound line */
} IniLine;

IniLine ini_parse(Text line);

/* Makes *key a setting's full name, in lower case. One with a dot is already full. */
void ini_full_key(Text section, Text name, Buffer *key);

/* Adds a value, in quotes where it needs them. False where no way of writing it reads back. */
bool ini_add_value(Buffer *line, Text value);

#endif
