/* The text of --help. */
#include <stdio.h>

#include "options.h"

enum { NAME_WIDTH = 26, CHOICE_WIDTH = 12 };

static void add_flag(Buffer *help, const Flag *flag)
{
    char letter[] = "    ";
    if (flag->letter != '\0') {
        snprintf(letter, sizeof letter, "-%c, ", flag->letter);
    }
    char name[64];
    snprintf(name, sizeof name, "%s--%s %s", letter, flag->name,
             flag->value != NULL ? flag->value : "");
    buffer_printf(help, "  %-*s%s\n", NAME_WIDTH, name, flag->help);
}

static void add_flags(Buffer *help, const char *heading, const Verb *verb, bool global)
{
    for (const Flag *flag = flags; flag->name != NULL; flag++) {
        if (flag_is_global(flag) == global && (verb->kind == VERB_MENU || flag_suits(flag, verb))) {
            buffer_add(help, text_of(heading));
            heading = "";
            add_flag(help, flag);
        }
    }
}

static void add_choices(Buffer *help, const Mode *mode)
{
    for (const FormRow *row = mode->form; row != NULL && row->label != NULL; row++) {
        if (row->choice == NULL) {
            continue;
        }
        buffer_printf(help, "\nChoices for --%s:\n", option_name(row->option));
        for (size_t i = 0; row->choice(i).name != NULL; i++) {
            Choice choice = row->choice(i);
            buffer_printf(help, "  %-*s%s\n", CHOICE_WIDTH, choice.name, choice.blurb);
        }
    }
}

static void add_overview(Buffer *help)
{
    buffer_add(
        help,
        text_of("Usage: clew [COMMAND] [OPTIONS] [FILE]\n\n"
                "Mazes, a roguelike, Sokoban and Snake for the terminal. Alone, clew opens its\n"
                "menu; \"clew --rows 21 --cols 41\" starts a maze at once. In a game, Space shows\n"
                "the way and ? lists the keys.\n\n"
                "Commands (each has its own --help):\n"));
    Verb verb;
    for (size_t i = 0; verb_at(i, &verb); i++) {
        buffer_printf(help, "  %-*s%s\n", CHOICE_WIDTH, verb.name, verb.blurb);
    }
}

void options_help(const Verb *verb, Buffer *help)
{
    if (verb->kind == VERB_MENU) {
        add_overview(help);
    } else {
        buffer_printf(help, "Usage: clew %s [OPTIONS]%s%s\n\n%s\n", verb->name,
                      verb->operand != NULL ? " " : "", verb->operand != NULL ? verb->operand : "",
                      verb->blurb);
    }
    add_flags(help, "\nOptions:\n", verb, false);
    if (verb->mode != NULL) {
        add_choices(help, verb->mode);
    }
    add_flags(help, "\nEverywhere:\n", verb, true);
    buffer_add(help, text_of("\nExit status: 0 done, 1 no solution, 2 wrong usage or bad input. "
                             "See also: man clew\n"));
}
