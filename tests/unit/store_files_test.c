#include "unit/stored.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "clew/store/file.h"
#include "clew/store/sources.h"

static bool read_within(Home *home, const char *path, size_t limit)
{
    buffer_free(&home->text);
    return file_read(path, limit, NULL, &home->text, &home->error);
}

static void a_file_is_read_up_to_its_limit_and_no_further(void **state)
{
    Home *home = *state;
    static const size_t sizes[] = {1, 4095, 4096, 4097, 200000};
    for (size_t i = 0; i < sizeof sizes / sizeof sizes[0]; i++) {
        Buffer content = {0};
        memset(buffer_extend(&content, sizes[i]), '#', sizes[i]);
        const char *path = home_write(home, "maze", content.data);
        assert_true(read_within(home, path, sizes[i]));
        assert_string_equal(home->text.data, content.data);
        assert_false(read_within(home, path, sizes[i] - 1));
        home_expect_error(home, ERROR_INPUT, "maze: larger than the limit");
        buffer_free(&content);
    }
}

static void what_is_no_text_file_is_refused_by_name(void **state)
{
    Home *home = *state;
    assert_false(read_within(home, home_path(home, "nothing"), 100));
    home_expect_error(home, ERROR_MISSING, "nothing: No such file");
    assert_false(read_within(home, home_path(home, ""), 100));
    home_expect_error(home, ERROR_INPUT, "this is a folder");
    assert_false(read_within(home, "/dev/zero", SIZE_MAX / 2));
    home_expect_error(home, ERROR_INPUT, "/dev/zero:1: this is a binary file");
}

static bool read_a_pipe(Home *home, int limit)
{
    int ends[2];
    if (pipe(ends) != 0 || write(ends[1], "#S E#", 5) != 5 || dup2(ends[0], STDIN_FILENO) < 0) {
        return false;
    }
    close(ends[1]);
    return read_within(home, "-", (size_t)limit)
               ? limit == 5 && strcmp(home->text.data, "#S E#") == 0
               : limit < 5 && text_starts_with(text_of(home->error.message), "standard input: ");
}

static void a_dash_is_standard_input(void **state)
{
    assert_true(home_succeeded(home_spawn(*state, read_a_pipe, 5)));
    assert_true(home_succeeded(home_spawn(*state, read_a_pipe, 4)));
}

static void replacing_makes_folders_and_keeps_links_and_permissions(void **state)
{
    Home *home = *state;
    const char *path = home_path(home, "a/b/file");
    assert_true(file_replace(path, text_of("old"), &home->error));
    assert_int_equal(chmod(path, 0640), 0);
    assert_int_equal(symlink(path, home_path(home, "link")), 0);
    assert_true(file_replace(home_path(home, "link"), text_of("new"), &home->error));
    assert_string_equal(home_read(home, "a/b/file"), "new");
    assert_string_equal(home_list(home, "a/b"), "file ");
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);

    assert_false(file_replace(home_path(home, "a/b/file/below"), text_of(""), &home->error));
    home_expect_error(home, ERROR_SYSTEM, "Not a directory");
}

static void a_folder_gives_its_text_files_in_natural_order(void **state)
{
    Home *home = *state;
    static const char *const names[] = {"pack/02",
                                        "pack/2",
                                        "pack/10",
                                        "pack/99999999999999999999999",
                                        "pack/100000000000000000000000",
                                        "pack/level9.xsb",
                                        "pack/Level10.xsb",
                                        "pack/level10b.xsb"};
    size_t count = sizeof names / sizeof names[0];
    for (size_t i = 0; i < count; i++) {
        home_write(home, names[i * 3 % count], names[i * 3 % count]);
    }
    home_write(home, "pack/.hidden", "#");
    home_write(home, "pack/2~", "#");
    home_write(home, "pack/inner/1", "#");
    scratch_write(home->scratch, "pack/cover.png", (Text){"\x89PNG\r\n\x1a\n\0\0\0\r", 12});
    assert_int_equal(mkfifo(home_path(home, "pack/fifo"), 0600), 0);

    Sources sources;
    assert_true(sources_read(home_path(home, "pack/"), true, NULL, &sources, &home->error));
    assert_int_equal(sources.count, count);
    for (size_t i = 0; i < count; i++) {
        assert_string_equal(sources.items[i].name, home_path(home, names[i]));
        assert_true(text_equal(sources.items[i].bytes, names[i]));
    }
    sources_free(&sources);

    assert_false(sources_read(home_path(home, "pack"), false, NULL, &sources, &home->error));
    home_expect_error(home, ERROR_INPUT, "this is a folder");
    home_write(home, "empty/.hidden", "#");
    assert_false(sources_read(home_path(home, "empty"), true, NULL, &sources, &home->error));
    home_expect_error(home, ERROR_INPUT, "empty: this folder holds no text files");
    sources_free(&sources);
}

static void expect_places(const char *data, const char *scores, const char *config)
{
    Places places;
    places_find(&places);
    assert_string_equal(places.data, data);
    assert_string_equal(places.scores, scores);
    assert_string_equal(places.config, config);
}

static void places_follow_the_environment(void **state)
{
    (void)state;
    unsetenv("HOME");
    unsetenv("CLEW_SCORES_DIR");
    setenv("CLEW_DATA_DIR", "", true);
    setenv("XDG_DATA_HOME", "relative", true);
    setenv("XDG_CONFIG_HOME", "", true);
    expect_places("", "", "");
    setenv("HOME", "/h", true);
    expect_places("/h/.local/share/clew", "/h/.local/share/clew", "/h/.config/clew/config.ini");
    setenv("XDG_DATA_HOME", "/d", true);
    setenv("XDG_CONFIG_HOME", "/c", true);
    expect_places("/d/clew", "/d/clew", "/c/clew/config.ini");
    setenv("CLEW_DATA_DIR", "mine", true);
    expect_places("mine", "mine", "/c/clew/config.ini");
    setenv("CLEW_SCORES_DIR", "/ours", true);
    expect_places("mine", "/ours", "/c/clew/config.ini");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HOME_TEST(a_file_is_read_up_to_its_limit_and_no_further),
        HOME_TEST(what_is_no_text_file_is_refused_by_name),
        HOME_TEST(a_dash_is_standard_input),
        HOME_TEST(replacing_makes_folders_and_keeps_links_and_permissions),
        HOME_TEST(a_folder_gives_its_text_files_in_natural_order),
        cmocka_unit_test(places_follow_the_environment),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
