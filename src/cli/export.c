/* clew MODE [FILE] --export */
#include "clew/store/progress_file.h"
#include "clew/store/sources.h"
#include "commands.h"
#include "output.h"

int command_export(const Mode *mode, const Arguments *arguments)
{
    Places places;
    places_find(&places);
    Setup setup = arguments->setup;
    Progress progress = {0};
    Sources sources = {0};
    Buffer solutions = {0};
    Error error;
    bool done =
        progress_load(&places, mode, &progress, &error) &&
        (!setup_has(&setup, OPTION_FILE) || sources_read(setup.path, true, NULL, &sources, &error));
    setup.progress = &progress;
    setup.sources = sources.items;
    setup.source_count = sources.count;
    done = done && mode->export_solutions(&setup, &solutions, &error) &&
           output_write(buffer_text(&solutions), &error);
    buffer_free(&solutions);
    sources_free(&sources);
    progress_free(&progress);
    return done ? EXIT_DONE : output_error(&error);
}
