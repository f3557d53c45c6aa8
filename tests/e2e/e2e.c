#include "e2e/e2e.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "clew/base/memory.h"

typedef struct Run {
    Terminal *term; /* NULL for a run without one */
    Transcript transcript;
    struct Run *earlier;
} Run;

typedef struct {
    Scratch *home;
    Run *latest;
} Fixture;

int e2e_set_up(void **state)
{
    Fixture *fixture = memory_allocate(1, sizeof *fixture);
    fixture->home = scratch_create();
    *state = fixture;
    return 0;
}

int e2e_tear_down(void **state)
{
    Fixture *fixture = *state;
    int result = 0;
    while (fixture->latest != NULL) {
        Run *ended = fixture->latest;
        fixture->latest = ended->earlier;
        if (ended->term != NULL && !terminal_finish(ended->term)) {
            result = -1;
        }
        launch_transcript_free(&ended->transcript);
        free(ended);
    }
    scratch_remove(fixture->home);
    free(fixture);
    return result;
}

Scratch *e2e_home(void **state)
{
    Fixture *fixture = *state;
    return fixture->home;
}

static Run *add_run(void **state, Launch *launch)
{
    Fixture *fixture = *state;
    Run *added = memory_allocate(1, sizeof *added);
    added->earlier = fixture->latest;
    fixture->latest = added;
    if (launch->home == NULL) {
        launch->home = fixture->home;
    }
    return added;
}

Terminal *play_with(void **state, Launch launch)
{
    Run *added = add_run(state, &launch);
    added->term = terminal_start(launch);
    terminal_wait_ready(added->term);
    return added->term;
}

const Transcript *run_with(void **state, Launch launch, const char *input)
{
    Run *added = add_run(state, &launch);
    added->transcript = launch_run(launch, text_of(input));
    if (added->transcript.status >= LAUNCH_SANITIZER_STATUS) {
        fputs(added->transcript.errors.data, stderr);
        fail_msg("The program failed with status %d", added->transcript.status);
    }
    return &added->transcript;
}

void press(Terminal *term, const char *keys)
{
    terminal_send(term, keys);
}

void e2e_check(Terminal *term, bool holds, const char *how, const char *what, const char *file,
               int line)
{
    if (!holds) {
        fprintf(stderr, "Expected %s:\n%s\n", how, what);
        terminal_print(term);
        _fail(file, line);
    }
}

void e2e_click_text(Terminal *term, const char *text, const char *file, int line)
{
    int row = 0;
    int col = 0;
    bool shown = terminal_wait_text(term, text) && terminal_find(term, text, &row, &col);
    e2e_check(term, shown, "to click on", text, file, line);
    terminal_click(term, row, col);
}

void e2e_assert_contains(const char *string, const char *part, const char *file, int line)
{
    if (strstr(string, part) == NULL) {
        fprintf(stderr, "Expected \"%s\" in:\n%s\n", part, string);
        _fail(file, line);
    }
}
