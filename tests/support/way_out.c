#include "support/way_out.h"

#include <string.h>

Path way_out_of(const char *const *generate_arguments)
{
    static const char label[] = "\"path\":\"";
    static const char letters[] = "URDL";
    Transcript maze = launch_run((Launch){.arguments = generate_arguments}, text_of(""));
    Transcript answer =
        launch_run((Launch){.arguments = WORDS("solve", "--json")}, buffer_text(&maze.output));

    Path path = {0};
    const char *found = strstr(answer.output.data, label);
    const char *steps = found != NULL ? found + strlen(label) : "";
    for (size_t i = 0, count = strspn(steps, letters); i < count; i++) {
        path_push(&path, (Direction)(strchr(letters, steps[i]) - letters));
    }
    launch_transcript_free(&maze);
    launch_transcript_free(&answer);
    return path;
}
