/* Shell scripts that stand in for a sound player, in the folder "bin" of a scratch folder. */
#ifndef TESTS_SUPPORT_STAND_IN_H
#define TESTS_SUPPORT_STAND_IN_H

#include "support/scratch.h"

/* What a stand-in may do. It runs in the scratch folder, with the test's own PATH. */
#define STAND_IN_CAPTURE_FILE "heard"
#define STAND_IN_CAPTURES "exec cat >" STAND_IN_CAPTURE_FILE
#define STAND_IN_NEVER_READS "exec sleep 60"
#define STAND_IN_DIES "echo broken player; echo broken player >&2; exit 1"

/* Returns the script's path. */
const char *stand_in_write(Scratch *scratch, const char *name, const char *commands);

/* Replaces *stream with what has been captured so far. */
Text stand_in_heard(Scratch *scratch, Buffer *stream);

#endif
