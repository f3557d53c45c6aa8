/* From argv to a command and its Arguments. */
#include <getopt.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "clew/base/suggest.h"
#include "clew/term/clock.h"
#include "options.h"

enum {
    FIRST_LONG_CODE = 256, /* getopt's code for flags[0]; the letters lie below */
    OPERAND_CODE = 1,
    DEFAULT_LIMIT = 100,
    DEFAULT_TIME_LIMIT_MS = 10000,
    DEFAULT_IDLE_MS = 600000,
    MAX_SECONDS = 1000000,
    MAX_OPERANDS = 3, /* a command, its operand, and one too many to complain of */
};

typedef struct {
    const char *operands[MAX_OPERANDS];
    size_t operand_count;
    bool given[MAX_FLAGS];
} Words;

static bool parse_seconds(const Flag *flag, const char *value, int64_t *milliseconds, Error *error)
{
    char *end;
    double seconds = strtod(value, &end);
    if (*end != '\0' || !(seconds >= 0.001 && seconds <= MAX_SECONDS)) {
        return error_set(error, ERROR_INPUT,
                         "%s must be between 0.001 and %d seconds, not \"%.40s\"", flag->name,
                         MAX_SECONDS, value);
    }
    *milliseconds = (int64_t)(seconds * 1000 + 0.25);
    return true;
}

static bool *switch_of(FlagKind kind, Arguments *arguments)
{
    bool *const switches[] = {
        [FLAG_HELP] = &arguments->help,
        [FLAG_VERSION] = &arguments->version,
        [FLAG_NEW] = &arguments->request.replace_save,
        [FLAG_KIOSK] = &arguments->request.kiosk,
        [FLAG_EXPORT] = &arguments->export_solutions,
        [FLAG_SOLUTION] = &arguments->solution,
        [FLAG_ALL] = &arguments->all,
        [FLAG_OPTIMAL] = &arguments->optimal,
        [FLAG_JSON] = &arguments->json,
        [FLAG_VERIFY] = &arguments->verify,
    };
    return switches[kind];
}

/* The message begins with the flag's name, without its dashes. */
static bool take_flag(const Flag *flag, const char *value, Arguments *arguments, Error *error)
{
    switch (flag->kind) {
    case FLAG_SETUP:
        return setup_set(&arguments->setup, flag->option, value, error);
    case FLAG_SETTING:
        value = flag->fixed != NULL ? flag->fixed : value;
        arguments->request.overrides[flag->setting] = value;
        return ui_check_setting(flag->setting, value, error);
    case FLAG_FORMAT:
        arguments->format = value;
        return true;
    case FLAG_SOLVER:
        arguments->solver = value;
        return true;
    case FLAG_LIMIT:
        arguments->has_limit = true;
        return text_to_unsigned(text_of(value), &arguments->limit) ||
               error_set(error, ERROR_INPUT,
                         "limit must be between 0 and %" PRIu64 ", not \"%.40s\"", UINT64_MAX,
                         value);
    case FLAG_TIME_LIMIT:
        arguments->has_time_limit = true;
        return parse_seconds(flag, value, &arguments->time_limit_ms, error);
    case FLAG_IDLE:
        return parse_seconds(flag, value, &arguments->request.idle_ms, error);
    default:
        *switch_of(flag->kind, arguments) = true;
        return true;
    }
}

/* The flag that a word of the command line names in full. getopt also accepts any unique
 * beginning, but a script that relied on one would break when a flag is added. */
static const Flag *find_flag(const char *word, int letter, Error *error)
{
    bool is_long = strncmp(word, "--", 2) == 0;
    Text rest = text_after(text_of(word), is_long ? 2 : 1);
    Text name = text_take_until(&rest, '=');
    Suggestion suggestion = suggestion_for(name);
    for (const Flag *flag = flags; flag->name != NULL; flag++) {
        /* "-rows" is a slip, not -r with the value "ows". */
        bool spelled_out = text_equal(name, flag->name);
        if (is_long ? spelled_out : flag->letter == letter && !spelled_out) {
            return flag;
        }
        suggestion_consider(&suggestion, flag->name);
    }
    error_set(error, ERROR_INPUT, "unknown option \"%.40s\"", word);
    suggestion_add_to(&suggestion, "--", error);
    return NULL;
}

static void add_operand(Words *words, const char *operand)
{
    if (words->operand_count < MAX_OPERANDS) {
        words->operands[words->operand_count++] = operand;
    }
}

static void describe_flags(struct option *long_options, char *letters)
{
    /* '-' keeps operands in order among the flags; ':' leaves the messages to us. */
    letters = stpcpy(letters, "-:");
    for (int i = 0; flags[i].name != NULL; i++) {
        int argument = flags[i].value != NULL ? required_argument : no_argument;
        long_options[i] = (struct option){flags[i].name, argument, NULL, FIRST_LONG_CODE + i};
        if (flags[i].letter != '\0') {
            *letters++ = flags[i].letter;
            letters = stpcpy(letters, argument == required_argument ? ":" : "");
        }
    }
}

static bool read_words(int argc, char **argv, Words *words, Arguments *arguments, Error *error)
{
    struct option long_options[MAX_FLAGS] = {0};
    char letters[2 * MAX_FLAGS];
    describe_flags(long_options, letters);
    while (optind < argc) {
        const char *word = argv[optind];
        int code = getopt_long(argc, argv, letters, long_options, NULL);
        if (code == -1) {
            break;
        }
        if (code == OPERAND_CODE) {
            add_operand(words, optarg);
            continue;
        }
        bool refused = code == '?' || code == ':';
        const Flag *flag = find_flag(word, refused ? optopt : code, error);
        if (flag == NULL) {
            return false;
        }
        if (refused) {
            return error_set(error, ERROR_INPUT, "--%s %s", flag->name,
                             code == ':' ? "needs a value" : "takes no value");
        }
        if (!take_flag(flag, optarg != NULL ? optarg : "", arguments, error)) {
            return error_set(error, ERROR_INPUT, "--%s", error->message);
        }
        words->given[flag - flags] = true;
    }
    while (optind < argc) {
        add_operand(words, argv[optind++]); /* after "--" */
    }
    return true;
}

/* A first word that is no command is a maze file, unless it plainly is not. */
static bool check_bare_file(const char *word, bool kiosk, Error *error)
{
    if (strpbrk(word, "./") != NULL || strcmp(word, "-") == 0 ||
        (!kiosk && access(word, F_OK) == 0)) {
        return true;
    }
    Suggestion suggestion = suggestion_for(text_of(word));
    Verb verb;
    for (size_t i = 0; verb_at(i, &verb); i++) {
        suggestion_consider(&suggestion, verb.name);
    }
    error_set(error, ERROR_INPUT, "no command or file is called \"%.60s\"", word);
    return suggestion_add_to(&suggestion, "", error);
}

static bool choose_verb(Words *words, Verb *verb, Arguments *arguments, Error *error)
{
    const char *const *operands = words->operands;
    if (operands[0] != NULL && strcmp(operands[0], "help") == 0) {
        arguments->help = true;
        operands++;
    }
    if (operands[0] != NULL && verb_named(operands[0], verb)) {
        operands++;
    } else if (operands[0] == NULL && arguments->setup.given == 0) {
        *verb = (Verb){.name = "", .kind = VERB_MENU};
    } else {
        verb_at(0, verb);
        if (operands[0] != NULL && !check_bare_file(operands[0], arguments->request.kiosk, error)) {
            return false;
        }
    }
    if (arguments->help) {
        return true;
    }
    arguments->operand = operands[0];
    const char *extra = verb->operand == NULL || operands[0] == NULL ? operands[0] : operands[1];
    return extra == NULL || error_set(error, ERROR_INPUT, "unexpected argument \"%.60s\"", extra);
}

static bool check_flags_suit(const Words *words, const Verb *verb, Error *error)
{
    for (size_t i = 0; flags[i].name != NULL; i++) {
        if (words->given[i] && !flag_suits(&flags[i], verb)) {
            Verb other = {.name = ""};
            for (size_t j = 0; verb_at(j, &other) && !flag_suits(&flags[i], &other); j++) {
            }
            return error_set(error, ERROR_INPUT,
                             "--%s is an option of \"clew %s\", not of \"clew%s%s\"", flags[i].name,
                             other.name, verb->kind == VERB_MENU ? "" : " ", verb->name);
        }
    }
    return true;
}

/* "clew snake stone" and "clew sokoban 5" name no file: they lack a flag. */
static bool check_operand_is_no_value(const Verb *verb, const Arguments *arguments, Error *error)
{
    const char *word = arguments->operand;
    if (verb->mode == NULL || word == NULL || arguments->request.kiosk || access(word, F_OK) == 0) {
        return true;
    }
    uint64_t number;
    bool is_level =
        (verb->options & OPTION_BIT(OPTION_LEVEL)) != 0 && text_to_unsigned(text_of(word), &number);
    const char *flag = is_level ? option_name(OPTION_LEVEL) : NULL;
    for (const FormRow *row = verb->mode->form; row != NULL && row->label != NULL; row++) {
        for (size_t i = 0; row->choice != NULL && row->choice(i).name != NULL; i++) {
            flag = strcmp(row->choice(i).name, word) == 0 ? option_name(row->option) : flag;
        }
    }
    return flag == NULL ||
           error_set(error, ERROR_INPUT, "no file is called \"%s\"; did you mean \"--%s %s\"?",
                     word, flag, word);
}

static bool check_idle(const Arguments *arguments, Error *error)
{
    return arguments->request.kiosk || arguments->request.idle_ms == DEFAULT_IDLE_MS ||
           error_set(error, ERROR_INPUT, "--idle is for a kiosk; add --kiosk");
}

static bool settle_seed(Setup *setup, Error *error)
{
    if (setup_has(setup, OPTION_DAILY)) {
        setup->seed = clock_daily_seed();
        return !setup_has(setup, OPTION_SEED) ||
               error_set(error, ERROR_INPUT,
                         "--daily takes its seed from the date, not from --seed");
    }
    if (!setup_has(setup, OPTION_SEED)) {
        setup->seed = clock_random_seed();
    }
    return true;
}

bool options_parse(int argc, char **argv, Verb *verb, Arguments *arguments, Error *error)
{
    *arguments = (Arguments){.limit = DEFAULT_LIMIT,
                             .time_limit_ms = DEFAULT_TIME_LIMIT_MS,
                             .request.idle_ms = DEFAULT_IDLE_MS};
    Words words = {0};
    bool parsed = read_words(argc, argv, &words, arguments, error) &&
                  choose_verb(&words, verb, arguments, error) &&
                  (arguments->help || arguments->version ||
                   (check_flags_suit(&words, verb, error) &&
                    check_operand_is_no_value(verb, arguments, error) &&
                    check_idle(arguments, error) && settle_seed(&arguments->setup, error)));
    return parsed || error_set(error, ERROR_INPUT, "%s (see clew --help)", error->message);
}
