/* Bounds a write to the terminal. When the far end stalls, curses would block until the link
 * dies, which can take minutes; meanwhile nothing would be saved and no signal heeded. */
#ifndef CLEW_TERM_WATCHDOG_H
#define CLEW_TERM_WATCHDOG_H

#include <stdbool.h>
#include <stdint.h>

/* If `milliseconds` pass before watchdog_stop(), what is written to `descriptor`, a duplicate of
 * standard output, goes to /dev/null instead. */
void watchdog_start(int descriptor, int32_t milliseconds);

/* Connects the descriptor again. Returns false where output was lost. */
bool watchdog_stop(void);

#endif
