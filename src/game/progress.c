#include "clew/game/progress.h"

#include <stdlib.h>
#include <string.h>

#include "clew/base/memory.h"

const char *const medal_names[MEDAL_COUNT] = {"none", "solved", "bronze", "silver", "gold"};

static Mark *find(const Progress *progress, const char *course)
{
    for (size_t i = 0; i < progress->count; i++) {
        if (strcmp(progress->marks[i].course, course) == 0) {
            return &progress->marks[i];
        }
    }
    return NULL;
}

const Mark *progress_find(const Progress *progress, const char *course)
{
    return progress != NULL ? find(progress, course) : NULL;
}

void progress_merge(Progress *progress, const Mark *mark)
{
    Mark *kept = find(progress, mark->course);
    if (kept == NULL) {
        progress->marks =
            memory_reserve(progress->marks, &progress->capacity, progress->count + 1, sizeof(Mark));
        kept = &progress->marks[progress->count++];
        *kept = (Mark){.score = INT64_MIN};
        memcpy(kept->course, mark->course, sizeof kept->course);
    }
    if (mark->medal > kept->medal) {
        kept->medal = mark->medal;
    }
    if (mark->score > kept->score) {
        kept->score = mark->score;
        memcpy(kept->brief, mark->brief, sizeof kept->brief);
        buffer_truncate(&kept->solution, 0);
        buffer_add(&kept->solution, buffer_text(&mark->solution));
    }
}

void progress_free(Progress *progress)
{
    for (size_t i = 0; i < progress->count; i++) {
        buffer_free(&progress->marks[i].solution);
    }
    free(progress->marks);
    *progress = (Progress){0};
}
