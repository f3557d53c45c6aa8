/* Whatever is in config.ini, a setting that is written reads back, and the others stay. */
#include <string.h>

#include "clew/store/config.h"
#include "fuzz/stored.h"

#define VALUE "a # b"

typedef struct {
    const char *key;
    bool found;
    Buffer others;
} Reading;

static bool note(void *context, const char *key, const char *value, Error *error)
{
    (void)error;
    Reading *reading = context;
    if (strcmp(key, reading->key) == 0) {
        reading->found = strcmp(value, VALUE) == 0;
    } else {
        buffer_printf(&reading->others, "%s=%s\n", key, value);
    }
    return true;
}

static Reading read_settings(const char *path, const char *key)
{
    Reading reading = {.key = key};
    Buffer complaints = {0};
    config_read(path, note, &reading, &complaints);
    buffer_free(&complaints);
    return reading;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *path = stored_write("config.ini", data, size)->config;
    const char *key = size % 2 == 0 ? "name" : "keys.up";
    Reading before = read_settings(path, key);
    Error error;
    if (config_write(path, key, VALUE, &error)) {
        Reading after = read_settings(path, key);
        stored_require(after.found, "the setting reads back");
        stored_require(text_equal(buffer_text(&after.others), buffer_text(&before.others).data),
                       "the other settings stay");
        buffer_free(&after.others);
    }
    buffer_free(&before.others);
    return 0;
}
