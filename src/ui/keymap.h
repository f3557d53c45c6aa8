/* Which keys ask for which commands. The arrows, Enter and Esc work whatever is bound. */
#ifndef CLEW_UI_KEYMAP_H
#define CLEW_UI_KEYMAP_H

#include "clew/base/error.h"
#include "clew/game/command.h"
#include "clew/term/event.h"

enum { KEYS_PER_COMMAND = 4 };

typedef struct {
    Key keys[KEYS_PER_COMMAND]; /* the unused ones, at the end, are KEYCODE_NONE */
} Binding;

typedef struct {
    Binding bindings[COMMAND_COUNT];
} Keymap;

typedef struct {
    char text[64];
} KeyText;

/* A key as the screen shows it, such as "Space"; in any case, that is its name in config.ini. */
KeyText key_name(Key key);

/* False for the keys that mean the same everywhere, such as Ctrl-C. */
bool key_can_be_bound(Key key);

/* A command's name in config.ini, and what it does. */
const char *command_name(Command command);
const char *command_meaning(Command command);

/* True for the first of four commands that differ only in direction. */
bool command_leads_four(Command command);

Binding binding_default(Command command);
bool binding_parse(Text names, Binding *binding, Error *error);
KeyText binding_text(const Binding *binding);

void keymap_reset(Keymap *keymap);

/* Takes the keys away from any command that could be wanted at the same time. */
void keymap_bind(Keymap *keymap, Command command, Binding binding);

bool keymap_is_bound(const Keymap *keymap, Command command, Key key);

/* The command that a key asks for, of those that are wanted now. The first of four stands for all
 * of them. */
Command keymap_find(const Keymap *keymap, const Command *wanted, size_t count, Key key);

/* The keys of a command or a group of four: all of them, or only the main one. */
KeyText keymap_describe(const Keymap *keymap, Command command, bool all);

#endif
