/* What the fuzzers of stored files share. */
#ifndef TESTS_FUZZ_STORED_H
#define TESTS_FUZZ_STORED_H

#include "clew/store/places.h"
#include "support/sample_game.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);

/* A mutator that often gives one number of the text another likely value. Changing bytes at random
 * nearly always breaks the syntax instead, and so never reaches the rules. */
size_t stored_mutate(uint8_t *data, size_t size, size_t capacity, unsigned seed);

/* Aborts where something does not hold. */
void stored_require(bool holds, const char *what);

/* The input under a checksum that fits, which no fuzzer would find. The caller frees it. */
Buffer stored_sealed(const uint8_t *data, size_t size);

/* Draws the game and plays on in it, as a player would after loading it. */
void stored_exercise(Session *session);

/* Writes the input to a file in a scratch folder, which is every one of the places. */
const Places *stored_write(const char *name, const uint8_t *data, size_t size);

#endif
