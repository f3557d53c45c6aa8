/* `make picture`: plays each mode for a moment, and prints what the terminals show as SVG. */
#include <stdio.h>
#include <stdlib.h>

#include "clew/base/memory.h"
#include "support/way_out.h"
#include "tools/portrait.h"

#define MAZE_OPTIONS "--rows", "27", "--cols", "29", "--algo", "wilson", "--seed", "9"

/* One large window, and beside it two rows of two small ones. */
enum { LARGE_ROWS = 30, LARGE_COLS = 58, SMALL_ROWS = 13, SMALL_COLS = 42, GAP = 16 };
enum { STEP_MS = 100, KEY_MS = 900 };

typedef struct {
    const char *title;
    const char *arguments[10];
    const char *keys;  /* each is given time to play out */
    const char *until; /* the picture is taken when this shows */
} Sitting;

static const Sitting small_sittings[] = {
    {"clew campaign", {"campaign", "--level", "2"}, "DS ", "Level 2"},
    {"clew descent", {"descent", "--seed", "3"}, "xxx ", "Hearts"},
    {"clew sokoban", {"sokoban", "--level", "36"}, " ", "Solvable"},
    {"clew snake", {"snake", "--watch", "--rival", "hard", "--seed", "2"}, "+++", "Length 15"},
};

static bool finish(Terminal *term, bool well)
{
    if (!well) {
        terminal_print(term);
    }
    return terminal_finish(term) && well;
}

/* Walks nearly half of the way out, then asks for the rest. */
static bool draw_maze(void)
{
    Terminal *term = terminal_start(
        (Launch){.arguments = WORDS(MAZE_OPTIONS), .rows = LARGE_ROWS, .cols = LARGE_COLS});
    Path way = way_out_of(WORDS("generate", MAZE_OPTIONS));
    bool well = way.length > 0 && terminal_wait_text(term, "Moves 0");
    for (size_t i = 0; i < way.length * 9 / 20; i++) {
        terminal_send_arrow(term, path_step(&way, i));
        terminal_pass_time(term, STEP_MS);
    }
    path_free(&way);
    terminal_send(term, " ");
    well = well && terminal_wait_text(term, "to go");
    terminal_pass_time(term, KEY_MS);
    portrait_add(term, 0, 0, "clew maze");
    return finish(term, well);
}

static bool draw_small(const Sitting *sitting, int left, int top)
{
    Terminal *term = terminal_start(
        (Launch){.arguments = sitting->arguments, .rows = SMALL_ROWS, .cols = SMALL_COLS});
    bool well = terminal_wait_ready(term);
    for (const char *key = sitting->keys; *key != '\0'; key++) {
        terminal_send_bytes(term, (Text){key, 1});
        terminal_pass_time(term, KEY_MS);
    }
    well = well && terminal_wait_text(term, sitting->until);
    portrait_add(term, left, top, sitting->title);
    return finish(term, well);
}

int main(void)
{
    int first_left = portrait_width(LARGE_COLS) + GAP;
    int across = portrait_width(SMALL_COLS) + GAP;
    int down = portrait_height(SMALL_ROWS) + GAP;
    portrait_begin(first_left + 2 * across - GAP, portrait_height(LARGE_ROWS),
                   "clew in five terminals: a maze with the player's trail and the hint, the "
                   "campaign, the descent, Sokoban and Snake");
    bool well = draw_maze();
    for (int i = 0; well && i < (int)COUNT_OF(small_sittings); i++) {
        well = draw_small(&small_sittings[i], first_left + i % 2 * across, i / 2 * down);
    }
    portrait_end();
    return well ? EXIT_SUCCESS : EXIT_FAILURE;
}
