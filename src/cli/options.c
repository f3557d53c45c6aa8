#include "options.h"

#include <string.h>

#include "clew/base/memory.h"
#include "clew/modes/modes.h"

#define FOR(kind) (1U << (kind))

static const Verb other_verbs[] = {
    {.name = "resume", .kind = VERB_RESUME, .blurb = "Go on with the last unfinished game"},
    {.name = "scores", .kind = VERB_SCORES, .operand = "[MODE]", .blurb = "Print the score tables"},
    {.name = "replay",
     .kind = VERB_REPLAY,
     .operand = "FILE",
     .blurb = "Watch a recorded game, or check it"},
    {.name = "generate",
     .kind = VERB_GENERATE,
     .blurb = "Print a maze",
     .options = OPTION_BIT(OPTION_ROWS) | OPTION_BIT(OPTION_COLS) | OPTION_BIT(OPTION_ALGO) |
                OPTION_BIT(OPTION_SEED) | OPTION_BIT(OPTION_LOOPS) | OPTION_BIT(OPTION_DAILY)},
    {.name = "solve",
     .kind = VERB_SOLVE,
     .operand = "[FILE | -]",
     .blurb = "Solve a maze or Sokoban levels",
     .options = OPTION_BIT(OPTION_WALL) | OPTION_BIT(OPTION_FROM) | OPTION_BIT(OPTION_TO) |
                OPTION_BIT(OPTION_LEVEL)},
};

const Flag flags[] = {
    {"rows", "N", "Height in tiles, with walls (5 to 20001; Snake 500)", FLAG_SETUP, 'r',
     .option = OPTION_ROWS},
    {"cols", "N", "Width in tiles, with walls (5 to 20001; Snake 500)", FLAG_SETUP, 'c',
     .option = OPTION_COLS},
    {"algo", "NAME", "prim, dfs, kruskal, wilson, division or eller", FLAG_SETUP, 'a',
     .option = OPTION_ALGO},
    {"seed", "N", "The same seed gives the same game (0 to 2^64-1)", FLAG_SETUP, 's',
     .option = OPTION_SEED},
    {"loops", "PERCENT", "Open this share of the dead ends", FLAG_SETUP, .option = OPTION_LOOPS},
    {"daily", NULL, "Today's game, the same for everyone", FLAG_SETUP, .option = OPTION_DAILY},
    {"hint", NULL, "Start with the hint on", FLAG_SETUP, .option = OPTION_HINT},
    {"fog", NULL, "See only what is near", FLAG_SETUP, .option = OPTION_FOG},
    {"watch", NULL, "Let the computer play", FLAG_SETUP, .option = OPTION_WATCH},
    {"level", "N", "This level, counted from 1", FLAG_SETUP, .option = OPTION_LEVEL},
    {"variant", "NAME", "The rules of Snake (listed by clew snake --help)", FLAG_SETUP,
     .option = OPTION_VARIANT},
    {"rival", "LEVEL", "The computer's snake: easy or hard", FLAG_SETUP, .option = OPTION_RIVAL},
    {"arena", "NAME", "A Snake board with inner walls", FLAG_SETUP, .option = OPTION_ARENA},
    {"speed", "N", "The speed of Snake, from 1 to 9", FLAG_SETUP, .option = OPTION_SPEED},
    {"wall", "CHAR", "The character that is wall in the file", FLAG_SETUP, .option = OPTION_WALL},
    {"from", "ROW,COL", "Start here in the file, counted from 0", FLAG_SETUP,
     .option = OPTION_FROM},
    {"to", "ROW,COL", "End here in the file, counted from 0", FLAG_SETUP, .option = OPTION_TO},
    {"export", NULL, "Print your best solutions as LURD", FLAG_EXPORT, .verbs = FOR(VERB_PLAY)},
    {"format", "NAME", "text, unicode, svg, micromouse or movingai", FLAG_FORMAT,
     .verbs = FOR(VERB_GENERATE)},
    {"solution", NULL, "Draw the shortest path too", FLAG_SOLUTION, .verbs = FOR(VERB_GENERATE)},
    {"solver", "NAME", "For a maze: astar, bfs or dfs", FLAG_SOLVER, .verbs = FOR(VERB_SOLVE)},
    {"all", NULL, "Count and list all shortest paths", FLAG_ALL, .verbs = FOR(VERB_SOLVE)},
    {"limit", "N", "List at most this many of them (default 100)", FLAG_LIMIT,
     .verbs = FOR(VERB_SOLVE)},
    {"time-limit", "SECONDS", "For each Sokoban level (default 10)", FLAG_TIME_LIMIT,
     .verbs = FOR(VERB_SOLVE)},
    {"optimal", NULL, "Solve Sokoban in the fewest pushes", FLAG_OPTIMAL, .verbs = FOR(VERB_SOLVE)},
    {"json", NULL, "Print one JSON object a line", FLAG_JSON,
     .verbs = FOR(VERB_SOLVE) | FOR(VERB_SCORES)},
    {"verify", NULL, "Check a replay without a screen", FLAG_VERIFY, .verbs = FOR(VERB_REPLAY)},
    {"ascii", NULL, "Draw with ASCII characters only", FLAG_SETTING, .setting = SETTING_GLYPHS,
     .fixed = "ascii"},
    {"unicode", NULL, "Draw with Unicode, whatever the locale", FLAG_SETTING,
     .setting = SETTING_GLYPHS, .fixed = "unicode"},
    {"color", "WHEN", "auto, always or never", FLAG_SETTING, .setting = SETTING_COLOR},
    {"theme", "NAME", "dark, light, contrast, mono or lines", FLAG_SETTING,
     .setting = SETTING_THEME},
    {"sound", NULL, "Play effects and tunes", FLAG_SETTING, .setting = SETTING_SOUND,
     .fixed = "on"},
    {"no-sound", NULL, "Stay silent, whatever the settings say", FLAG_SETTING,
     .setting = SETTING_SOUND, .fixed = "off"},
    {"name", "NAME", "Your name in the score tables", FLAG_SETTING, .setting = SETTING_NAME},
    {"new", NULL, "Replace an unfinished game without asking", .kind = FLAG_NEW},
    {"kiosk", NULL, "For public hosts: no files, programs or suspending", .kind = FLAG_KIOSK},
    {"idle", "SECONDS", "Log an idle kiosk player out (default 600)", .kind = FLAG_IDLE},
    {"help", NULL, "Show this help", FLAG_HELP, .letter = 'h'},
    {"version", NULL, "Show the version", FLAG_VERSION, .letter = 'V'},
    {0},
};
_Static_assert(COUNT_OF(flags) <= MAX_FLAGS, "raise MAX_FLAGS");

static Verb verb_of_mode(const Mode *mode)
{
    const char *operand = mode->options & OPTION_BIT(OPTION_FOLDER) ? "[FILE | FOLDER]"
                          : mode->options & OPTION_BIT(OPTION_FILE) ? "[FILE]"
                                                                    : NULL;
    return (Verb){mode->name, VERB_PLAY, operand, mode->blurb, mode->options, mode};
}

bool verb_at(size_t index, Verb *verb)
{
    for (const Mode *const *mode = all_modes; *mode != NULL; mode++) {
        if (index-- == 0) {
            *verb = verb_of_mode(*mode);
            return true;
        }
    }
    if (index < COUNT_OF(other_verbs)) {
        *verb = other_verbs[index];
    }
    return index < COUNT_OF(other_verbs);
}

bool verb_named(const char *name, Verb *verb)
{
    for (size_t i = 0; verb_at(i, verb); i++) {
        if (strcmp(name, verb->name) == 0) {
            return true;
        }
    }
    return false;
}

bool flag_is_global(const Flag *flag)
{
    return flag->kind != FLAG_SETUP && flag->verbs == 0;
}

bool flag_suits(const Flag *flag, const Verb *verb)
{
    if (flag->kind == FLAG_SETUP) {
        return (verb->options & OPTION_BIT(flag->option)) != 0;
    }
    if (flag->kind == FLAG_EXPORT) {
        return verb->mode != NULL && verb->mode->export_solutions != NULL;
    }
    return flag_is_global(flag) || (flag->verbs & FOR(verb->kind)) != 0;
}
