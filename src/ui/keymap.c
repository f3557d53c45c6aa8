#include "keymap.h"

#include <string.h>

#include "clew/base/buffer.h"

static const struct {
    const char *name;
    const char *meaning;
    Binding binding;
    Key fixed; /* works unless it is bound to something else */
} commands[COMMAND_COUNT] = {
    [COMMAND_UP] = {"up", "Step up", {{'w', 'k'}}, KEYCODE_UP},
    [COMMAND_RIGHT] = {"right", "Step right", {{'d', 'l'}}, KEYCODE_RIGHT},
    [COMMAND_DOWN] = {"down", "Step down", {{'s', 'j'}}, KEYCODE_DOWN},
    [COMMAND_LEFT] = {"left", "Step left", {{'a', 'h'}}, KEYCODE_LEFT},
    [COMMAND_RUN_UP] = {"run-up", "Run up", {{'W', 'K'}}, KEYCODE_SHIFT_UP},
    [COMMAND_RUN_RIGHT] = {"run-right", "Run right", {{'D', 'L'}}, KEYCODE_SHIFT_RIGHT},
    [COMMAND_RUN_DOWN] = {"run-down", "Run down", {{'S', 'J'}}, KEYCODE_SHIFT_DOWN},
    [COMMAND_RUN_LEFT] = {"run-left", "Run left", {{'A', 'H'}}, KEYCODE_SHIFT_LEFT},
    [COMMAND_ONE_UP] = {"one-up", "First of two players: up", {{'w'}}, 0},
    [COMMAND_ONE_RIGHT] = {"one-right", "First of two players: right", {{'d'}}, 0},
    [COMMAND_ONE_DOWN] = {"one-down", "First of two players: down", {{'s'}}, 0},
    [COMMAND_ONE_LEFT] = {"one-left", "First of two players: left", {{'a'}}, 0},
    [COMMAND_TWO_UP] = {"two-up", "Second player: up", {{'i'}}, KEYCODE_UP},
    [COMMAND_TWO_RIGHT] = {"two-right", "Second player: right", {{'l'}}, KEYCODE_RIGHT},
    [COMMAND_TWO_DOWN] = {"two-down", "Second player: down", {{'k'}}, KEYCODE_DOWN},
    [COMMAND_TWO_LEFT] = {"two-left", "Second player: left", {{'j'}}, KEYCODE_LEFT},
    [COMMAND_HINT] = {"hint", "Show or hide the hint", {{' '}}, 0},
    [COMMAND_FOLLOW] = {"follow", "Let the computer follow the hint", {{'f'}}, 0},
    [COMMAND_CYCLE] = {"cycle", "The next route, solver or shading", {{KEYCODE_TAB}}, 0},
    [COMMAND_EXPLORE] = {"explore", "Explore the dark", {{'x'}}, 0},
    [COMMAND_TRAVEL] = {"travel", "Travel to the exit", {{'>'}}, 0},
    [COMMAND_WAIT] = {"wait", "Wait a turn", {{'.', 'z', '5'}}, 0},
    [COMMAND_USE_1] = {"item-1", "Use the first item", {{'1'}}, 0},
    [COMMAND_USE_2] = {"item-2", "Use the second item", {{'2'}}, 0},
    [COMMAND_USE_3] = {"item-3", "Use the third item", {{'3'}}, 0},
    [COMMAND_UNDO] = {"undo", "Undo", {{'u', KEYCODE_BACKSPACE}}, 0},
    [COMMAND_REDO] = {"redo", "Redo", {{'U'}}, 0},
    [COMMAND_MAP] = {"map", "Overview map", {{'m'}}, 0},
    [COMMAND_LEVELS] = {"levels", "Choose a level", {{'c'}}, 0},
    [COMMAND_FASTER] = {"faster", "Watch faster", {{'+', '='}}, 0},
    [COMMAND_SLOWER] = {"slower", "Watch slower", {{'-'}}, 0},
    [COMMAND_RESTART] = {"restart", "Restart", {{'r'}}, 0},
    [COMMAND_NEW] = {"new", "New game", {{'n'}}, 0},
    [COMMAND_PAUSE] = {"pause", "Pause", {{'p'}}, 0},
    [COMMAND_SOUND] = {"sound", "Sound on or off", {{'b'}}, 0},
    [COMMAND_HELP] = {"help", "Help", {{'?'}}, 0},
    [COMMAND_ACTIONS] = {"actions", "List the actions", {{KEYCODE_ENTER}}, KEYCODE_ENTER},
    [COMMAND_MENU] = {"menu", "Menu", {{KEYCODE_ESCAPE}}, KEYCODE_ESCAPE},
    [COMMAND_QUIT] = {"quit", "Save and quit", {{'q'}}, 0},
};

const char *command_name(Command command)
{
    return commands[command].name;
}

const char *command_meaning(Command command)
{
    return commands[command].meaning;
}

bool command_leads_four(Command command)
{
    return command == COMMAND_UP || command == COMMAND_RUN_UP || command == COMMAND_ONE_UP ||
           command == COMMAND_TWO_UP;
}

Binding binding_default(Command command)
{
    return commands[command].binding;
}

void keymap_reset(Keymap *keymap)
{
    for (Command command = COMMAND_NONE; command <= COMMAND_QUIT; command++) {
        keymap->bindings[command] = binding_default(command);
    }
}

static bool binding_has(const Binding *binding, Key key)
{
    for (size_t i = 0; i < KEYS_PER_COMMAND; i++) {
        if (binding->keys[i] == key && key != KEYCODE_NONE) {
            return true;
        }
    }
    return false;
}

static bool is_for_two_players(Command command)
{
    return command >= COMMAND_ONE_UP && command <= COMMAND_TWO_LEFT;
}

/* Two players' steps are never wanted together with one player's steps, hints or items. */
static bool may_share_keys(Command a, Command b)
{
    return is_for_two_players(a) != is_for_two_players(b) && a < COMMAND_MAP && b < COMMAND_MAP;
}

void keymap_bind(Keymap *keymap, Command command, Binding binding)
{
    for (Command other = COMMAND_UP; other <= COMMAND_QUIT; other++) {
        Binding kept = {0};
        size_t count = 0;
        for (size_t i = 0; i < KEYS_PER_COMMAND; i++) {
            Key key = keymap->bindings[other].keys[i];
            if (!binding_has(&binding, key) || may_share_keys(command, other)) {
                kept.keys[count++] = key;
            }
        }
        keymap->bindings[other] = kept;
    }
    keymap->bindings[command] = binding;
}

bool keymap_is_bound(const Keymap *keymap, Command command, Key key)
{
    return binding_has(&keymap->bindings[command], key);
}

/* With Num Lock on, the keypad sends plain digits. They step unless a game has a use for some. */
static Key keypad_arrow(const Keymap *keymap, const Command *wanted, size_t count, Key key)
{
    static const Key digits[DIRECTION_COUNT] = {'8', '6', '2', '4'};
    Key arrow = key;
    for (size_t direction = 0; direction < DIRECTION_COUNT; direction++) {
        arrow = key == digits[direction] ? KEYCODE_UP + (Key)direction : arrow;
        for (size_t i = 0; i < count; i++) {
            if (keymap_is_bound(keymap, wanted[i], digits[direction])) {
                return key;
            }
        }
    }
    return arrow;
}

Command keymap_find(const Keymap *keymap, const Command *wanted, size_t count, Key key)
{
    Key unbound_key = keypad_arrow(keymap, wanted, count, key);
    Command fallback = COMMAND_NONE;
    for (size_t i = 0; i < count && key != KEYCODE_NONE; i++) {
        Command last = wanted[i] + (command_leads_four(wanted[i]) ? DIRECTION_LEFT : 0);
        for (Command command = wanted[i]; command <= last; command++) {
            if (keymap_is_bound(keymap, command, key)) {
                return command;
            }
            fallback = commands[command].fixed == unbound_key ? command : fallback;
        }
    }
    return fallback;
}

/* One key from each of four commands, in the order of "wasd". Empty where none has that many. */
static void add_column(Buffer *text, const Keymap *keymap, Command first, size_t column)
{
    static const Direction order[] = {DIRECTION_UP, DIRECTION_LEFT, DIRECTION_DOWN,
                                      DIRECTION_RIGHT};
    Buffer keys = {0};
    for (size_t i = 0; i < DIRECTION_COUNT; i++) {
        Key key = keymap->bindings[first + (Command)order[i]].keys[column];
        if (key != commands[first + (Command)order[i]].fixed) {
            buffer_add(&keys, text_of(key_name(key).text));
        }
    }
    Text letters = buffer_text(&keys);
    if (letters.size > 0) {
        /* vi's keys are known by their order on the keyboard. */
        buffer_printf(text, " %s",
                      text_equal(letters, "khjl")   ? "hjkl"
                      : text_equal(letters, "KHJL") ? "HJKL"
                                                    : letters.data);
    }
    buffer_free(&keys);
}

static void describe_four(Buffer *text, const Keymap *keymap, Command first, bool all)
{
    bool rebound = false;
    for (Command command = first; command <= first + DIRECTION_LEFT; command++) {
        rebound |=
            memcmp(&keymap->bindings[command], &commands[command].binding, sizeof(Binding)) != 0;
    }
    bool arrows_lead = !rebound && first <= COMMAND_RUN_UP;
    if (commands[first].fixed != KEYCODE_NONE && (all || arrows_lead)) {
        buffer_add(text, text_of(first != COMMAND_RUN_UP ? "arrows"
                                 : all                   ? "Shift-arrows"
                                                         : "Shift"));
    }
    for (size_t column = 0; column < (all ? KEYS_PER_COMMAND : !arrows_lead); column++) {
        add_column(text, keymap, first, column);
    }
}

KeyText keymap_describe(const Keymap *keymap, Command command, bool all)
{
    const Binding *binding = &keymap->bindings[command];
    if (!command_leads_four(command)) {
        Key main_key =
            binding->keys[0] != KEYCODE_NONE ? binding->keys[0] : commands[command].fixed;
        return all && binding->keys[0] != KEYCODE_NONE ? binding_text(binding) : key_name(main_key);
    }
    Buffer text = {0};
    describe_four(&text, keymap, command, all);
    KeyText keys;
    text_copy_printable(keys.text, sizeof keys.text, text_trim(buffer_text(&text)));
    buffer_free(&text);
    return keys;
}
