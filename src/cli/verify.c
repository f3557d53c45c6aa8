/* clew replay FILE --verify */
#include <inttypes.h>

#include "clew/modes/modes.h"
#include "clew/store/replays.h"
#include "commands.h"
#include "output.h"

int command_verify(const Arguments *arguments)
{
    Replay replay;
    Error error;
    if (!replays_load_file(arguments->operand, all_modes, &replay, &error)) {
        /* A replay that was changed has failed the check; any other file is bad input. */
        int status = output_error(&error);
        return error.kind == ERROR_DAMAGED ? EXIT_NO_SOLUTION : status;
    }
    bool verified = replay_verify(&replay, &error);
    const Result *result = &replay.result;
    Buffer line = {0};
    buffer_printf(&line, "%s: %s, %s: %s by %s, score %" PRId64 ", %d moves in %s%s\n",
                  verified ? "verified" : "not confirmed", result->mode, result->table,
                  result->won ? "won" : "played", result->name, result->score, result->moves,
                  clock_text(result->clock_ms, true).text, result->assisted ? ", with help" : "");
    replay_free(&replay);
    int status = output_and_free(&line);
    if (verified) {
        return status;
    }
    error.kind = ERROR_UNSOLVABLE;
    error_in_file(&error, arguments->operand);
    return output_error(&error);
}
