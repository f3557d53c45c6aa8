#include "unit/stored.h"

#include <string.h>
#include <sys/stat.h>

#include "clew/base/memory.h"
#include "clew/base/rng.h"
#include "clew/store/config.h"

#define CONFIG "config/config.ini"

static bool note_setting(void *seen, const char *key, const char *value, Error *error)
{
    if (strcmp(key, "bad") == 0) {
        return error_set(error, ERROR_INPUT, "no such setting");
    }
    buffer_printf(seen, "%s=%s|", key, value);
    return true;
}

/* The settings as "key=value|", then the complaints without their folder. */
static const char *read_settings(Home *home)
{
    Buffer complaints = {0};
    buffer_truncate(&home->text, 0);
    config_read(home->places.config, note_setting, &home->text, &complaints);
    for (Text rest = buffer_text(&complaints), line; text_take_line(&rest, &line);) {
        buffer_printf(&home->text, "%.*s|",
                      TEXT_ARGS(text_after(line, strlen(home_path(home, "config/")))));
    }
    buffer_free(&complaints);
    return buffer_text(&home->text).data;
}

static void a_file_as_people_type_it_is_understood(void **state)
{
    Home *home = *state;
    static const char *const cases[][2] = {
        {"theme=dark", "theme=dark|"},
        {"[General]\nColour = never\n[keys]\nup = i", "color=never|keys.up=i|"},
        {"\xEF\xBB\xBF  Theme\t=  Dark  \r\n\r\n", "theme=Dark|"},
        {"# a\r; b\rtheme: dark ; c\rname = C# #d\r", "theme=dark|name=C#|"},
        {"[ Keys ] # c\nUp = w\nsound.player = a -b=c\n", "keys.up=w|sound.player=a -b=c|"},
        {"a = \" x # y \" # c\nb = 'it's'\nc = \"\nd =\ne = # c", "a= x # y |b=it's|c=\"|d=|e=|"},
        {"right = ;\nleft = l ;\nhint = =\nmap = :", "right=;|left=l ;|hint==|map=:|"},
        {"\u00A0theme\u00A0=\u3000dark\u00A0# c", "theme=dark|"},
        {"name = Zo\xEB", "name=Zoë|"},
        {"a = 1\nwhat\nbad = 2\n[keys\nb = 3\n= 4",
         "a=1|keys.b=3|config.ini:2: expected \"setting = value\"|config.ini:3: no such setting|"
         "config.ini:4: the section's name lacks its \"]\"|"
         "config.ini:6: expected \"setting = value\"|"},
    };
    assert_string_equal(read_settings(home), "");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        home_write(home, CONFIG, cases[i][0]);
        assert_string_equal(read_settings(home), cases[i][1]);
    }
    scratch_write(home->scratch, CONFIG, (Text){"\xFF\xFEx\0=\0y\0\r\0\n\0", 12});
    assert_string_equal(read_settings(home), "x=y|");
}

static void writing_changes_one_value_and_nothing_else(void **state)
{
    Home *home = *state;
    static const char *const cases[][3] = {
        {"", "a", "a = new\n"},
        {"", "s.a", "[s]\na = new\n"},
        {"\xEF\xBB\xBF# c\r\n A\t= 'old'  ; why\r\n?\r\n", "a",
         "\xEF\xBB\xBF# c\r\n A\t= new  ; why\r\n?\r\n"},
        {"a = 1\na = 2", "a", "a = 1\na = new"},
        {"a =\n", "a", "a = new\n"},
        {"a = # why\n", "a", "a = new # why\n"},
        {"b = 1", "a", "b = 1\na = new\n"},
        {"# mine\n\n# keys\n[s]\na = 1\n", "a", "# mine\na = new\n\n# keys\n[s]\na = 1\n"},
        {"[S]\r\nb = 1\r\n\r\n# t\r\n[t]\r\n", "s.a",
         "[S]\r\nb = 1\r\na = new\r\n\r\n# t\r\n[t]\r\n"},
        {"s.a = 1\n[s]\n", "s.a", "s.a = new\n[s]\n"},
        {"a = 1", "s.a", "a = 1\n\n[s]\na = new\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        home_write(home, CONFIG, cases[i][0]);
        assert_true(config_write(home->places.config, cases[i][1], "new", &home->error));
        assert_string_equal(home_read(home, CONFIG), cases[i][2]);
    }
}

static void any_value_that_is_written_reads_back(void **state)
{
    Home *home = *state;
    static const char *const lines[] = {"k = old\n", "k = old # \"why\"\n", "k = 'old';'\n"};
    const char *alphabet = "a #;\"'=";
    Rng rng = {1};
    int refused = 0;
    for (size_t round = 0; round < 300; round++) {
        char value[8] = "";
        for (uint32_t i = rng_below(&rng, sizeof value); i > 0; i--) {
            value[i - 1] = alphabet[rng_below(&rng, (uint32_t)strlen(alphabet))];
        }
        home_write(home, CONFIG, lines[round % COUNT_OF(lines)]);
        bool done = config_write(home->places.config, "k", value, &home->error);
        refused += !done;
        Buffer expected = {0};
        buffer_printf(&expected, "k=%s|", done ? value : "old");
        assert_string_equal(read_settings(home), expected.data);
        buffer_free(&expected);
    }
    assert_in_range(refused, 0, 10);
    assert_false(config_write(home->places.config, "k", "a\nb = c", &home->error));
}

static bool fail_to_write(Home *home, int number)
{
    (void)number;
    return home_drop_privileges() && !config_write(home->places.config, "a", "2", &home->error);
}

static void a_file_that_is_read_only_or_binary_is_not_replaced(void **state)
{
    Home *home = *state;
    scratch_write(home->scratch, CONFIG, (Text){"\0\0\1\2", 4});
    assert_string_equal(read_settings(home), "config.ini:1: this is a binary file, not text|");
    assert_false(config_write(home->places.config, "a", "2", &home->error));

    assert_int_equal(chmod(home_write(home, CONFIG, "a = 1\n"), 0444), 0);
    assert_int_equal(chmod(home_path(home, "config"), 0777), 0);
    assert_true(home_succeeded(home_spawn(home, fail_to_write, 0)));
    assert_string_equal(home_read(home, CONFIG), "a = 1\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HOME_TEST(a_file_as_people_type_it_is_understood),
        HOME_TEST(writing_changes_one_value_and_nothing_else),
        HOME_TEST(any_value_that_is_written_reads_back),
        HOME_TEST(a_file_that_is_read_only_or_binary_is_not_replaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
