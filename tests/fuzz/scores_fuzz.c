/* Whatever is in the scores file, a new score joins it and displaces no other. */
#include "clew/store/scores.h"
#include "fuzz/stored.h"

static bool is_printable(const char *string)
{
    for (Text rest = text_of(string); rest.size > 0;) {
        if (!text_is_printable(text_take_character(&rest))) {
            return false;
        }
    }
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Places *places = stored_write("scores.txt", data, size);
    Scores scores;
    Error error;
    if (scores_load(places, &scores, &error)) {
        Result added = {.id = 1, .mode = "maze", .name = "Ann"};
        size_t others = 0;
        for (size_t i = 0; i < scores.count; i++) {
            const Result *result = &scores.results[i];
            stored_require(is_printable(result->mode) && is_printable(result->table) &&
                               is_printable(result->name),
                           "all text is printable");
            others += result->id != added.id;
        }
        scores_free(&scores);
        stored_require(scores_add(places, &added, &scores, &error), "a score can be added");
        scores_free(&scores);
        stored_require(scores_load(places, &scores, &error) && scores.count == others + 1,
                       "no score is lost");
    }
    scores_free(&scores);
    return 0;
}
