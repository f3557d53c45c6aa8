/* Which terminfo entry to draw by. */
#ifndef CLEW_TERM_DESCRIPTION_H
#define CLEW_TERM_DESCRIPTION_H

/* `named` if the host knows it, or else the best stand-in: servers often lack the newer terminals,
 * which all understand xterm's sequences. NULL where the host has none. `named` may be NULL. */
const char *description_choose(const char *named);

#endif
