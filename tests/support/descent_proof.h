/* The proof that a floor of the descent is fair, for the unit tests and the playtest. */
#ifndef TESTS_SUPPORT_DESCENT_PROOF_H
#define TESTS_SUPPORT_DESCENT_PROOF_H

#include <stdint.h>

/* Returns what is wrong with the floor, or NULL where all of this holds:
 * - the stairs can be reached, each key before its door, and not without the keys;
 * - each door is a short walk from its key, and the oil is 2.5 times the shortest walk;
 * - there is a walk to the stairs that uses no item, is never hit and keeps the lamp lit.
 * That walk is found by a search, and then played by the real rules. */
const char *descent_floor_fault(uint64_t seed, int32_t depth);

#endif
