/* Runs the command that the arguments name. */
#include "clew/cli/cli.h"

#include <signal.h>

#include "clew/base/suggest.h"
#include "clew/modes/modes.h"
#include "clew/term/term.h"
#include "commands.h"
#include "options.h"
#include "output.h"

static int print_help(const Verb *verb, const Arguments *arguments)
{
    Buffer text = {0};
    if (arguments->help) {
        options_help(verb, &text);
    } else {
        buffer_printf(&text, "clew %s\n", CLEW_VERSION);
    }
    return output_and_free(&text);
}

static int open_screen(RequestKind kind, const Mode *mode, const Arguments *arguments)
{
    Request request = arguments->request;
    request.kind = kind;
    request.modes = all_modes;
    request.mode = mode;
    request.setup = arguments->setup;
    request.replay_path = arguments->operand;
    request.meter = output_meter;
    Error error;
    return ui_run(&request, &error) ? EXIT_DONE : output_error(&error);
}

static int play(const Mode *mode, Arguments *arguments)
{
    Error error;
    if (arguments->operand != NULL &&
        !setup_set(&arguments->setup, OPTION_FILE, arguments->operand, &error)) {
        return output_error(&error);
    }
    return arguments->export_solutions ? command_export(mode, arguments)
                                       : open_screen(REQUEST_GAME, mode, arguments);
}

static bool check_mode_name(const char *name, Error *error)
{
    if (mode_named(all_modes, text_of(name)) != NULL) {
        return true;
    }
    Suggestion suggestion = suggestion_for(text_of(name));
    for (const Mode *const *mode = all_modes; *mode != NULL; mode++) {
        suggestion_consider(&suggestion, (*mode)->name);
    }
    error_set(error, ERROR_INPUT, "no mode is called \"%.40s\"", name);
    return suggestion_add_to(&suggestion, "", error);
}

static bool check_operand(const Verb *verb, const Arguments *arguments, Error *error)
{
    if (arguments->operand == NULL) {
        return verb->kind != VERB_REPLAY ||
               error_set(error, ERROR_INPUT, "replay needs a FILE; the menu lists your replays");
    }
    if (verb->kind == VERB_SCORES) {
        return check_mode_name(arguments->operand, error);
    }
    return !arguments->request.kiosk || error_set(error, ERROR_INPUT, "--kiosk opens no files");
}

int cli_run(int argc, char **argv)
{
    /* As errors, a closed pipe and a file size limit can be reported. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    term_charset(true); /* for the widths of names and titles */

    Verb verb;
    Arguments arguments;
    Error error;
    if (!options_parse(argc, argv, &verb, &arguments, &error)) {
        return output_error(&error);
    }
    if (arguments.help || arguments.version) {
        return print_help(&verb, &arguments);
    }
    if (!check_operand(&verb, &arguments, &error)) {
        return output_error(&error);
    }
    switch (verb.kind) {
    case VERB_PLAY:
        return play(verb.mode, &arguments);
    case VERB_RESUME:
        return open_screen(REQUEST_RESUME, NULL, &arguments);
    case VERB_REPLAY:
        return arguments.verify ? command_verify(&arguments)
                                : open_screen(REQUEST_REPLAY, NULL, &arguments);
    case VERB_SCORES:
        return command_scores(&arguments);
    case VERB_GENERATE:
        return command_generate(&arguments);
    case VERB_SOLVE:
        return command_solve(&arguments);
    case VERB_MENU:
        break;
    }
    return open_screen(REQUEST_MENU, NULL, &arguments);
}
