/* What a running process has cost so far, from Linux's /proc. */
#ifndef TESTS_SUPPORT_USAGE_H
#define TESTS_SUPPORT_USAGE_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

typedef struct {
    bool known; /* false on other systems */
    bool asleep;
    uint64_t cpu_nanoseconds;
    uint64_t sleeps; /* one more after each time that it wakes */
    uint64_t peak_resident_kib;
} Usage;

Usage usage_of(pid_t process);

#endif
