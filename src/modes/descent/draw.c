#include "screen.h"

static const Thing thing_strike = {"struck next turn: keep off", "><", "><", INK_DANGER,
                                   LAYER_MARK};
static const Thing thing_earshot = {"a step here wakes a monster", "''", "''", INK_VIOLET,
                                    LAYER_MARK};
static const Thing thing_thread_in_earshot = {"the thread, near a sleeper", "*'", "●'", INK_VIOLET,
                                              LAYER_MARK};
static const Thing thing_thread_on_beat = {"the thread, on a beat", "*:", "●:", INK_ORANGE,
                                           LAYER_MARK};
static const Thing thing_thread = {"the thread: the true way", "* ", "● ", INK_HINT, LAYER_MARK};
static const Thing thing_in_peril = {"you, about to be hit", "@!", "@!", INK_DANGER, LAYER_ACTOR};

static const Thing thing_scenery = {"water, glass, trees: all walls", "~~", "≈≈", INK_BLUE,
                                    LAYER_WALL};

const Thing *const descent_legend[] = {
    &thing_scenery,
    &terrain_kinds[TERRAIN_STAIRS].thing,
    &thing_thread,
    &thing_strike,
    &monster_kinds[MONSTER_PATROLLER].poses[POSE_AWAKE],
    &terrain_kinds[TERRAIN_TRACK].thing,
    &monster_kinds[MONSTER_SLEEPER].poses[POSE_ASLEEP],
    &thing_earshot,
    &monster_kinds[MONSTER_HOUND].poses[POSE_AWAKE],
    &monster_kinds[MONSTER_CHARGER].poses[POSE_AWAKE],
    &monster_kinds[MONSTER_HUNTER].poses[POSE_AWAKE],
    &monster_kinds[MONSTER_MINOTAUR].poses[POSE_AWAKE],
    &monster_kinds[MONSTER_SLEEPER].poses[POSE_HARMLESS],
    &terrain_kinds[TERRAIN_SPIKES].thing,
    &loot_kinds[LOOT_KEY_A].thing,
    &terrain_kinds[TERRAIN_DOOR_A].thing,
    &terrain_kinds[TERRAIN_PEDLAR].thing,
    &loot_kinds[LOOT_GOLD].thing,
    &loot_kinds[LOOT_OIL].thing,
    &loot_kinds[LOOT_THREAD].thing,
    &loot_kinds[LOOT_PICK].thing,
    &loot_kinds[LOOT_HOP].thing,
    &loot_kinds[LOOT_DECOY].thing,
    &loot_kinds[LOOT_MAP].thing,
    NULL,
};

const Thing *descent_thing_at(const Chart *chart, Point tile)
{
    Loot loot = chart_loot(chart, tile);
    return loot != LOOT_NONE ? &loot_kinds[loot].thing
                             : &terrain_kinds[chart_terrain(chart, tile)].thing;
}

static Tile ground(const Chart *chart, Point tile, int32_t depth)
{
    const Thing *thing = descent_thing_at(chart, tile);
    return (Tile){.thing = thing,
                  .ink = thing->ink == INK_WALL ? floor_plan(depth)->ink : thing->ink};
}

static bool wakes_a_sleeper(const View *view, Point tile)
{
    for (int32_t i = 0; i < view->hunt.count; i++) {
        const Monster *monster = &view->hunt.monsters[i];
        if (monster->mood == MOOD_ASLEEP &&
            monster_guards(monster, &view->hunt, &view->chart, tile)) {
            return true;
        }
    }
    return false;
}

/* The thread must not hide the warning that it lies on. */
static const Thing *thread_at(const View *view, Point tile)
{
    if (wakes_a_sleeper(view, tile)) {
        return &thing_thread_in_earshot;
    }
    return chart_terrain(&view->chart, tile) == TERRAIN_TRACK ? &thing_thread_on_beat
                                                              : &thing_thread;
}

static void draw_ground(const View *view, Scene *scene, Point point)
{
    const Chart *chart = &view->chart;
    if (chart_is(chart, point, TERRAINS_UNKNOWN)) {
        return;
    }
    Tile tile = ground(chart, point, view->hero.depth);
    /* What is worth walking to stays bright in the memory. */
    tile.dim = !view->lit[chart_index(point)] && tile.thing->layer < LAYER_OBJECT;
    scene_put_tile(scene, point, tile);
    if (tile.thing->layer == LAYER_GROUND && wakes_a_sleeper(view, point)) {
        scene_put(scene, point, &thing_earshot);
    }
}

/* Where two share a tile, the one that can do harm is on top. */
static void draw_monsters(const Hunt *hunt, Scene *scene)
{
    for (int32_t i = 0; i < hunt->count; i++) {
        const Monster *monster = &hunt->monsters[i];
        const Monster *blocker = hunt_blocker(hunt, monster->at);
        scene_put(scene, monster->at, monster_thing(blocker != NULL ? blocker : monster));
    }
}

/* Marking every strip on the floor each fourth turn would drown the warnings that matter. */
static bool is_far_spike(const View *view, Point tile)
{
    return chart_terrain(&view->chart, tile) == TERRAIN_SPIKES && !view->lit[chart_index(tile)] &&
           hunt_turns_to_spikes(&view->hunt) == 1;
}

void descent_draw(const View *view, Scene *scene)
{
    const Chart *chart = &view->chart;
    const Hunt *hunt = &view->hunt;
    for (Point tile = {0, 0}; tile.row < chart->size.rows; tile = chart_next(chart, tile)) {
        draw_ground(view, scene, tile);
    }
    for (int32_t i = 0; i < view->hero.strand.count; i++) {
        Point tile = view->hero.strand.tiles[i];
        if (descent_thing_at(chart, tile)->layer < LAYER_OBJECT &&
            chart_terrain(chart, tile) != TERRAIN_SPIKES) {
            scene_put(scene, tile, thread_at(view, tile));
        }
    }
    draw_monsters(hunt, scene);
    /* A cross hides a harmless monster, since that tile could be stepped on. */
    for (Point tile = {0, 0}; tile.row < chart->size.rows; tile = chart_next(chart, tile)) {
        if (hunt_threatens(hunt, chart, tile) && hunt_blocker(hunt, tile) == NULL &&
            !is_far_spike(view, tile)) {
            scene_put(scene, tile, &thing_strike);
        }
    }
    bool in_peril = hunt_threatens(hunt, chart, hunt->hero);
    scene_put(scene, hunt->hero, in_peril ? &thing_in_peril : &thing_player[view->hero.facing]);
}

void descent_draw_review(const Floor *floor, const Hero *hero, Scene *scene)
{
    const Chart *chart = &floor->chart;
    for (Point point = {0, 0}; point.row < chart->size.rows; point = chart_next(chart, point)) {
        Tile tile = ground(chart, point, hero->depth);
        if (chart->scent[chart_index(point)] > 0 && tile.thing->layer < LAYER_OBJECT) {
            tile = (Tile){.thing = &thing_trail, .ink = thing_trail.ink};
        } else if (tile.thing->layer == LAYER_GROUND) {
            tile.thing = &thing_floor;
        }
        scene_put_tile(scene, point, tile);
    }
    draw_monsters(&floor->hunt, scene);
    scene_put(scene, floor->hunt.hero, &thing_player[hero->facing]);
}
