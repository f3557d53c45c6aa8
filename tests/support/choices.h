/* The values of a flag, for the shell completions and the test of them. */
#ifndef TESTS_SUPPORT_CHOICES_H
#define TESTS_SUPPORT_CHOICES_H

#include "cli/options.h"

/* Separated by spaces; empty for a switch or a free value. The caller frees the buffer. */
Buffer choices_of(const Flag *flag);

#endif
