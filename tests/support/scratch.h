/* Folders that last for one test. A function that cannot do its job ends the test program. */
#ifndef TESTS_SUPPORT_SCRATCH_H
#define TESTS_SUPPORT_SCRATCH_H

#include "clew/base/buffer.h"

typedef struct Scratch Scratch;

Scratch *scratch_create(void);

/* Deletes the folder with all that is in it, and frees every path that it gave out. */
void scratch_remove(Scratch *scratch);

/* The absolute path of `name` in the folder, or of the folder itself for "". */
const char *scratch_path(Scratch *scratch, const char *name);

/* Writes a file, making the folders in its name, and returns its path. */
const char *scratch_write(Scratch *scratch, const char *name, Text content);

/* Adds the bytes of any file to *content. False where it cannot be opened. */
bool scratch_read(const char *path, Buffer *content);

/* For a failed system call, which is no fault of the code under test: reports errno and exits. */
_Noreturn void scratch_give_up(const char *what);

#endif
