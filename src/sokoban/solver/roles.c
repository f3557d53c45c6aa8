#include "roles.h"

#include "clew/base/memory.h"

/* Up to about this size, a level's positions can all be tried in seconds. */
enum { SMALL_CELLS = 80 };

/* Goes straight for the packing order, and tries few moves of any one box. */
static const FessStyle direct = {
    .axes = {FEATURE_STRANDED, FEATURE_UNPACKED, FEATURE_AREAS},
    .ties = {FEATURE_STRANDED, FEATURE_UNPACKED, FEATURE_AREAS, FEATURE_CLASHES, FEATURE_DISTANCE},
    .advisors = {FEATURE_STRANDED, FEATURE_UNPACKED, FEATURE_AREAS, FEATURE_DOORS, FEATURE_CLASHES},
    .weighs_by_rank = true,
};

/* Clears the doorways and makes room first. */
static const FessStyle tidy = {
    .axes = {FEATURE_STRANDED, FEATURE_UNPACKED, FEATURE_AREAS, FEATURE_DOORS},
    .ties = {FEATURE_STRANDED, FEATURE_UNPACKED, FEATURE_AREAS, FEATURE_DOORS, FEATURE_CLASHES,
             FEATURE_SHUT_OFF, FEATURE_DISTANCE},
    .advisors = {FEATURE_STRANDED, FEATURE_UNPACKED, FEATURE_AREAS, FEATURE_DOORS, FEATURE_CLASHES,
                 FEATURE_SHUT_OFF},
    .stays_on_setback = true,
};

/* For levels whose goals are scattered, where an order would mislead. */
static const FessStyle orderless = {
    .axes = {FEATURE_ASTRAY, FEATURE_AREAS},
    .ties = {FEATURE_ASTRAY, FEATURE_AREAS, FEATURE_DOORS, FEATURE_SHUT_OFF, FEATURE_DISTANCE},
    .advisors = {FEATURE_ASTRAY, FEATURE_AREAS, FEATURE_DOORS, FEATURE_SHUT_OFF},
    .weighs_by_rank = true,
};

static const Role roles[] = {
    {&direct, MOTION_PUSH, .packs_in_order = true, .share = 6, .small_share = 2},
    {&tidy, MOTION_PUSH, .packs_in_order = true, .share = 4, .small_share = 1},
    {&direct, MOTION_PULL, .packs_in_order = true, .share = 4, .small_share = 2},
    {&orderless, MOTION_PUSH, .share = 2, .small_share = 1},
    {&orderless, MOTION_PULL, .share = 2, .small_share = 1},
    {NULL, MOTION_PUSH, .share = 1, .small_share = 7},
    {NULL, MOTION_PUSH, .finds_fewest = true, .share = 2, .small_share = 2},
    {NULL, MOTION_PULL, .finds_fewest = true, .share = 1, .small_share = 1},
};

_Static_assert(COUNT_OF(roles) <= MAX_ROLES, "a portfolio has room for every role");

const Role *role_at(size_t index)
{
    return index < COUNT_OF(roles) ? &roles[index] : NULL;
}

uint32_t role_share(const Role *role, const Warehouse *warehouse)
{
    return warehouse->cells <= SMALL_CELLS ? role->small_share : role->share;
}
