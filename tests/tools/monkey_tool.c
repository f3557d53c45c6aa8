/* `make monkey`: random events for the menu and each mode. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "clew/base/text.h"
#include "clew/term/clock.h"
#include "support/monkey.h"

int main(int argc, char **argv)
{
    uint64_t events;
    uint64_t seed;
    if (argc < 3 || argc > 4 || !text_to_unsigned(text_of(argv[1]), &events) ||
        !text_to_unsigned(text_of(argv[2]), &seed)) {
        fputs("usage: monkey_tool EVENTS SEED [TARGET]\n", stderr);
        return EXIT_FAILURE;
    }
    size_t played = 0;
    size_t failed = 0;
    const char *name;
    for (size_t target = 0; (name = monkey_target_name(target)) != NULL; target++) {
        if (argc == 4 && strcmp(argv[3], name) != 0) {
            continue;
        }
        int64_t start = clock_now_ms();
        bool well = monkey_play(target, seed, events);
        printf("  %-5s %s: %s events in %.0f s\n", well ? "ok" : "FAIL", name, argv[1],
               (double)(clock_now_ms() - start) / 1000);
        fflush(stdout);
        played++;
        failed += !well;
    }
    if (played == 0) {
        fprintf(stderr, "monkey_tool: there is no target \"%s\"\n", argv[3]);
    }
    return played > 0 && failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
