#include "support/choices.h"

#include <string.h>

static void add_choice(Buffer *choices, Text choice)
{
    buffer_printf(choices, "%s%.*s", choices->size > 0 ? " " : "", TEXT_ARGS(choice));
}

static const FormRow *form_row_of(Option option)
{
    Verb verb;
    for (size_t i = 0; verb_at(i, &verb); i++) {
        const FormRow *row = verb.mode != NULL ? verb.mode->form : NULL;
        for (; row != NULL && row->label != NULL; row++) {
            if (row->option == option && row->choice != NULL) {
                return row;
            }
        }
    }
    return NULL;
}

/* The help reads "a, b or c", perhaps after a colon. */
static void add_choices_from_help(Buffer *choices, const char *help)
{
    const char *colon = strchr(help, ':');
    Text list = text_of(colon != NULL ? colon + 1 : help);
    for (Text word = text_take_word(&list); word.size > 0; word = text_take_word(&list)) {
        if (!text_equal(word, "or")) {
            add_choice(choices, text_take_until(&word, ','));
        }
    }
}

Buffer choices_of(const Flag *flag)
{
    Buffer choices = {0};
    buffer_add(&choices, text_of(""));
    const FormRow *row = flag->kind == FLAG_SETUP ? form_row_of(flag->option) : NULL;
    if (row != NULL) {
        for (size_t i = 0; row->choice(i).name != NULL; i++) {
            add_choice(&choices, text_of(row->choice(i).name));
        }
    } else if (flag->value != NULL && strstr(flag->help, " or ") != NULL) {
        add_choices_from_help(&choices, flag->help);
    }
    return choices;
}
