/* How work that runs before the screen opens tells of its progress. */
#ifndef CLEW_BASE_WORK_METER_H
#define CLEW_BASE_WORK_METER_H

#include <stddef.h>
#include <stdint.h>

/* Called after every slice, as in ("Reading", 12, "MiB"), and without a `work` at the very end. */
typedef void WorkMeter(const char *work, uint64_t amount, const char *unit);

/* The meter may be NULL, where nobody is watching. */
static inline void work_meter_show(WorkMeter *meter, const char *work, uint64_t amount,
                                   const char *unit)
{
    if (meter != NULL) {
        meter(work, amount, unit);
    }
}

static inline void work_meter_clear(WorkMeter *meter)
{
    work_meter_show(meter, NULL, 0, NULL);
}

#endif
