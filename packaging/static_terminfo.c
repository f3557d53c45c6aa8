/* Linked into clew-static alone. ncurses knows only where the system that built it keeps terminal
 * descriptions, and this binary is meant for other systems. */
#include <stdbool.h>
#include <stdlib.h>

__attribute__((constructor)) static void search_the_usual_places(void)
{
    setenv("TERMINFO_DIRS",
           "/etc/terminfo:/lib/terminfo:/usr/share/terminfo:/usr/lib/terminfo:"
           "/usr/local/share/terminfo:/run/current-system/sw/share/terminfo",
           false);
}
