/* Any bytes as a Sokoban file. A board that is accepted must survive being written and read. */
#include <string.h>

#include "clew/sokoban/read.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_round_trip(const Board *board)
{
    Buffer drawing = {0};
    Board again;
    Error error;
    drawing_write(board, &drawing);
    if (!drawing_read(buffer_text(&drawing), &again, &error) ||
        board_count(&again, SQUARE_BOX) != board_count(board, SQUARE_BOX) ||
        board_count(&again, SQUARE_WALL) != board_count(board, SQUARE_WALL)) {
        abort();
    }
    board_free(&again);
    buffer_free(&drawing);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Text bytes = {(const char *)data, size};
    Collection collection = {0};
    Error error;
    sokoban_recognise(bytes);
    collection_read(&collection, "fuzz", bytes, &error);
    for (size_t i = 0; i < collection.count; i++) {
        Board board;
        if (collection_board(&collection, i, &board, &error)) {
            check_round_trip(&board);
        }
        if (strchr(collection_notes(&collection, i).title, '\033') != NULL) {
            abort();
        }
        board_free(&board);
    }
    collection_free(&collection);
    return 0;
}
