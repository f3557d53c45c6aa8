/* --help, the manual and the shell completions must name exactly the options that there are.
 * After a change to the options, `make completions` brings the completions up to date. */
#include "e2e/e2e.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "support/choices.h"

static bool is_word_character(char character)
{
    return isalnum((unsigned char)character) || character == '-';
}

static bool has_word(const char *text, const char *prefix, Text word)
{
    char wanted[128];
    size_t size = (size_t)snprintf(wanted, sizeof wanted, "%s%.*s", prefix, TEXT_ARGS(word));
    for (const char *at = strstr(text, wanted); at != NULL; at = strstr(at + 1, wanted)) {
        if ((at == text || !is_word_character(at[-1])) && !is_word_character(at[size])) {
            return true;
        }
    }
    return false;
}

static void assert_has_word(const char *name, const char *text, const char *prefix, Text word)
{
    if (!has_word(text, prefix, word)) {
        fail_msg("%s lacks \"%s%.*s\"", name, prefix, TEXT_ARGS(word));
    }
}

static void assert_has_choices(const char *name, const char *text, const Flag *flag)
{
    Buffer choices = choices_of(flag);
    for (Text rest = buffer_text(&choices); rest.size > 0;) {
        assert_has_word(name, text, "", text_take_word(&rest));
    }
    buffer_free(&choices);
}

static void assert_no_stray_flag(const char *name, const char *text, const char *dashes)
{
    for (const char *at = strstr(text, dashes); at != NULL; at = strstr(at + 1, dashes)) {
        Text word = {at + strlen(dashes), 0};
        while (is_word_character(word.data[word.size])) {
            word.size++;
        }
        const Flag *flag = flags;
        while (flag->name != NULL && !text_equal(word, flag->name)) {
            flag++;
        }
        if (flag->name == NULL && islower((unsigned char)word.data[0])) {
            fail_msg("%s has --%.*s, which clew has not", name, TEXT_ARGS(word));
        }
    }
}

/* `dashes` and `dash` are what stands before a long and a short flag in this text. */
static void assert_in_step(const char *name, const char *text, const char *dashes, const char *dash)
{
    Verb verb;
    for (size_t i = 0; verb_at(i, &verb); i++) {
        assert_has_word(name, text, "", text_of(verb.name));
    }
    for (const Flag *flag = flags; flag->name != NULL; flag++) {
        assert_has_word(name, text, dashes, text_of(flag->name));
        if (flag->letter != '\0' && dash != NULL) {
            assert_has_word(name, text, dash, (Text){&flag->letter, 1});
        }
    }
    assert_no_stray_flag(name, text, dashes);
}

static void assert_file_in_step(const char *path, const char *dashes, const char *dash)
{
    Buffer text = {0};
    assert_true(scratch_read(path, &text));
    assert_in_step(path, text.data, dashes, dash);
    for (const Flag *flag = flags; flag->name != NULL; flag++) {
        /* Arenas are files in levels/, for which the manual points to --help. */
        if (strcmp(flag->name, "arena") != 0 || strncmp(path, "man/", 4) != 0) {
            assert_has_choices(path, text.data, flag);
        }
    }
    buffer_free(&text);
}

static void help_names_every_command_and_flag(void **state)
{
    assert_in_step("--help", run(state, "--help")->output.data, "--", "-");
}

static void each_command_has_help_on_its_own_flags(void **state)
{
    Verb verb;
    for (size_t i = 0; verb_at(i, &verb); i++) {
        const char *help = run(state, verb.name, "--help")->output.data;
        for (const Flag *flag = flags; flag->name != NULL; flag++) {
            if (flag_suits(flag, &verb)) {
                assert_has_word(verb.name, help, "--", text_of(flag->name));
                assert_has_choices(verb.name, help, flag);
            }
        }
    }
}

/* A command that refuses a value quotes it, whatever else it may lack here. */
static bool is_refused(void **state, const Flag *flag, Text value)
{
    Verb verb;
    for (size_t i = 0; verb_at(i, &verb) && !flag_suits(flag, &verb); i++) {
    }
    char option[128];
    snprintf(option, sizeof option, "--%s=%.*s", flag->name, TEXT_ARGS(value));
    Launch launch = {.arguments = WORDS(verb.name, option)};
    const Transcript *answer = run_with(state, launch, "#####\n#S E#\n#####\n");
    return answer->status == 2 && has_word(answer->errors.data, "\"", value);
}

static void the_choices_that_help_lists_are_accepted(void **state)
{
    for (const Flag *flag = flags; flag->name != NULL; flag++) {
        Buffer choices = choices_of(flag);
        if (choices.size > 0 && flag->kind != FLAG_SETUP) {
            assert_true(is_refused(state, flag, text_of("nonesuch")));
            for (Text rest = buffer_text(&choices); rest.size > 0;) {
                assert_false(is_refused(state, flag, text_take_word(&rest)));
            }
        }
        buffer_free(&choices);
    }
}

static void the_manual_is_in_step(void **state)
{
    (void)state;
    assert_file_in_step("man/clew.6", "Fl -", "Fl ");
}

static void the_completions_are_in_step(void **state)
{
    (void)state;
    assert_file_in_step("packaging/completions/clew.bash", "--", NULL);
    assert_file_in_step("packaging/completions/clew.zsh", "--", "-");
    assert_file_in_step("packaging/completions/clew.fish", "-l ", "-s ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        E2E_TEST(help_names_every_command_and_flag),
        E2E_TEST(each_command_has_help_on_its_own_flags),
        E2E_TEST(the_choices_that_help_lists_are_accepted),
        cmocka_unit_test(the_manual_is_in_step),
        cmocka_unit_test(the_completions_are_in_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
