#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "clew/base/memory.h"
#include "ui/keymap.h"

static const Command one_player[] = {COMMAND_UP, COMMAND_RUN_UP, COMMAND_HINT, COMMAND_QUIT};

static Command command_of(const Keymap *keymap, Key key)
{
    return keymap_find(keymap, one_player, COUNT_OF(one_player), key);
}

static void rebind(Keymap *keymap, Command command, const char *keys)
{
    Binding binding;
    Error error;
    assert_true(binding_parse(text_of(keys), &binding, &error));
    keymap_bind(keymap, command, binding);
}

static void four_sets_of_keys_step(void **state)
{
    (void)state;
    Keymap keymap;
    keymap_reset(&keymap);
    for (Direction way = DIRECTION_UP; way <= DIRECTION_LEFT; way++) {
        const Key keys[] = {(Key) "wdsa"[way], (Key) "kljh"[way], (Key) "8624"[way],
                            KEYCODE_UP + way};
        for (size_t i = 0; i < COUNT_OF(keys); i++) {
            assert_int_equal(command_of(&keymap, keys[i]), COMMAND_UP + way);
        }
        assert_int_equal(command_of(&keymap, (Key) "WDSA"[way]), COMMAND_RUN_UP + way);
    }
    assert_int_equal(command_of(&keymap, 'u'), COMMAND_NONE);
}

static void digits_do_not_step_where_some_are_items(void **state)
{
    (void)state;
    static const Command wanted[] = {COMMAND_UP, COMMAND_USE_2};
    Keymap keymap;
    keymap_reset(&keymap);
    assert_int_equal(keymap_find(&keymap, wanted, COUNT_OF(wanted), '2'), COMMAND_USE_2);
    assert_int_equal(keymap_find(&keymap, wanted, COUNT_OF(wanted), '8'), COMMAND_NONE);
}

static void a_duel_keeps_a_key_that_only_one_player_could_use(void **state)
{
    (void)state;
    Keymap keymap;
    keymap_reset(&keymap);
    rebind(&keymap, COMMAND_HINT, "i");
    rebind(&keymap, COMMAND_PAUSE, "j ctrl+p");
    assert_true(keymap_is_bound(&keymap, COMMAND_TWO_UP, 'i'));
    assert_false(keymap_is_bound(&keymap, COMMAND_TWO_LEFT, 'j'));
    assert_string_equal(binding_text(&keymap.bindings[COMMAND_PAUSE]).text, "j Ctrl-P");
}

static void binding_a_key_takes_it_from_its_owner(void **state)
{
    (void)state;
    Keymap keymap;
    keymap_reset(&keymap);
    rebind(&keymap, COMMAND_LEFT, "q");
    assert_int_equal(command_of(&keymap, 'q'), COMMAND_LEFT);
    assert_int_equal(command_of(&keymap, 'a'), COMMAND_NONE);
    assert_false(keymap_is_bound(&keymap, COMMAND_QUIT, 'q'));

    rebind(&keymap, COMMAND_LEFT, "none");
    assert_int_equal(command_of(&keymap, KEYCODE_LEFT), COMMAND_LEFT);

    rebind(&keymap, COMMAND_UP, "i");
    assert_true(keymap_is_bound(&keymap, COMMAND_TWO_UP, 'i'));
}

static void keys_are_described_as_bound(void **state)
{
    (void)state;
    Keymap keymap;
    keymap_reset(&keymap);
    assert_string_equal(keymap_describe(&keymap, COMMAND_UP, false).text, "arrows");
    assert_string_equal(keymap_describe(&keymap, COMMAND_UP, true).text, "arrows wasd hjkl");
    rebind(&keymap, COMMAND_UP, "z");
    rebind(&keymap, COMMAND_LEFT, "q");
    rebind(&keymap, COMMAND_HINT, "ctrl-t, é TAB");
    assert_string_equal(keymap_describe(&keymap, COMMAND_UP, false).text, "zqsd");
    assert_string_equal(keymap_describe(&keymap, COMMAND_HINT, true).text, "Ctrl-T é Tab");
}

static void every_key_is_read_back_from_its_name(void **state)
{
    (void)state;
    for (Key key = 1; key < 0x7F; key++) {
        Binding written = {{key}};
        Binding read_back;
        Error error;
        bool parsed = binding_parse(text_of(binding_text(&written).text), &read_back, &error);
        assert_int_equal(parsed, key_can_be_bound(key));
        assert_true(!parsed || read_back.keys[0] == key);
    }
}

static void a_bad_binding_names_its_cause(void **state)
{
    (void)state;
    Binding binding;
    Error error;
    assert_false(binding_parse(text_of("a Banana"), &binding, &error));
    assert_string_equal(
        error.message,
        "cannot be bound to \"Banana\": use a character, or a name such as Space, Up or Ctrl-Q");
    assert_false(binding_parse(text_of("a b c d e"), &binding, &error));
    assert_string_equal(error.message, "takes at most 4 keys");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_sets_of_keys_step),
        cmocka_unit_test(digits_do_not_step_where_some_are_items),
        cmocka_unit_test(a_duel_keeps_a_key_that_only_one_player_could_use),
        cmocka_unit_test(binding_a_key_takes_it_from_its_owner),
        cmocka_unit_test(keys_are_described_as_bound),
        cmocka_unit_test(every_key_is_read_back_from_its_name),
        cmocka_unit_test(a_bad_binding_names_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
