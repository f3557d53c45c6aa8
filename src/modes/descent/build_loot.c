/* What the dead ends of a floor hold. */
#include "builder.h"

enum { DEAD_ENDS_PER_LOOT = 4, HOARD_CHESTS = 6 };

static Loot random_loot(Builder *builder)
{
    int32_t total = 0;
    for (size_t i = 0; i < LOOT_COUNT; i++) {
        total += loot_kinds[i].weight;
    }
    Loot loot = LOOT_NONE;
    for (int32_t ticket = rng_between(&builder->rng, 1, total); ticket > 0;
         ticket -= loot_kinds[loot].weight) {
        loot++;
    }
    return loot;
}

/* More than the oil allows, so that the player must choose. */
static Loot hoard_loot(Builder *builder, uint32_t rank)
{
    if (rank <= HOARD_CHESTS) {
        return LOOT_CHEST;
    }
    Loot loot = rank % 2 == 0 ? random_loot(builder) : LOOT_NONE;
    return loot == LOOT_OIL ? LOOT_GOLD : loot;
}

void builder_add_loot(Builder *builder)
{
    Chart *chart = builder->chart;
    Spots dead_ends;
    dead_ends.count = 0;
    for (Point tile = {0, 0}; tile.row < chart->size.rows; tile = chart_next(chart, tile)) {
        if (builder_is_dead_end(builder, tile) && chart_loot(chart, tile) == LOOT_NONE &&
            !point_equal(tile, builder->floor->sites.start)) {
            builder_add(&dead_ends, tile);
        }
    }
    uint32_t stocked = (dead_ends.count + DEAD_ENDS_PER_LOOT - 1) / DEAD_ENDS_PER_LOOT;
    Point tile;
    for (uint32_t i = 0; builder_draw(builder, &dead_ends, &tile); i++) {
        if (i == 0) {
            chart_put_loot(chart, tile, LOOT_OIL);
        } else if (builder->plan->hoard) {
            chart_put_loot(chart, tile, hoard_loot(builder, i));
        } else if (i < stocked) {
            chart_put_loot(chart, tile, random_loot(builder));
        }
    }
}
