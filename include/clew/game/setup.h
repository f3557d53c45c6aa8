/* The choices from which a game starts, made by flags or in a form. */
#ifndef CLEW_GAME_SETUP_H
#define CLEW_GAME_SETUP_H

#include "clew/base/record.h"
#include "clew/base/source.h"
#include "clew/base/work_meter.h"
#include "clew/game/progress.h"
#include "clew/maze/generate.h"

typedef enum {
    OPTION_FILE,
    OPTION_FOLDER, /* the file may be a folder too */
    OPTION_ROWS,
    OPTION_COLS,
    OPTION_ALGO,
    OPTION_SEED,
    OPTION_LOOPS,
    OPTION_DAILY,
    OPTION_HINT,
    OPTION_FOG,
    OPTION_WATCH,
    OPTION_LEVEL,
    OPTION_VARIANT,
    OPTION_RIVAL,
    OPTION_ARENA,
    OPTION_SPEED,
    OPTION_WALL,
    OPTION_FROM,
    OPTION_TO,
} Option;
enum { OPTION_COUNT = OPTION_TO + 1, SETUP_WORD_CAPACITY = 32, SETUP_PATH_CAPACITY = 4096 };

typedef uint32_t OptionSet;
#define OPTION_BIT(option) (UINT32_C(1) << (option))

/* A zeroed Setup asks for every default. */
typedef struct {
    OptionSet given; /* for a switch, such as OPTION_FOG, this is its value */
    Size size;
    uint64_t seed; /* always there when a game starts: given, the date, or random */
    int32_t loops;
    int32_t level; /* from 1; 0 for the first that has not been finished */
    int32_t speed;
    char algo[SETUP_WORD_CAPACITY];
    char variant[SETUP_WORD_CAPACITY];
    char rival[SETUP_WORD_CAPACITY];
    char arena[SETUP_WORD_CAPACITY];
    uint32_t wall;
    Point from;
    Point to;
    char path[SETUP_PATH_CAPACITY];

    /* The surroundings, lent for the length of one call. */
    Size view;             /* the tiles that fit on the screen */
    const Source *sources; /* the file, or a folder's files in natural order */
    size_t source_count;
    const Progress *progress; /* may be NULL */
    WorkMeter *meter;         /* for checking a large file; may be NULL */
} Setup;

static inline bool setup_has(const Setup *setup, Option option)
{
    return (setup->given & OPTION_BIT(option)) != 0;
}

/* The flag's name without its dashes. */
const char *option_name(Option option);
bool option_is_switch(Option option);

/* Checks a value and takes it; a switch ignores it. The message begins with the option's name,
 * so that it suits a form as it is, and a flag with "--" before it. */
bool setup_set(Setup *setup, Option option, const char *value, Error *error);

/* A value that an option can take. The first is its default; one without a name ends them. */
typedef struct {
    const char *name;
    const char *blurb;
} Choice;

/* Finds the value of the flag --`flag` among its choices; an empty one is the first.
 * The error lists them all. */
bool choice_pick(Choice (*choice)(size_t index), const char *flag, const char *value, size_t *index,
                 Error *error);

/* The index of the choice after or before one, going round. */
size_t choice_step(Choice (*choice)(size_t index), size_t index, bool forwards);

/* The generators, as choices for --algo. */
Choice algo_choice(size_t index);

/* The maze that the options ask for, the same in play and in `generate`. A side that was not
 * given comes from `fill`. */
bool setup_recipe(const Setup *setup, Size fill, Recipe *recipe, Error *error);

/* Stores the choices, not the surroundings. */
void setup_record(Setup *setup, Record *record);

#endif
