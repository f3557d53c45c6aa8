/* Sound from the real program, with scripts in place of the player. */
#include "e2e/kept.h"

#include <string.h>

#include "clew/base/memory.h"
#include "clew/term/clock.h"
#include "support/pitch.h"
#include "support/stand_in.h"

#define MARKS_ITS_START ": >started; "

/* Every other step to the right is an effect: it pushes the box onto a goal. */
#define GOALS_AND_GAPS     \
    "##################\n" \
    "#@$. . . . . .   #\n" \
    "# $ $ $ $ $      #\n" \
    "#                #\n" \
    "##################\n"

static void set_player(void **state, const char *command)
{
    Buffer config = {0};
    buffer_printf(&config, "sound.player = %s\n", command);
    scratch_write(e2e_home(state), LAUNCH_CONFIG_FILE, buffer_text(&config));
    buffer_free(&config);
}

static void use_stand_in(void **state, const char *commands)
{
    set_player(state, stand_in_write(e2e_home(state), "player", commands));
}

static bool has_started(Terminal *term, const void *state)
{
    (void)term;
    return kept_find((void **)state, "started", NULL) > 0;
}

static bool has_rung(Terminal *term, const void *times)
{
    return terminal_state(term).bells >= *(const size_t *)times;
}

static void expect_bells(Terminal *term, size_t times)
{
    expect_that(term, terminal_wait(term, has_rung, &times));
}

typedef struct {
    Scratch *home;
    int milliseconds;
} Listener;

/* What has been captured, from the first sound on. */
static Text heard(Scratch *home, Buffer *stream)
{
    Text all = stand_in_heard(home, stream);
    return all.size < PITCH_WAV_HEADER_BYTES
               ? text_of("")
               : pitch_skip_silence(text_after(all, PITCH_WAV_HEADER_BYTES));
}

static bool has_heard_enough(Terminal *term, const void *context)
{
    (void)term;
    const Listener *listener = context;
    Buffer stream = {0};
    size_t bytes = heard(listener->home, &stream).size;
    buffer_free(&stream);
    return bytes >= (size_t)listener->milliseconds * PITCH_BYTES_A_SECOND / 1000;
}

typedef struct {
    int from_ms;
    int length_ms;
    int note;
} Note;

/* Notes below `lowest` are accompaniment. */
static void expect_notes(void **state, Terminal *term, const Note *notes, size_t count, int lowest)
{
    Listener listener = {e2e_home(state), notes[count - 1].from_ms + notes[count - 1].length_ms};
    expect_that(term, terminal_wait(term, has_heard_enough, &listener));
    Buffer stream = {0};
    Text sound = heard(listener.home, &stream);
    for (size_t i = 0; i < count; i++) {
        Text excerpt = pitch_excerpt(sound, notes[i].from_ms, notes[i].length_ms);
        assert_int_equal(pitch_strongest(excerpt, lowest), notes[i].note);
    }
    buffer_free(&stream);
}

static void sound_is_off_unless_asked_for(void **state)
{
    use_stand_in(state, MARKS_ITS_START STAND_IN_CAPTURES);
    Terminal *term = kept_walk(play(state, SMALL_MAZE), (int)strlen(SMALL_MAZE_WAY));
    kept_quit(term);
    assert_false(has_started(term, state));
    assert_int_equal(terminal_state(term).bells, 0);
}

static void a_key_turns_it_on(void **state)
{
    use_stand_in(state, MARKS_ITS_START STAND_IN_CAPTURES);
    Terminal *term = kept_walk(play(state, SMALL_MAZE), 1);
    press(term, "b");
    expect_text(term, "Sound on");
    expect_that(term, terminal_wait(term, has_started, state));
    press(term, "b");
    expect_text(term, "Sound off");
}

static void the_first_level_plays_the_meadow_tune(void **state)
{
    static const Note melody[] = {
        {200, 200, NOTE(B, 4)}, {700, 200, NOTE(D, 5)}, {1200, 200, NOTE(G, 5)}};
    use_stand_in(state, STAND_IN_CAPTURES);
    Terminal *term = play(state, "campaign", "--sound");
    expect_notes(state, term, melody, COUNT_OF(melody), NOTE(A, 4));
    assert_int_equal(terminal_state(term).bells, 0);
}

static Terminal *play_goals_and_gaps(void **state, const char *variable)
{
    const char *file = scratch_write(e2e_home(state), "goals.xsb", text_of(GOALS_AND_GAPS));
    Launch launch = {.arguments = WORDS("sokoban", file, "--sound", "--new"),
                     .environment = WORDS(variable)};
    Terminal *term = play_with(state, launch);
    expect_text(term, "Moves 0 ");
    return term;
}

static void a_box_on_a_goal_rings_like_a_coin(void **state)
{
    static const Note coin[] = {{0, 55, NOTE(A, 5)}, {100, 90, NOTE(E, 6)}};
    use_stand_in(state, MARKS_ITS_START STAND_IN_CAPTURES);
    Terminal *term = play_goals_and_gaps(state, NULL);
    expect_that(term, terminal_wait(term, has_started, state));
    press(term, "d");
    expect_notes(state, term, coin, COUNT_OF(coin), NOTE(C, 3));
}

static void a_missing_player_is_named_and_the_bell_stands_in(void **state)
{
    set_player(state, "no-such-player");
    Terminal *term = play_goals_and_gaps(state, NULL);
    expect_text(term, "no-such-player");
    press(term, "d");
    expect_bells(term, 1);
}

static void a_dying_player_is_named_and_leaves_the_screen_clean(void **state)
{
    use_stand_in(state, STAND_IN_DIES);
    Terminal *term = play_goals_and_gaps(state, NULL);
    expect_text(term, "only the bell");
    press(term, "d");
    expect_bells(term, 1);
    expect_text(term, "Moves 1 ");
    kept_quit(term);
    assert_null(strstr(terminal_output(term).data, "broken player"));
}

static void a_player_that_dies_in_a_tune_does_not_end_the_game(void **state)
{
    use_stand_in(state, "exec dd bs=1000 count=10 of=/dev/null");
    Terminal *term = play(state, "campaign", "--sound");
    expect_text(term, "only the bell");
    press(term, "f");
    expect_text(term, "You escaped");
    kept_quit(term);
}

/* It would sleep for twice as long as the test waits. */
static void a_player_that_never_reads_delays_neither_keys_nor_quitting(void **state)
{
    use_stand_in(state, "trap '' TERM HUP; " MARKS_ITS_START STAND_IN_NEVER_READS);
    Terminal *term = play(state, "campaign", "--sound");
    expect_that(term, terminal_wait(term, has_started, state));
    terminal_pass_time(term, 1600); /* the tune has by now outgrown any pipe's 64 KiB */
    press(term, "f");
    expect_text(term, "You escaped");
    kept_quit(term);
}

/* The first effect rings. After it, at most one does in each second. */
static void expect_rationed_bells(Terminal *term, const char *keys, const char *afterwards)
{
    int64_t start_ms = clock_now_ms();
    press(term, keys);
    expect_text(term, afterwards);
    expect_bells(term, 1);
    kept_quit(term);
    assert_in_range(terminal_state(term).bells, 1, 1 + (clock_now_ms() - start_ms) / 1000);
}

static void over_ssh_effects_are_a_rationed_bell(void **state)
{
    static const char *const signs[] = {"SSH_CONNECTION=192.0.2.1 50000 192.0.2.2 22",
                                        "SSH_CLIENT=192.0.2.1 50000 22", "SSH_TTY=/dev/pts/9"};
    use_stand_in(state, MARKS_ITS_START STAND_IN_CAPTURES);
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        Terminal *term = play_goals_and_gaps(state, signs[i]);
        expect_rationed_bells(term, "ddddddddddd", "Moves 11 ");
        assert_false(has_started(term, state));
    }
}

static void the_bell_rings_again_after_a_second(void **state)
{
    Terminal *term = play_goals_and_gaps(state, "SSH_TTY=/dev/pts/9");
    press(term, "d");
    expect_bells(term, 1);
    terminal_pass_time(term, 1010);
    press(term, "dd");
    expect_bells(term, 2);
}

/* The box is jammed against the wall three times over, and each time is an effect. */
static void in_a_kiosk_effects_are_a_rationed_bell(void **state)
{
    use_stand_in(state, MARKS_ITS_START STAND_IN_CAPTURES);
    Terminal *term = play(state, "sokoban", "--level", "1", "--sound", "--kiosk");
    expect_text(term, "Moves 0 ");
    expect_rationed_bells(term, "wddsuuuuwddsuuuuwdds", "Moves 4 ");
    assert_false(has_started(term, state));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        E2E_TEST(sound_is_off_unless_asked_for),
        E2E_TEST(a_key_turns_it_on),
        E2E_TEST(the_first_level_plays_the_meadow_tune),
        E2E_TEST(a_box_on_a_goal_rings_like_a_coin),
        E2E_TEST(a_missing_player_is_named_and_the_bell_stands_in),
        E2E_TEST(a_dying_player_is_named_and_leaves_the_screen_clean),
        E2E_TEST(a_player_that_dies_in_a_tune_does_not_end_the_game),
        E2E_TEST(a_player_that_never_reads_delays_neither_keys_nor_quitting),
        E2E_TEST(over_ssh_effects_are_a_rationed_bell),
        E2E_TEST(the_bell_rings_again_after_a_second),
        E2E_TEST(in_a_kiosk_effects_are_a_rationed_bell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
