/* How each species picks its next move. Nothing here is random: the rules are there to be learnt.
 */
#include "flood.h"
#include "monster.h"

enum {
    SLEEPER_CHASE_TURNS = 20,
    HOUND_SNIFF_TURNS = 3,
    COLD_SCENT_TURNS = 40,
    /* A crash dazes a charger for a turn a tile, and these: enough to leave by the way it came. */
    CHARGER_EXTRA_DAZE = 4,
};

static void head(Monster *monster, Direction way)
{
    monster->facing = way;
    monster->next = point_step(monster->at, way);
}

static void head_for(Monster *monster, const Chart *chart, Point goal)
{
    Direction way;
    if (flood_first_step(chart, monster->at, goal, TERRAINS_PROWLED, &way) &&
        chart_is(chart, point_step(monster->at, way), TERRAINS_PROWLED)) {
        head(monster, way);
    }
}

int32_t monster_earshot(const Monster *monster, PerkSet perks)
{
    return perk_value(monster->species == MONSTER_SLEEPER ? perks : 0, PERK_FEET);
}

bool monster_guards(const Monster *monster, const Hunt *hunt, const Chart *chart, Point tile)
{
    if (monster->mood == MOOD_ASLEEP) {
        int32_t reach = monster_earshot(monster, hunt->perks);
        return flood_distance(chart, monster->at, tile, TERRAINS_PROWLED, reach) <= reach;
    }
    return monster->species == MONSTER_CHARGER && monster->mood == MOOD_WATCHING &&
           chart_in_line(chart, monster->at, tile, TERRAINS_PROWLED);
}

/* A beat never branches, so there is one way on. At its end, turning round takes a turn. */
void monster_patrol(Monster *monster, const Hunt *hunt, const Chart *chart)
{
    (void)hunt;
    Direction back = direction_opposite(monster->facing);
    DirectionSet onward =
        chart_exits(chart, monster->at, 1 << TERRAIN_TRACK) & ~direction_bit(back);
    if (onward != 0) {
        head(monster, direction_set_first(onward));
    } else {
        monster->facing = back;
    }
}

/* It trudges home at half speed, so a player who has outrun it can be there first. */
static void go_back_to_sleep(Monster *monster, const Hunt *hunt, const Chart *chart)
{
    if (!point_equal(monster->at, monster->home)) {
        if (hunt->turn % 2 == 0) {
            head_for(monster, chart, monster->home);
        }
    } else if (!point_equal(monster->at, hunt->hero)) {
        monster->mood = MOOD_ASLEEP;
    }
}

void monster_doze(Monster *monster, const Hunt *hunt, const Chart *chart)
{
    if (monster->mood == MOOD_ASLEEP) {
        monster->mood =
            monster_guards(monster, hunt, chart, hunt->hero) ? MOOD_WAKING : MOOD_ASLEEP;
    } else if (monster->mood == MOOD_WAKING || monster->timer > 1) {
        monster->timer = monster->mood == MOOD_WAKING ? SLEEPER_CHASE_TURNS : monster->timer - 1;
        monster->mood = MOOD_CHASING;
        head_for(monster, chart, hunt->hero);
    } else {
        monster->mood = MOOD_TIRED;
        monster->timer = 0;
        go_back_to_sleep(monster, hunt, chart);
    }
}

/* The freshest scent leads past any dead end that the player has been into and out of, so
 * wasted steps are what lets a hound catch up. */
static void follow_scent(Monster *monster, const Hunt *hunt, const Chart *chart)
{
    int32_t freshest = chart->scent[chart_index(monster->at)];
    for (Direction way = DIRECTION_UP; way <= DIRECTION_LEFT; way++) {
        Point tile = point_step(monster->at, way);
        if (chart->scent[chart_index(tile)] > freshest && chart_is(chart, tile, TERRAINS_PROWLED)) {
            freshest = chart->scent[chart_index(tile)];
            head(monster, way);
        }
    }
    if (point_equal(monster->next, monster->at)) {
        head_for(monster, chart, hunt->hero);
    } else if (hunt->turn - freshest > COLD_SCENT_TURNS) {
        monster->mood = MOOD_TIRED;
        monster->next = monster->at;
    }
}

void monster_trail(Monster *monster, const Hunt *hunt, const Chart *chart)
{
    if (monster->mood == MOOD_ASLEEP) {
        if (monster_guards(monster, hunt, chart, hunt->hero)) {
            monster->mood = MOOD_SNIFFING;
            monster->timer = HOUND_SNIFF_TURNS;
        }
    } else if (monster->mood == MOOD_TIRED) {
        go_back_to_sleep(monster, hunt, chart);
    } else if (hunt->turn % perk_value(hunt->perks, PERK_SCENT) != 0) {
        follow_scent(monster, hunt, chart);
    }
}

static Direction sideways_towards(Point from, Point to)
{
    return to.col > from.col ? DIRECTION_RIGHT : DIRECTION_LEFT;
}

static Direction upright_towards(Point from, Point to)
{
    return to.row > from.row ? DIRECTION_DOWN : DIRECTION_UP;
}

/* While it is charging, its timer holds the length of the rush. */
void monster_charge(Monster *monster, const Hunt *hunt, const Chart *chart)
{
    if (monster->mood == MOOD_CHARGING) {
        monster->mood = MOOD_STUNNED;
        monster->timer += CHARGER_EXTRA_DAZE;
    } else if (monster_guards(monster, hunt, chart, hunt->hero)) {
        monster->mood = MOOD_CHARGING;
        monster->facing = monster->at.row == hunt->hero.row
                              ? sideways_towards(monster->at, hunt->hero)
                              : upright_towards(monster->at, hunt->hero);
        while (chart_is(chart, point_step(monster->next, monster->facing), TERRAINS_PROWLED)) {
            monster->next = point_step(monster->next, monster->facing);
        }
        monster->timer = point_distance(monster->at, monster->next);
    }
}

void monster_pursue(Monster *monster, const Hunt *hunt, const Chart *chart)
{
    head_for(monster, chart, hunt->hero);
}

/* Never a step that leads away, which is why a wall can hold him. The rule is that of Robert
 * Abbott's Theseus puzzles. */
static Point blunder(const Chart *chart, Point from, Point hero)
{
    Point sideways = point_step(from, sideways_towards(from, hero));
    Point upright = point_step(from, upright_towards(from, hero));
    if (from.col != hero.col && chart_is(chart, sideways, TERRAINS_HALL)) {
        return sideways;
    }
    return from.row != hero.row && chart_is(chart, upright, TERRAINS_HALL) ? upright : from;
}

static Point walk_home(const Chart *chart, Point from, Point home)
{
    Direction way;
    return flood_first_step(chart, from, home, TERRAINS_HALL, &way) ? point_step(from, way) : from;
}

void monster_guard_hall(Monster *monster, const Hunt *hunt, const Chart *chart)
{
    if (chart_is(chart, hunt->hero, TERRAINS_HALL)) {
        monster->mood = MOOD_CHASING;
        monster->via = blunder(chart, monster->at, hunt->hero);
        monster->next = blunder(chart, monster->via, hunt->hero);
    } else {
        monster->mood = MOOD_WATCHING;
        monster->via = walk_home(chart, monster->at, monster->home);
        monster->next = walk_home(chart, monster->via, monster->home);
    }
}
