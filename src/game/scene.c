#include "clew/game/scene.h"

#include "clew/base/memory.h"

/* Floor has the walls' ink, so that a row of both needs no change of colour on the wire. */
const Thing thing_floor = {"floor", "  ", "  ", INK_WALL, LAYER_GROUND};
const Thing thing_wall = {"wall", "##", "██", INK_WALL, LAYER_WALL};
const Thing thing_trail = {"your trail", ". ", "• ", INK_TRAIL, LAYER_MARK};
const Thing thing_hint = {"the hint", "* ", "● ", INK_HINT, LAYER_MARK};
const Thing thing_exit = {"the exit", "> ", "◆ ", INK_GOAL, LAYER_OBJECT};
const Thing thing_ghost = {"your best run", "& ", "○ ", INK_RIVAL, LAYER_OBJECT};

const Thing thing_player[DIRECTION_COUNT] = {
    [DIRECTION_UP] = {"you", "@ ", "▲ ", INK_PLAYER, LAYER_ACTOR},
    [DIRECTION_RIGHT] = {"you", " @", " ►", INK_PLAYER, LAYER_ACTOR},
    [DIRECTION_DOWN] = {"you", " @", "▼ ", INK_PLAYER, LAYER_ACTOR},
    [DIRECTION_LEFT] = {"you", "@ ", "◄ ", INK_PLAYER, LAYER_ACTOR},
};

bool ink_named(Text name, Ink *ink)
{
    static const char *const hues[INK_COUNT - INK_RED] = {
        "red", "orange", "yellow", "green", "teal", "blue", "violet", "pink", "brown", "grey"};
    for (size_t i = 0; i < COUNT_OF(hues); i++) {
        if (text_equal_any_case(name, hues[i])) {
            *ink = (Ink)(INK_RED + i);
            return true;
        }
    }
    return false;
}

Scene scene_create(Rect window, int32_t scale)
{
    Size size = {(window.size.rows + scale - 1) / scale, (window.size.cols + scale - 1) / scale};
    return (Scene){.window = window,
                   .scale = scale,
                   .size = size,
                   .tiles = memory_allocate(size_area(size), sizeof(Tile))};
}

void scene_free(Scene *scene)
{
    free(scene->tiles);
    *scene = (Scene){0};
}

static Tile *tile_at(const Scene *scene, Point point)
{
    if (!rect_contains(scene->window, point)) {
        return NULL;
    }
    Point place = {(point.row - scene->window.origin.row) / scene->scale,
                   (point.col - scene->window.origin.col) / scene->scale};
    return &scene->tiles[size_index(scene->size, place)];
}

void scene_put_tile(Scene *scene, Point point, Tile tile)
{
    Tile *old = tile_at(scene, point);
    if (old == NULL) {
        return;
    }
    bool outranked = scene->scale > 1 && old->thing != NULL &&
                     (tile.thing == NULL || old->thing->layer > tile.thing->layer);
    if (!outranked) {
        *old = tile;
    }
}

void scene_put(Scene *scene, Point point, const Thing *thing)
{
    scene_put_tile(scene, point, (Tile){.thing = thing, .ink = thing->ink});
}

Tile scene_get(const Scene *scene, Point point)
{
    const Tile *tile = tile_at(scene, point);
    return tile != NULL ? *tile : (Tile){0};
}
