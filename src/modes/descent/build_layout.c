/* The walls of a floor.
 *
 * A floor is a row of wings, each a maze of its own, with one door from each to the next and that
 * door's key inside. So no loop can lead round a door, and a key always comes before its door. */
#include "builder.h"
#include "clew/base/assets.h"
#include "clew/maze/generate.h"

enum {
    ROOM_TRIES = 40,
    START_CLEARING = 8, /* steps round the start that hold no monster */
    SITE_CLEARING = 3,
};

/* Cells are the tiles in an odd row and an odd column; every maze has them all open. */
static int32_t random_odd(Builder *builder, int32_t low, int32_t high)
{
    return 2 * rng_between(&builder->rng, low / 2, (high - 1) / 2) + 1;
}

static Text random_drawing(Builder *builder, const char *folder)
{
    return asset_find(folder, rng_below(&builder->rng, (uint32_t)asset_count(folder)))->text;
}

static void carve(Builder *builder, Rect wing)
{
    Recipe recipe = {.generator = generator_named(text_of(builder->plan->algo)),
                     .size = wing.size,
                     .seed = rng_next(&builder->rng)};
    Maze maze;
    maze_generate(&recipe, &maze);
    for (Point tile = {0, 0}; bitmap_next(&maze.grid, &tile); tile.col++) {
        chart_put(builder->chart, (Point){tile.row, wing.origin.col + tile.col}, TERRAIN_FLOOR);
    }
    maze_free(&maze);
}

/* Takes an area and the walls round it, unless some of that is taken already. */
static bool claim(Builder *builder, Rect area)
{
    Spots tiles;
    tiles.count = 0;
    for (int32_t row = -1; row <= area.size.rows; row++) {
        for (int32_t col = -1; col <= area.size.cols; col++) {
            Point tile = {area.origin.row + row, area.origin.col + col};
            if (builder->taken[chart_index(tile)]) {
                return false;
            }
            builder_add(&tiles, tile);
        }
    }
    for (uint32_t i = 0; i < tiles.count; i++) {
        builder->taken[chart_index(tiles.tiles[i])] = true;
    }
    return true;
}

/* The edge of every room's drawing is floor, so the passages that it covers stay joined. */
static void add_room(Builder *builder, Rect wing, Text drawing)
{
    Rect room = {.size = chart_drawing_size(drawing)};
    for (int32_t i = 0; i < ROOM_TRIES; i++) {
        room.origin.row = random_odd(builder, 1, wing.size.rows - room.size.rows - 1);
        room.origin.col =
            wing.origin.col + random_odd(builder, 1, wing.size.cols - room.size.cols - 1);
        if (claim(builder, room)) {
            chart_stamp(builder->chart, room.origin, drawing);
            return;
        }
    }
}

/* Rooms are landmarks, so no floor has two alike. */
static void add_rooms(Builder *builder, const Rect *wings, int32_t wing_count)
{
    static const char folder[] = "descent/rooms/";
    size_t count = asset_count(folder);
    size_t first = rng_below(&builder->rng, (uint32_t)count);
    for (int32_t i = 0; i < builder->plan->rooms; i++) {
        const Asset *room = builder->plan->pedlar && i == 0
                                ? asset_find("descent/market", 0)
                                : asset_find(folder, (first + (size_t)i) % count);
        add_room(builder, wings[i % wing_count], room->text);
    }
}

/* In the dark, a long way round is a chore; this leaves none. It gives chases their loops too. */
static void add_loops(Builder *builder, Rect wing)
{
    Spots walls;
    walls.count = 0;
    for (int32_t row = 1; row < wing.size.rows - 1; row++) {
        for (int32_t col = 1 + row % 2; col < wing.size.cols - 1; col += 2) {
            Point tile = {row, wing.origin.col + col};
            if (chart_terrain(builder->chart, tile) == TERRAIN_WALL) {
                builder_add(&walls, tile);
            }
        }
    }
    for (Point wall; builder_draw(builder, &walls, &wall);) {
        Direction across = wall.row % 2 == 1 ? DIRECTION_RIGHT : DIRECTION_DOWN;
        Point near = point_step(wall, across);
        Point far = point_step(wall, direction_opposite(across));
        if (chart_is(builder->chart, near, TERRAINS_OPEN) &&
            chart_is(builder->chart, far, TERRAINS_OPEN) &&
            flood_distance(builder->chart, near, far, TERRAINS_OPEN, builder->plan->detour) ==
                FLOOD_FAR) {
            chart_put(builder->chart, wall, TERRAIN_FLOOR);
        }
    }
}

/* The free tile, a dead end if there is one, that makes the longest walk from `entry`, and on to
 * `door` if there is one. */
static Point remotest(const Builder *builder, Point entry, const Point *door)
{
    Flood from_entry;
    Flood from_door;
    flood_fill(&from_entry, builder->chart, (Spread){.from = entry, .over = TERRAINS_OPEN});
    if (door != NULL) {
        flood_fill(&from_door, builder->chart, (Spread){.from = *door, .over = TERRAINS_OPEN});
    }
    Point best = entry;
    int32_t best_merit = -1;
    for (size_t rank = 1; rank < from_entry.count; rank++) {
        Point tile = flood_tile(&from_entry, rank);
        int32_t way_back = door != NULL ? flood_steps(&from_door, tile) : 0;
        int32_t merit =
            flood_steps(&from_entry, tile) + way_back +
            (builder_is_free(builder, tile) && builder_is_dead_end(builder, tile) ? CHART_AREA : 0);
        if (way_back <= WAY_BACK_STEPS && merit > best_merit &&
            chart_terrain(builder->chart, tile) == TERRAIN_FLOOR) {
            best = tile;
            best_merit = merit;
        }
    }
    return best;
}

/* Opens a second way out of a key's dead end, so that nothing on the player's heels traps them. */
static void open_back_way(Builder *builder, Rect wing, Point key)
{
    for (Direction way = DIRECTION_UP; way <= DIRECTION_LEFT && builder_is_dead_end(builder, key);
         way++) {
        Point wall = point_step(key, way);
        Point beyond = point_step(wall, way);
        if (rect_contains(wing, beyond) && chart_terrain(builder->chart, beyond) == TERRAIN_FLOOR) {
            chart_put(builder->chart, wall, TERRAIN_FLOOR);
        }
    }
}

static void add_to_route(Builder *builder, Point from, Point to)
{
    Flood flood;
    flood_fill(&flood, builder->chart, (Spread){.from = to, .over = TERRAINS_WAY, .until = from});
    for (Direction way; flood_way_back(&flood, from, &way); builder->floor->route++) {
        from = point_step(from, way);
        builder->on_route[chart_index(from)] = true;
    }
    builder_take(builder, to, SITE_CLEARING);
}

/* Returns the tile of the next wing that lies behind the door. */
static Point add_lock(Builder *builder, Rect wing, Point entry, Direction onward)
{
    Sites *sites = &builder->floor->sites;
    int32_t index = sites->lock_count++;
    Lock *lock = &sites->locks[index];
    lock->door.row = random_odd(builder, 1, wing.size.rows - 2);
    lock->door.col = wing.origin.col + (onward == DIRECTION_RIGHT ? wing.size.cols - 1 : 0);
    lock->key = remotest(builder, entry, &lock->door);
    open_back_way(builder, wing, lock->key);
    chart_put(builder->chart, lock->door, (Terrain)(TERRAIN_DOOR_A + index));
    chart_put_loot(builder->chart, lock->key, (Loot)(LOOT_KEY_A + index));
    return point_step(lock->door, onward);
}

static void find_sites(Builder *builder)
{
    const Chart *chart = builder->chart;
    Sites *sites = &builder->floor->sites;
    sites->pedlar = sites->start;
    for (Point tile = {0, 0}; tile.row < chart->size.rows; tile = chart_next(chart, tile)) {
        sites->stairs = chart_terrain(chart, tile) == TERRAIN_STAIRS ? tile : sites->stairs;
        sites->pedlar = chart_terrain(chart, tile) == TERRAIN_PEDLAR ? tile : sites->pedlar;
    }
    Point from = sites->start;
    for (int32_t i = 0; i < sites->lock_count; i++) {
        add_to_route(builder, from, sites->locks[i].key);
        add_to_route(builder, sites->locks[i].key, sites->locks[i].door);
        from = sites->locks[i].door;
    }
    add_to_route(builder, from, sites->stairs);
    builder_take(builder, sites->start, START_CLEARING);
}

static void glaze(Chart *chart)
{
    for (Point tile = {0, 0}; tile.row < chart->size.rows; tile = chart_next(chart, tile)) {
        if (chart_terrain(chart, tile) == TERRAIN_WALL && chart_within_rim(chart, tile)) {
            chart_put(chart, tile, TERRAIN_GLASS);
        }
    }
}

/* Stamps a hall against the right rim, and returns the columns that are left for the maze. */
static int32_t add_hall(Builder *builder)
{
    Text drawing = random_drawing(builder, "descent/halls/");
    Size size = chart_drawing_size(drawing);
    Size whole = builder->chart->size;
    /* An even row keeps the gate in line with a cell. The rim stays outside the hall's own wall. */
    Point origin = {(whole.rows - size.rows) / 4 * 2, whole.cols - size.cols - 1};
    chart_stamp(builder->chart, origin, drawing);
    return origin.col + 1;
}

void builder_lay_out(Builder *builder)
{
    const FloorPlan *plan = builder->plan;
    chart_fill(builder->chart, plan->size, TERRAIN_WALL);
    int32_t cells = (plan->hall ? add_hall(builder) : plan->size.cols) / 2;
    bool leftward = !plan->hall && rng_below(&builder->rng, 2) == 0;

    Rect wings[MAX_LOCKS + 1] = {0};
    int32_t wing_count = plan->locks + 1;
    for (int32_t i = 0; i < wing_count; i++) {
        int32_t place = leftward ? wing_count - 1 - i : i;
        int32_t left = cells * place / wing_count * 2;
        int32_t right = cells * (place + 1) / wing_count * 2;
        wings[i] = (Rect){{0, left}, {plan->size.rows, right - left + 1}};
        carve(builder, wings[i]);
    }
    add_rooms(builder, wings, wing_count);
    for (int32_t i = 0; i < wing_count; i++) {
        add_loops(builder, wings[i]);
    }

    bool upward = rng_below(&builder->rng, 2) == 0;
    Point entry = {upward ? plan->size.rows - 2 : 1, leftward ? plan->size.cols - 2 : 1};
    builder->floor->sites.start = entry;
    builder->floor->hunt = (Hunt){.hero = entry, .decoy = entry};
    for (int32_t i = 0; i < plan->locks; i++) {
        entry = add_lock(builder, wings[i], entry, leftward ? DIRECTION_LEFT : DIRECTION_RIGHT);
    }
    if (!plan->hall) {
        chart_put(builder->chart, remotest(builder, entry, NULL), TERRAIN_STAIRS);
    }
    find_sites(builder);
    if (plan->glass) {
        glaze(builder->chart);
    }
}
