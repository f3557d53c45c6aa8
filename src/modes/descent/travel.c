#include "travel.h"

#include "flood.h"

enum {
    LOOT_DETOUR = 12, /* steps that exploring goes out of its way for loot */
    OIL_PER_STEP = 2, /* that it keeps for the rest of the way, since the dark hides dead ends */
    SPARE_OIL = 20,   /* that it keeps beyond the known walk to the stairs */
    PATROL_STEPS = 8, /* within which a patroller that is coming stops a walk onto its beat */
};

static bool is_guarded(const View *view, Point tile)
{
    for (int32_t i = 0; i < view->hunt.count; i++) {
        if (monster_guards(&view->hunt.monsters[i], &view->hunt, &view->chart, tile)) {
            return true;
        }
    }
    return false;
}

/* The place to stop is before the beat, not halfway along it with the patroller in front. */
static bool meets_patroller(const View *view, Point tile)
{
    const Chart *chart = &view->chart;
    const TerrainSet beat = 1 << TERRAIN_TRACK;
    if (!chart_is(chart, tile, beat) || chart_is(chart, view->hunt.hero, beat)) {
        return false;
    }
    for (int32_t i = 0; i < view->hunt.count; i++) {
        const Monster *monster = &view->hunt.monsters[i];
        if (monster->mood == MOOD_PATROLLING &&
            flood_distance(chart, tile, monster->next, beat, PATROL_STEPS) <
                flood_distance(chart, tile, monster->at, beat, PATROL_STEPS)) {
            return true;
        }
    }
    return false;
}

/* Risks are for the player to take, one step at a time. Returns the risk of a step, or NULL. */
static const char *risk_of(const View *view, Point tile)
{
    const Hunt *hunt = &view->hunt;
    if (hunt_threatens(hunt, &view->chart, tile) || hunt_blocker(hunt, tile) != NULL) {
        return "Danger ahead: take it step by step.";
    }
    if (chart_is(&view->chart, tile, TERRAINS_HALL)) {
        return "In the hall, every step is your own.";
    }
    if (chart_terrain(&view->chart, tile) == TERRAIN_SPIKES) {
        return "Spikes ahead: take it step by step.";
    }
    if (is_guarded(view, tile)) {
        return "The next step would rouse a monster.";
    }
    if (meets_patroller(view, tile)) {
        return "A patroller is coming: wait here, and let it pass.";
    }
    for (int32_t i = 0; i < hunt->count; i++) {
        const Monster *monster = &hunt->monsters[i];
        if (monster->notice == NOTICE_PRESSING &&
            flood_distance(&view->chart, monster->next, tile, TERRAINS_PROWLED, 2) != FLOOD_FAR &&
            point_distance(monster->at, tile) < point_distance(monster->at, hunt->hero)) {
            return "A monster ahead: take it step by step.";
        }
    }
    return NULL;
}

/* Known ground, without the stairs, which nobody means to take on the way to somewhere else. */
static TerrainSet known_ground(const View *view)
{
    return hero_terrains(&view->hero) & ~(1U << TERRAIN_STAIRS);
}

static bool step_towards(const View *view, const Chart *chart, Point target, Direction *way)
{
    return chart_within_rim(chart, target) &&
           chart_is(chart, target, hero_terrains(&view->hero) | 1U << TERRAIN_PEDLAR) &&
           flood_first_step(chart, view->hunt.hero, target, known_ground(view), way);
}

static bool run_on(const View *view, const Plan *plan, Direction *way)
{
    Point here = view->hunt.hero;
    DirectionSet exits = chart_exits(&view->chart, here, hero_terrains(&view->hero));
    if (plan->taken == 0) {
        *way = plan->direction;
        return (exits & direction_bit(*way)) != 0;
    }
    exits &= ~direction_bit(direction_opposite(plan->direction));
    if (direction_set_count(exits) != 1) {
        return false;
    }
    *way = direction_set_first(exits);
    return chart_terrain(&view->chart, point_step(here, *way)) != TERRAIN_STAIRS;
}

/* Not by the hunter, for oil is the answer to that one. */
static bool is_chased(const View *view)
{
    for (int32_t i = 0; i < view->hunt.count; i++) {
        const Monster *monster = &view->hunt.monsters[i];
        if (monster->mood == MOOD_CHASING && monster->species != MONSTER_HUNTER) {
            return true;
        }
    }
    return false;
}

/* Loot that is near, or else the edge of the dark that looks best. While the way to the goal is
 * not known, that is the edge which promises the shortest walk to it: oil is too short for more. */
static bool explore(const View *view, const Chart *chart, bool seeking, Direction *way)
{
    Flood near;
    Flood to_goal;
    flood_fill(
        &near, chart,
        (Spread){.from = view->hunt.hero, .over = known_ground(view) & ~(TerrainSet)TERRAINS_HALL});
    flood_fill(&to_goal, &view->chart,
               (Spread){.from = view_goal(view), .over = known_ground(view) | TERRAINS_UNKNOWN});
    bool chased = is_chased(view); /* loot lies in dead ends */
    Point best = view->hunt.hero;
    int32_t best_cost = INT32_MAX;
    for (size_t rank = 1; rank < near.count; rank++) {
        Point tile = flood_tile(&near, rank);
        int32_t steps = flood_steps(&near, tile);
        bool loot = !chased && hero_can_take(&view->hero, chart_loot(chart, tile));
        bool can_spare = view->hero.oil - steps > flood_steps(&to_goal, tile) * OIL_PER_STEP ||
                         chart_loot(chart, tile) == LOOT_OIL;
        if (loot && can_spare && steps <= LOOT_DETOUR) {
            return step_towards(view, chart, tile, way);
        }
        int32_t cost = steps + (seeking ? flood_steps(&to_goal, tile) : 0);
        if (cost < best_cost &&
            ((loot && !seeking) || chart_exits(chart, tile, TERRAINS_UNKNOWN) != 0)) {
            best = tile;
            best_cost = cost;
        }
    }
    return step_towards(view, chart, best, way);
}

/* A new plan notes in its target whether the way to the stairs was known, so that exploring can
 * stop at the moment when it becomes so. */
static bool explore_on(const View *view, const Chart *chart, Plan *plan, Direction *way,
                       const char **why)
{
    Point goal = view_goal(view);
    bool known = step_towards(view, &view->chart, goal, way);
    if (known && !point_equal(goal, view->sites.stairs)) {
        return step_towards(view, chart, goal, way);
    }
    if (plan->taken == 0) {
        plan->target = known ? goal : view->hunt.hero;
    }
    if (known && !point_equal(plan->target, goal)) {
        *why = "You know the way to the stairs now: travel there, or explore on.";
        return false;
    }
    if (known && view->hero.oil <= SPARE_OIL + flood_distance(&view->chart, view->hunt.hero, goal,
                                                              hero_terrains(&view->hero), 0)) {
        *why = "You have no oil to spare: travel to the stairs.";
        return false;
    }
    *why = "There is nothing left to explore.";
    return explore(view, chart, !known, way);
}

static bool travel_on(const View *view, const Chart *chart, const Plan *plan, Direction *way,
                      const char **why)
{
    const Strand *strand = &view->hero.strand;
    const char *advice = view->hero.thread > 0 ? "You do not know the way yet. Try the thread."
                                               : "You do not know the way yet, so explore.";
    *why = plan->taken == 0 ? advice : NULL;
    if (strand->count > 0 && step_towards(view, chart, strand->tiles[strand->count - 1], way)) {
        return true;
    }
    return step_towards(view, chart, view_goal(view), way);
}

static bool choose_way(const View *view, const Chart *chart, Plan *plan, Direction *way,
                       const char **why)
{
    switch (plan->kind) {
    case PLAN_RUN:
        return run_on(view, plan, way);
    case PLAN_CLICK:
        return step_towards(view, chart, plan->target, way);
    case PLAN_EXPLORE:
        return explore_on(view, chart, plan, way, why);
    case PLAN_TRAVEL:
        return travel_on(view, chart, plan, way, why);
    default:
        return false;
    }
}

/* The known chart, with a wall wherever a sleeper would wake. */
static void wall_off_sleepers(const View *view, Chart *chart)
{
    *chart = view->chart;
    for (int32_t i = 0; i < view->hunt.count; i++) {
        const Monster *monster = &view->hunt.monsters[i];
        if (monster->mood == MOOD_ASLEEP) {
            Flood earshot;
            flood_fill(&earshot, &view->chart,
                       (Spread){.from = monster->at,
                                .over = TERRAINS_PROWLED,
                                .limit = monster_earshot(monster, view->hero.perks)});
            for (size_t rank = 0; rank < earshot.count; rank++) {
                chart_put(chart, flood_tile(&earshot, rank), TERRAIN_WALL);
            }
        }
    }
}

bool travel_step(const View *view, Plan *plan, Direction *way, const char **why)
{
    if (view->hero.question != QUESTION_NONE || view->hero.aiming != NO_SLOT) {
        return false;
    }
    Chart quiet;
    wall_off_sleepers(view, &quiet);
    if (!choose_way(view, &quiet, plan, way, why) &&
        !choose_way(view, &view->chart, plan, way, why)) {
        return false;
    }
    plan->direction = *way;
    *why = risk_of(view, point_step(view->hunt.hero, *way));
    return *why == NULL;
}
