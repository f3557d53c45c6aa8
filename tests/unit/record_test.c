#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "clew/base/memory.h"
#include "clew/base/record.h"
#include "clew/base/rng.h"

typedef struct {
    int32_t lives;
    bool won;
    Point at;
    char name[16];
    Path walk;
} Sample;

static const char stored[] = "[sample 2]\nlives 3\nwon yes\nat 4,5\nname Zoë?x\nwalk RD\n";

static void sample_record(Sample *sample, Record *record)
{
    record_section(record, "sample", 2);
    record_int(record, "lives", &sample->lives, 1, 5);
    record_bool(record, "won", &sample->won);
    record_point(record, "at", &sample->at, (Size){5, 6});
    record_string(record, "name", sample->name, sizeof sample->name);
    record_path(record, "walk", &sample->walk);
}

static void one_function_writes_and_reads(void **state)
{
    (void)state;
    Sample written = {3, true, {4, 5}, "Zoë\nx", {0}};
    path_push(&written.walk, DIRECTION_RIGHT);
    path_push(&written.walk, DIRECTION_DOWN);
    Buffer file = {0};
    Record writer = record_writer(&file);
    sample_record(&written, &writer);
    assert_string_equal(file.data, stored);

    Sample loaded = {0};
    Error error;
    Record reader = record_reader(text_of(stored), &error);
    sample_record(&loaded, &reader);
    assert_false(reader.failed);
    assert_true(loaded.lives == 3 && loaded.won && point_equal(loaded.at, written.at));
    assert_string_equal(loaded.name, "Zoë?x");
    assert_true(loaded.walk.length == 2 && path_step(&loaded.walk, 1) == DIRECTION_DOWN);
    path_free(&written.walk);
    path_free(&loaded.walk);
    buffer_free(&file);
}

static void a_fault_is_named_and_leaves_legal_values(void **state)
{
    (void)state;
    static const struct {
        const char *file;
        size_t line;
        const char *cause;
    } faults[] = {
        {"[sample 3]\n", 1, "written by a newer clew"},
        {"[other 1]\n", 1, "expected \"sample\""},
        {"[sample 1]\n", 2, "ends too soon"},
        {"[sample 2]\nlives 6\n", 2, "\"lives\" must be from 1 to 5"},
        {"[sample 2]\nlives 1\nwon maybe\n", 3, "unknown won \"maybe\""},
        {"[sample 2]\nlives 1\nwon no\nat 5,0\n", 4, "\"at\" must be from 0 to 4"},
        {"[sample 2]\nlives 1\nwon no\nat 0,0\nname\nwalk UX\n", 6, "only U, R, D and L"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        Sample sample = {0};
        Error error;
        Record reader = record_reader(text_of(faults[i].file), &error);
        sample_record(&sample, &reader);
        assert_true(reader.failed);
        assert_int_equal(error.line, faults[i].line);
        assert_non_null(strstr(error.message, faults[i].cause));
        assert_int_equal(error.kind == ERROR_NEWER, i == 0);
        assert_true(sample.lives == 1 && size_contains((Size){5, 6}, sample.at));
        path_free(&sample.walk);
    }
}

static bool checks_out(Text file)
{
    Error error;
    Record reader = record_reader(file, &error);
    record_check_checksum(&reader, file);
    return !reader.failed;
}

static void the_checksum_finds_any_changed_byte(void **state)
{
    (void)state;
    Buffer file = {0};
    buffer_add(&file, text_of(stored));
    Record writer = record_writer(&file);
    record_write_checksum(&writer);
    assert_true(checks_out(buffer_text(&file)));
    for (size_t i = 0; i + 1 < file.size; i++) {
        file.data[i] ^= 1;
        assert_false(checks_out(buffer_text(&file)));
        file.data[i] ^= 1;
    }
    buffer_free(&file);
}

static void bitmaps_of_any_size_and_density_come_back(void **state)
{
    (void)state;
    Rng rng = {1};
    for (uint32_t round = 0; round < 200; round++) {
        Size size = {.rows = rng_between(&rng, 1, 9)};
        size.cols = rng_between(&rng, 1, 200);
        Bitmap written = bitmap_create(size);
        for (size_t i = 0; i < size_area(size); i++) {
            Point at = {(int32_t)i / size.cols, (int32_t)i % size.cols};
            bitmap_put(&written, at, rng_below(&rng, 100) < round % 5 * 25);
        }
        Buffer file = {0};
        Record writer = record_writer(&file);
        record_bitmap(&writer, "tiles", &written, size);
        Bitmap loaded = {0};
        Error error;
        Record reader = record_reader(buffer_text(&file), &error);
        record_bitmap(&reader, "tiles", &loaded, size);
        assert_false(reader.failed);
        assert_memory_equal(loaded.words, written.words,
                            (size_t)size.rows * written.row_words * sizeof *written.words);
        bitmap_free(&loaded);
        bitmap_free(&written);
        buffer_free(&file);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_function_writes_and_reads),
        cmocka_unit_test(a_fault_is_named_and_leaves_legal_values),
        cmocka_unit_test(the_checksum_finds_any_changed_byte),
        cmocka_unit_test(bitmaps_of_any_size_and_density_come_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
