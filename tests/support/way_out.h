/* The steps that solve a generated maze, for programs that play it. */
#ifndef TESTS_SUPPORT_WAY_OUT_H
#define TESTS_SUPPORT_WAY_OUT_H

#include "clew/base/path.h"
#include "support/launch.h"

/* Asks the program itself, given the arguments of `clew generate`, command first.
 * The caller frees the path, which is empty if the program failed. */
Path way_out_of(const char *const *generate_arguments);

#endif
