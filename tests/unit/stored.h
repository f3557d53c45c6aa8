/* What the tests of src/store share: a scratch home, other processes, and a trivial mode. */
#ifndef TESTS_UNIT_STORED_H
#define TESTS_UNIT_STORED_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

#include <cmocka.h>

#include "clew/game/replay.h"
#include "clew/store/places.h"
#include "support/scratch.h"

/* The places are "data", "shared" and "config/config.ini" in the scratch folder. */
typedef struct {
    Scratch *scratch;
    Places places;
    Buffer text;
    Error error;
} Home;

/* The test's *state is its Home. */
#define HOME_TEST(test) cmocka_unit_test_setup_teardown(test, home_set_up, home_tear_down)
int home_set_up(void **state);
int home_tear_down(void **state);

const char *home_path(Home *home, const char *name);
const char *home_write(Home *home, const char *name, const char *content);

/* A file's content, or a folder's names in order with a space after each; "(none)" where it is
 * missing. Valid until the next of these calls. */
const char *home_read(Home *home, const char *name);
const char *home_list(Home *home, const char *name);

/* Checks the last failure. */
void home_expect_error(const Home *home, ErrorKind kind, const char *part);

/* Runs a job in a child process. It must not assert, but return its verdict. */
typedef bool HomeJob(Home *home, int number);
pid_t home_spawn(Home *home, HomeJob *job, int number);
bool home_succeeded(pid_t child);

/* For a job: gives up root's right to ignore permissions, where it has that. */
bool home_drop_privileges(void);

/* A game of counting steps, saved as "steps N". */
extern const Mode tally_mode;
void tally_start(Session *session, int32_t steps);
int32_t tally_steps(const Session *session);

/* A SaveEncoder for a game of *(int32_t *)steps steps. */
void tally_encode(void *steps, Buffer *save);

/* The steps in the stored save, or -1 where that does not load. */
int32_t tally_saved(Home *home);

/* A won run of the table "small". */
Result tally_result(uint64_t id, int64_t score);

#endif
