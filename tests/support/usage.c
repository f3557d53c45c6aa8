#include "support/usage.h"

#include <string.h>

#include "support/scratch.h"

static bool read_report(pid_t process, const char *name, Buffer *report)
{
    Buffer path = {0};
    buffer_printf(&path, "/proc/%ld/%s", (long)process, name);
    bool found = scratch_read(path.data, report);
    buffer_free(&path);
    return found;
}

static uint64_t number_after(const Buffer *report, const char *label)
{
    const char *found = strstr(buffer_text(report).data, label);
    uint64_t number = 0;
    if (found != NULL) {
        Text rest = text_of(found + strlen(label));
        Text line = text_take_until(&rest, '\n');
        text_to_unsigned(text_take_word(&line), &number);
    }
    return number;
}

Usage usage_of(pid_t process)
{
    Buffer status = {0};
    Buffer schedule = {0};
    Usage usage = {0};
    if (read_report(process, "status", &status) && read_report(process, "schedstat", &schedule)) {
        usage = (Usage){
            .known = true,
            .asleep = strstr(status.data, "\nState:\tS") != NULL,
            .cpu_nanoseconds = number_after(&schedule, ""),
            .sleeps = number_after(&status, "\nvoluntary_ctxt_switches:"),
            .peak_resident_kib = number_after(&status, "\nVmHWM:"),
        };
    }
    buffer_free(&status);
    buffer_free(&schedule);
    return usage;
}
