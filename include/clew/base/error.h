/* A failure, described where it happens and reported where the user is. */
#ifndef CLEW_BASE_ERROR_H
#define CLEW_BASE_ERROR_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __GNUC__
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#else
#define PRINTF_LIKE(format_index)
#endif

typedef enum {
    ERROR_INPUT,      /* wrong usage, or a file that cannot be understood */
    ERROR_UNSOLVABLE, /* understood, but there is no way through */
    ERROR_MISSING,    /* no such file */
    ERROR_DAMAGED,    /* a replay, but cut short or changed */
    ERROR_NEWER,      /* written by a later clew */
    ERROR_SYSTEM,     /* the operating system refused */
} ErrorKind;

typedef struct {
    ErrorKind kind;
    size_t line; /* counted from 1; 0 where no line is to blame */
    char message[512];
} Error;

/* Both fill *error and return false, so that a function can end with `return error_set(...)`.
 * Control characters in the message are replaced: it may quote anything. */
bool error_set(Error *error, ErrorKind kind, const char *format, ...) PRINTF_LIKE(3);
bool error_at_line(Error *error, size_t line, const char *format, ...) PRINTF_LIKE(3);

/* Puts "file:line: " or "file: " before the message. Returns false. */
bool error_in_file(Error *error, const char *file);

/* Describes errno, as "path: cause". Returns false. */
bool error_from_errno(Error *error, const char *path);

#endif
