#include "e2e/kept.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>

#include "clew/game/replay.h"
#include "clew/modes/modes.h"

Terminal *kept_walk(Terminal *term, int steps)
{
    expect_text(term, "Moves 0 ");
    terminal_send_bytes(term, (Text){SMALL_MAZE_WAY, (size_t)steps});
    char counter[32];
    snprintf(counter, sizeof counter, "Moves %d ", steps);
    expect_text(term, steps < (int)strlen(SMALL_MAZE_WAY) ? counter : "You escaped");
    return term;
}

void kept_quit(Terminal *term)
{
    press(term, CONTROL_C);
    expect_exit(term, 0);
}

void kept_finish(void **state, const char *name)
{
    kept_quit(kept_walk(play(state, SMALL_MAZE, "--name", name), (int)strlen(SMALL_MAZE_WAY)));
}

int kept_moves(void **state, const char *mode)
{
    Buffer name = {0};
    Buffer save = {0};
    buffer_printf(&name, LAUNCH_DATA_FOLDER "/saves/%s.save", mode);
    Session session;
    Error error;
    int moves = -1;
    if (scratch_read(scratch_path(e2e_home(state), name.data), &save) &&
        session_load(&session, all_modes, buffer_text(&save), &error)) {
        moves = result_of(&session).moves;
        session_free(&session);
    }
    buffer_free(&name);
    buffer_free(&save);
    return moves;
}

typedef struct {
    void **state;
    const char *mode;
    int moves;
} Wanted;

static bool is_saved(Terminal *term, const void *context)
{
    (void)term;
    const Wanted *wanted = context;
    return kept_moves(wanted->state, wanted->mode) >= wanted->moves;
}

void kept_expect_saved(void **state, Terminal *term, const char *mode, int moves)
{
    expect_that(term, terminal_wait(term, is_saved, &(Wanted){state, mode, moves}));
}

size_t kept_find(void **state, const char *pattern, const char **first)
{
    Scratch *home = e2e_home(state);
    glob_t found;
    if (glob(scratch_path(home, pattern), 0, NULL, &found) != 0) {
        return 0;
    }
    if (first != NULL) {
        *first = scratch_path(home, found.gl_pathv[0] + strlen(scratch_path(home, "")) + 1);
    }
    size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}
