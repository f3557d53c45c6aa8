#include "clew/game/setup.h"

#include <inttypes.h>
#include <string.h>

#include "clew/base/memory.h"
#include "clew/base/suggest.h"

enum { DAILY_ROWS = 21, DAILY_COLS = 39, MAX_LEVEL = 1000000, MAX_SPEED = 9 };

static const char *const option_names[OPTION_COUNT] = {
    [OPTION_FILE] = "file",       [OPTION_FOLDER] = "folder", [OPTION_ROWS] = "rows",
    [OPTION_COLS] = "cols",       [OPTION_ALGO] = "algo",     [OPTION_SEED] = "seed",
    [OPTION_LOOPS] = "loops",     [OPTION_DAILY] = "daily",   [OPTION_HINT] = "hint",
    [OPTION_FOG] = "fog",         [OPTION_WATCH] = "watch",   [OPTION_LEVEL] = "level",
    [OPTION_VARIANT] = "variant", [OPTION_RIVAL] = "rival",   [OPTION_ARENA] = "arena",
    [OPTION_SPEED] = "speed",     [OPTION_WALL] = "wall",     [OPTION_FROM] = "from",
    [OPTION_TO] = "to",
};

const char *option_name(Option option)
{
    return option_names[option];
}

bool option_is_switch(Option option)
{
    return option == OPTION_DAILY || option == OPTION_HINT || option == OPTION_FOG ||
           option == OPTION_WATCH;
}

static bool set_number(int32_t *target, int32_t min, int32_t max, const char *value, Error *error)
{
    int64_t number;
    if (!text_to_signed(text_of(value), min, max, &number)) {
        return error_set(error, ERROR_INPUT, "must be between %d and %d, not \"%.40s\"", min, max,
                         value);
    }
    *target = (int32_t)number;
    return true;
}

static bool set_seed(uint64_t *target, const char *value, Error *error)
{
    return text_to_unsigned(text_of(value), target) ||
           error_set(error, ERROR_INPUT, "must be between 0 and %" PRIu64 ", not \"%.40s\"",
                     UINT64_MAX, value);
}

static bool set_string(char *target, size_t capacity, const char *value, Error *error)
{
    size_t length = strlen(value);
    if (length == 0 || length >= capacity) {
        return error_set(error, ERROR_INPUT, "must have 1 to %zu characters, not \"%.40s\"",
                         capacity - 1, value);
    }
    memcpy(target, value, length + 1);
    return true;
}

static bool set_character(uint32_t *target, const char *value, Error *error)
{
    Text rest = text_of(value);
    *target = rest.size > 0 ? text_take_character(&rest) : 0;
    return (rest.size == 0 && text_is_printable(*target)) ||
           error_set(error, ERROR_INPUT, "must be one character, not \"%.40s\"", value);
}

static bool set_point(Point *target, const char *value, Error *error)
{
    Text rest = text_of(value);
    int64_t row;
    int64_t col;
    if (!text_to_signed(text_trim(text_take_until(&rest, ',')), 0, MAZE_MAX_SIDE - 1, &row) ||
        !text_to_signed(text_trim(rest), 0, MAZE_MAX_SIDE - 1, &col)) {
        return error_set(error, ERROR_INPUT, "must be ROW,COL, each from 0 to %d, not \"%.40s\"",
                         MAZE_MAX_SIDE - 1, value);
    }
    *target = (Point){(int32_t)row, (int32_t)col};
    return true;
}

static bool set_value(Setup *setup, Option option, const char *value, Error *error)
{
    switch (option) {
    case OPTION_FILE:
    case OPTION_FOLDER:
        return set_string(setup->path, sizeof setup->path, value, error);
    case OPTION_ROWS:
        return set_number(&setup->size.rows, MAZE_MIN_SIDE, MAZE_MAX_SIDE, value, error);
    case OPTION_COLS:
        return set_number(&setup->size.cols, MAZE_MIN_SIDE, MAZE_MAX_SIDE, value, error);
    case OPTION_ALGO:
        return set_string(setup->algo, sizeof setup->algo, value, error);
    case OPTION_SEED:
        return set_seed(&setup->seed, value, error);
    case OPTION_LOOPS:
        return set_number(&setup->loops, 0, 100, value, error);
    case OPTION_LEVEL:
        return set_number(&setup->level, 1, MAX_LEVEL, value, error);
    case OPTION_VARIANT:
        return set_string(setup->variant, sizeof setup->variant, value, error);
    case OPTION_RIVAL:
        return set_string(setup->rival, sizeof setup->rival, value, error);
    case OPTION_ARENA:
        return set_string(setup->arena, sizeof setup->arena, value, error);
    case OPTION_SPEED:
        return set_number(&setup->speed, 1, MAX_SPEED, value, error);
    case OPTION_WALL:
        return set_character(&setup->wall, value, error);
    case OPTION_FROM:
        return set_point(&setup->from, value, error);
    case OPTION_TO:
        return set_point(&setup->to, value, error);
    case OPTION_DAILY:
    case OPTION_HINT:
    case OPTION_FOG:
    case OPTION_WATCH:
        break;
    }
    return true;
}

bool setup_set(Setup *setup, Option option, const char *value, Error *error)
{
    if (!set_value(setup, option, value, error)) {
        return error_set(error, ERROR_INPUT, "%s %s", option_name(option), error->message);
    }
    setup->given |= OPTION_BIT(option);
    return true;
}

bool choice_pick(Choice (*choice)(size_t index), const char *flag, const char *value, size_t *index,
                 Error *error)
{
    Buffer names = {0};
    Suggestion suggestion = suggestion_for(text_of(value));
    for (*index = 0; choice(*index).name != NULL; ++*index) {
        const char *name = choice(*index).name;
        if (value[0] == '\0' || text_equal_any_case(text_of(value), name)) {
            buffer_free(&names);
            return true;
        }
        bool last = choice(*index + 1).name == NULL;
        buffer_printf(&names, "%s%s", *index == 0 ? "" : last ? " or " : ", ", name);
        suggestion_consider(&suggestion, name);
    }
    *index = 0;
    error_set(error, ERROR_INPUT, "--%s must be %s, not \"%.40s\"", flag, buffer_text(&names).data,
              value);
    buffer_free(&names);
    return suggestion_add_to(&suggestion, "", error);
}

size_t choice_step(Choice (*choice)(size_t index), size_t index, bool forwards)
{
    size_t count = 1;
    while (choice(count).name != NULL) {
        count++;
    }
    return (index + (forwards ? 1 : count - 1)) % count;
}

Choice algo_choice(size_t index)
{
    const Generator *generator = generator_at(index);
    return generator != NULL ? (Choice){generator->name, generator->blurb} : (Choice){0};
}

/* The largest side that fits, since mazes have odd sides. */
static int32_t fitting_side(int32_t room)
{
    return int_clamp(room - (room % 2 == 0), MAZE_MIN_SIDE, MAZE_MAX_SIDE);
}

bool setup_recipe(const Setup *setup, Size fill, Recipe *recipe, Error *error)
{
    static const Option fixed_by_daily[] = {OPTION_ROWS, OPTION_COLS, OPTION_ALGO, OPTION_LOOPS};
    if (setup_has(setup, OPTION_DAILY)) {
        for (size_t i = 0; i < COUNT_OF(fixed_by_daily); i++) {
            if (setup_has(setup, fixed_by_daily[i])) {
                return error_set(error, ERROR_INPUT,
                                 "--daily is the same maze for everyone, so it takes no --%s",
                                 option_name(fixed_by_daily[i]));
            }
        }
        *recipe =
            (Recipe){generator_named(text_of("dfs")), {DAILY_ROWS, DAILY_COLS}, setup->seed, 0};
        return true;
    }
    size_t algo;
    if (!choice_pick(algo_choice, option_name(OPTION_ALGO), setup->algo, &algo, error)) {
        return false;
    }
    Size size = {setup->size.rows > 0 ? setup->size.rows | 1 : fitting_side(fill.rows),
                 setup->size.cols > 0 ? setup->size.cols | 1 : fitting_side(fill.cols)};
    *recipe = (Recipe){generator_at(algo), size, setup->seed, setup->loops};
    return true;
}

/* One line of names, so that a later option needs no new version. */
static void record_given(OptionSet *given, Record *record)
{
    if (!record->reading) {
        buffer_add(record->output, text_of("given"));
        for (Option option = OPTION_FILE; option <= OPTION_TO; option++) {
            if (*given & OPTION_BIT(option)) {
                buffer_printf(record->output, " %s", option_name(option));
            }
        }
        buffer_add_byte(record->output, '\n');
        return;
    }
    for (Text names = record_take(record, "given"); names.size > 0;) {
        Text name = text_take_word(&names);
        for (Option option = OPTION_FILE; option <= OPTION_TO; option++) {
            *given |= text_equal(name, option_name(option)) ? OPTION_BIT(option) : 0;
        }
    }
}

void setup_record(Setup *setup, Record *record)
{
    const Size anywhere = {MAZE_MAX_SIDE, MAZE_MAX_SIDE};
    record_section(record, "setup", 1);
    record_given(&setup->given, record);
    record_size(record, "size", &setup->size, 0, MAZE_MAX_SIDE);
    record_unsigned(record, "seed", &setup->seed);
    record_int(record, "loops", &setup->loops, 0, 100);
    record_int(record, "level", &setup->level, 0, MAX_LEVEL);
    record_int(record, "speed", &setup->speed, 0, MAX_SPEED);
    record_string(record, "algo", setup->algo, sizeof setup->algo);
    record_string(record, "variant", setup->variant, sizeof setup->variant);
    record_string(record, "rival", setup->rival, sizeof setup->rival);
    record_string(record, "arena", setup->arena, sizeof setup->arena);
    int32_t wall = (int32_t)setup->wall;
    record_int(record, "wall", &wall, 0, TEXT_LAST_CHARACTER);
    setup->wall = (uint32_t)wall;
    record_point(record, "from", &setup->from, anywhere);
    record_point(record, "to", &setup->to, anywhere);
    record_string(record, "path", setup->path, sizeof setup->path);
}
