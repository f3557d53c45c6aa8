/* The other tests prove nothing if the harness is blind, so here it watches known programs. */
#include "e2e/e2e.h"

#include "clew/base/memory.h"

static Terminal *start_script(const char *script)
{
    return terminal_start((Launch){.program = "sh", .arguments = WORDS("-c", script)});
}

static void output_may_be_split_anywhere(void **state)
{
    (void)state;
    Text bytes = text_of("\033[2;3H\033[1;38;5;200m█#\033[3b\033[m迷x\033[3;4H<>");
    Emulator *emulator = emulator_create(3, 12);
    for (size_t i = 0; i < bytes.size; i++) {
        emulator_feed(emulator, (Text){bytes.data + i, 1});
    }
    assert_string_equal(emulator_text(emulator), "\n  █####迷x\n   <>\n");
    assert_int_equal(emulator_cell(emulator, 1, 6).foreground, 200);
    assert_int_equal(emulator_cell(emulator, 1, 9).foreground, EMULATOR_DEFAULT);
    assert_true(emulator_find(emulator, "####迷x\n<>\n", NULL, NULL));
    assert_false(emulator_find(emulator, "█#\n<>\n", NULL, NULL));
    emulator_free(emulator);
}

static void control_z_stops_the_job_and_fg_continues_it(void **state)
{
    (void)state;
    Terminal *term = start_script("echo ready; read word; echo \"got $word\"; exit 3");
    expect_text(term, "ready");
    press(term, CONTROL_Z);
    expect_that(term, terminal_wait_stopped(term));
    terminal_foreground(term);
    press(term, "it" ENTER_KEY);
    expect_text(term, "got it");
    expect_exit(term, 3);
    assert_true(terminal_is_restored(term));
    assert_true(terminal_finish(term));
}

static void a_terminal_left_in_disorder_is_noticed(void **state)
{
    (void)state;
    const char *const scripts[] = {"stty -echo", "printf '\\033[?25l'", "printf '\\033[?1049h'",
                                   "printf '\\033[?1006;1000h'", "printf '\\033[?1h'"};
    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        Terminal *term = start_script(scripts[i]);
        expect_exit(term, 0);
        assert_false(terminal_is_restored(term));
        assert_true(terminal_finish(term));
    }
}

static void a_hang_up_comes_without_a_signal(void **state)
{
    (void)state;
    Terminal *term = start_script("echo ready; read word; exit 7");
    Terminal *other = start_script("read word");
    expect_text(term, "ready");
    terminal_hang_up(term);
    expect_exit(term, 7);
    assert_true(terminal_finish(term));
    assert_true(terminal_finish(other));
}

static void a_stalled_link_holds_output_back(void **state)
{
    (void)state;
    Terminal *term = start_script("stty -echo; echo ready; read word; stty size");
    expect_text(term, "ready");
    terminal_resize(term, 12, 40);
    terminal_stall(term, true);
    press(term, ENTER_KEY);
    terminal_pass_time(term, 50);
    assert_false(terminal_shows(term, "12 40"));
    terminal_stall(term, false);
    expect_text(term, "12 40");
    assert_true(terminal_finish(term));
}

static void the_environment_is_the_tests_own(void **state)
{
    const char *script = "cat; echo \"$USER,$TERM,$EXTRA,$CLEW\" >&2; exit 2";
    Launch launch = {.program = "sh",
                     .arguments = WORDS("-c", script),
                     .environment = WORDS("EXTRA=1", "USER", "TERM=vt100")};
    const Transcript *transcript = run_with(state, launch, "input");
    assert_int_equal(transcript->status, 2);
    assert_string_equal(transcript->output.data, "input");
    assert_string_equal(transcript->errors.data, ",vt100,1,\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(output_may_be_split_anywhere),
        cmocka_unit_test(control_z_stops_the_job_and_fg_continues_it),
        cmocka_unit_test(a_terminal_left_in_disorder_is_noticed),
        cmocka_unit_test(a_hang_up_comes_without_a_signal),
        cmocka_unit_test(a_stalled_link_holds_output_back),
        E2E_TEST(the_environment_is_the_tests_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
