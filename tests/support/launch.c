#include "support/launch.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "clew/base/memory.h"

#ifdef __APPLE__
#define UTF8_LOCALE "en_US.UTF-8"
#else
#define UTF8_LOCALE "C.UTF-8"
#endif

enum { STATUS_NOT_STARTED = 127 };

extern char **environ;

static size_t count_words(const char *const *words)
{
    size_t count = 0;
    while (words != NULL && words[count] != NULL) {
        count++;
    }
    return count;
}

static void replace_environment(Launch launch)
{
    static char *nothing[] = {NULL};
    const char *path = getenv("PATH");
    environ = nothing;
    setenv("PATH", path != NULL ? path : "/usr/bin:/bin", true);
    setenv("HOME", scratch_path(launch.home, ""), true);
    setenv("CLEW_DATA_DIR", scratch_path(launch.home, LAUNCH_DATA_FOLDER), true);
    setenv("XDG_CONFIG_HOME", scratch_path(launch.home, "config"), true);
    setenv("USER", "tester", true);
    setenv("TERM", "xterm-256color", true);
    setenv("LANG", UTF8_LOCALE, true);

    Buffer options = {0};
    buffer_printf(&options, "halt_on_error=1:print_stacktrace=1:exitcode=%d",
                  LAUNCH_SANITIZER_STATUS);
    setenv("ASAN_OPTIONS", options.data, true);
    setenv("UBSAN_OPTIONS", options.data, true);
    buffer_free(&options);

    for (size_t i = 0; i < count_words(launch.environment); i++) {
        const char *entry = launch.environment[i];
        if (strchr(entry, '=') != NULL) {
            putenv((char *)entry);
        } else {
            unsetenv(entry);
        }
    }
}

/* An ignored or blocked signal would stay so across exec, and tests crash the program on purpose,
 * which should leave no core file. */
static void reset_signals(void)
{
    static const int signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTSTP, SIGTTIN, SIGTTOU};
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        signal(signals[i], SIG_DFL);
    }
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
}

const char *launch_clew(void)
{
    const char *named = getenv("CLEW");
    return named != NULL ? named : "build/clew";
}

void launch_execute(Launch launch)
{
    const char *program = launch.program != NULL ? launch.program : launch_clew();
    /* A relative path would not outlive the change of folder. */
    char *absolute = strchr(program, '/') != NULL ? realpath(program, NULL) : NULL;

    size_t count = count_words(launch.arguments);
    char **words = memory_allocate(count + 2, sizeof *words);
    words[0] = absolute != NULL ? absolute : (char *)program;
    for (size_t i = 0; i < count; i++) {
        words[i + 1] = (char *)launch.arguments[i];
    }
    replace_environment(launch);
    reset_signals();
    if (launch.folder == NULL || chdir(launch.folder) == 0) {
        execvp(words[0], words);
    }
    perror(words[0]);
    _exit(STATUS_NOT_STARTED);
}

int launch_shell_status(int wait_status)
{
    return WIFSIGNALED(wait_status) ? LAUNCH_SIGNALLED + WTERMSIG(wait_status)
                                    : WEXITSTATUS(wait_status);
}

static void redirect(int descriptor, const char *path)
{
    int file = open(path, O_WRONLY | O_CLOEXEC);
    if (file < 0 || dup2(file, descriptor) < 0) {
        _exit(STATUS_NOT_STARTED);
    }
}

/* The program may end without reading it all. */
static void write_input(int descriptor, Text input)
{
    void (*previous)(int) = signal(SIGPIPE, SIG_IGN);
    ssize_t written;
    while (input.size > 0 && (written = write(descriptor, input.data, input.size)) > 0) {
        input = text_after(input, (size_t)written);
    }
    signal(SIGPIPE, previous);
}

Transcript launch_run(Launch launch, Text input)
{
    /* Output goes to files, which unlike pipes never fill while we are busy writing. */
    Scratch *scratch = scratch_create();
    const char *output_path = scratch_write(scratch, "stdout", text_of(""));
    const char *errors_path = scratch_write(scratch, "stderr", text_of(""));
    if (launch.home == NULL) {
        launch.home = scratch;
    }
    int ends[2];
    pid_t child = pipe(ends) == 0 ? fork() : -1;
    if (child < 0) {
        scratch_give_up("fork");
    }
    if (child == 0) {
        setsid();
        dup2(ends[0], STDIN_FILENO);
        close(ends[1]);
        redirect(STDOUT_FILENO, output_path);
        redirect(STDERR_FILENO, errors_path);
        alarm(LAUNCH_PATIENCE_MS / 1000);
        launch_execute(launch);
    }
    close(ends[0]);
    write_input(ends[1], input);
    close(ends[1]);

    int wait_status;
    if (waitpid(child, &wait_status, 0) != child) {
        scratch_give_up("waitpid");
    }
    Transcript transcript = {.status = launch_shell_status(wait_status)};
    scratch_read(output_path, &transcript.output);
    scratch_read(errors_path, &transcript.errors);
    scratch_remove(scratch);
    return transcript;
}

void launch_transcript_free(Transcript *transcript)
{
    buffer_free(&transcript->output);
    buffer_free(&transcript->errors);
}
