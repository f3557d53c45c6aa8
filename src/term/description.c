#include "description.h"

#include <unistd.h>

#include <curses.h>
#include <term.h>

#include "clew/base/memory.h"

/* Asking is better than trying newterm(), which leaks when it fails. */
static bool is_known(const char *type)
{
    int why_not;
    if (type == NULL || type[0] == '\0' || setupterm(type, STDOUT_FILENO, &why_not) != OK) {
        return false;
    }
    del_curterm(cur_term);
    return true;
}

const char *description_choose(const char *named)
{
    const char *const types[] = {named, "xterm-256color", "xterm", "vt100"};
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        if (is_known(types[i])) {
            return types[i];
        }
    }
    return NULL;
}
