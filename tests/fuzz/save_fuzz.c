/* Whatever loads as a save must be safe to draw, to play and to save again. */
#include "clew/modes/modes.h"
#include "fuzz/stored.h"

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed)
{
    return stored_mutate(data, size, capacity, seed);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Buffer file = stored_sealed(data, size);
    Session session;
    Error error;
    if (session_load(&session, all_modes, buffer_text(&file), &error)) {
        stored_exercise(&session);
        buffer_truncate(&file, 0);
        session_save(&session, &file);
        session_free(&session);
    }
    buffer_free(&file);
    return 0;
}
