/* The commands and flags, as tables that the parser and --help both read. */
#ifndef CLEW_CLI_OPTIONS_H
#define CLEW_CLI_OPTIONS_H

#include "arguments.h"

typedef enum {
    VERB_MENU,
    VERB_PLAY,
    VERB_RESUME,
    VERB_SCORES,
    VERB_REPLAY,
    VERB_GENERATE,
    VERB_SOLVE,
} VerbKind;

/* A command. Each mode is one, of kind VERB_PLAY. */
typedef struct {
    const char *name;
    VerbKind kind;
    const char *operand; /* as in the usage line; NULL where it takes none */
    const char *blurb;
    OptionSet options;
    const Mode *mode;
} Verb;

/* Returns false after the last. The first is the default mode. */
bool verb_at(size_t index, Verb *verb);
bool verb_named(const char *name, Verb *verb);

typedef enum {
    FLAG_SETUP,   /* sets `option`, for the commands that have it */
    FLAG_SETTING, /* overrides `setting`, with `fixed` or else its value */
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_NEW,
    FLAG_KIOSK,
    FLAG_IDLE,
    FLAG_EXPORT,
    FLAG_FORMAT,
    FLAG_SOLUTION,
    FLAG_SOLVER,
    FLAG_ALL,
    FLAG_LIMIT,
    FLAG_TIME_LIMIT,
    FLAG_OPTIMAL,
    FLAG_JSON,
    FLAG_VERIFY,
} FlagKind;

typedef struct {
    const char *name;
    const char *value; /* as in the help; NULL for a switch */
    const char *help;
    FlagKind kind;
    char letter;
    unsigned verbs; /* a bit for each VerbKind that takes it; 0 for all */
    Option option;
    Setting setting;
    const char *fixed;
} Flag;

/* Ended by one without a name. */
extern const Flag flags[];
enum { MAX_FLAGS = 64 };

bool flag_is_global(const Flag *flag);
bool flag_suits(const Flag *flag, const Verb *verb);

/* Reads the command line. *verb is what it asks for, even with --help or --version. */
bool options_parse(int argc, char **argv, Verb *verb, Arguments *arguments, Error *error);

/* Adds the help for one command; for VERB_MENU, for the whole program. */
void options_help(const Verb *verb, Buffer *help);

#endif
