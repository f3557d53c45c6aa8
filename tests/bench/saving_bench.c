/* What saving costs the player: how long a key waits for its frame while saves are under way, and
 * how long a move takes to reach the disk, which is the most that `kill -9` can lose. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "clew/term/clock.h"
#include "support/terminal.h"
#include "support/way_out.h"

enum { STEPS = 200, KEY_GAP_MS = 40, PROMISED_LAG_MS = 1000 };

typedef struct {
    const char *save;
    struct stat seen;
    int64_t pressed_ms[STEPS];
    int pressed;
    int saved;
    int64_t worst_wait_ms;
    int64_t worst_lag_ms;
} Watch;

/* The length of the journal, which is the number of steps. */
static int steps_in(const char *path)
{
    Buffer save = {0};
    scratch_read(path, &save);
    const char *line = strstr(buffer_text(&save).data, "\nactions ");
    int steps = line != NULL ? (int)strtol(line + strlen("\nactions "), NULL, 10) : 0;
    buffer_free(&save);
    return steps;
}

static void look_at_the_save(Watch *watch)
{
    struct stat now;
    if (stat(watch->save, &now) != 0 || now.st_size == watch->seen.st_size) {
        return;
    }
    watch->seen = now;
    int64_t lag_ms = clock_now_ms() - watch->pressed_ms[watch->saved];
    watch->worst_lag_ms = lag_ms > watch->worst_lag_ms ? lag_ms : watch->worst_lag_ms;
    watch->saved = int_min(steps_in(watch->save), STEPS - 1);
}

static bool take_a_step(Terminal *term, Direction direction, Watch *watch)
{
    int64_t pressed_ms = clock_now_ms();
    watch->pressed_ms[watch->pressed++] = pressed_ms;
    terminal_send_arrow(term, direction);
    char counter[32];
    snprintf(counter, sizeof counter, "Moves %d ", watch->pressed);
    bool shown = terminal_wait_text(term, counter);
    int64_t wait_ms = clock_now_ms() - pressed_ms;
    watch->worst_wait_ms = wait_ms > watch->worst_wait_ms ? wait_ms : watch->worst_wait_ms;
    do {
        terminal_read(term, 2);
        if (watch->saved < watch->pressed) {
            look_at_the_save(watch);
        }
    } while (clock_now_ms() < pressed_ms + KEY_GAP_MS);
    return shown;
}

static bool measure(const char *side)
{
    Path way = way_out_of(WORDS("generate", "-r", side, "-c", side, "-s", "1"));
    Scratch *home = scratch_create();
    Terminal *term = terminal_start(
        (Launch){.arguments = WORDS("-r", side, "-c", side, "-s", "1"), .home = home});
    Watch watch = {.save = scratch_path(home, LAUNCH_DATA_FOLDER "/saves/maze.save")};
    bool met = way.length > STEPS && terminal_wait_text(term, "Moves 0");
    for (size_t i = 0; met && i < STEPS; i++) {
        met = take_a_step(term, path_step(&way, i), &watch);
    }
    met = met && watch.saved > 0 && watch.worst_lag_ms <= PROMISED_LAG_MS;
    printf("  %sx%s, a save of %lld KiB: longest wait for a frame %lld ms, for the disk %lld ms "
           "(at most %d)%s\n",
           side, side, (long long)watch.seen.st_size / 1024, (long long)watch.worst_wait_ms,
           (long long)watch.worst_lag_ms, PROMISED_LAG_MS, met ? "" : "  MISSED");
    met = terminal_finish(term) && met;
    scratch_remove(home);
    path_free(&way);
    return met;
}

int main(void)
{
    printf("Saving during %d steps, %d ms apart\n", STEPS, KEY_GAP_MS);
    bool small = measure("201");
    bool large = measure("4001");
    return small && large ? EXIT_SUCCESS : EXIT_FAILURE;
}
