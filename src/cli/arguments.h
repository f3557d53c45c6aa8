/* The command line, parsed. */
#ifndef CLEW_CLI_ARGUMENTS_H
#define CLEW_CLI_ARGUMENTS_H

#include "clew/ui/ui.h"

typedef struct {
    const char *operand; /* the file, or the mode for `scores`; NULL for none */
    Setup setup;         /* its seed is there whether or not it was given */

    /* generate; --format is NULL unless given */
    const char *format;
    bool solution;

    /* solve; --solver is NULL unless given */
    const char *solver;
    bool all;
    uint64_t limit;
    int64_t time_limit_ms;
    bool has_limit;
    bool has_time_limit;
    bool optimal;

    Request request; /* the flags that concern the screen */

    bool help;
    bool version;
    bool json;
    bool verify;
    bool export_solutions;
} Arguments;

#endif
