/* Depth first: dig on at random, and at a dead end go back to the last cell that had a choice. */
#include "carving.h"

typedef struct {
    Bitmap untouched; /* the cells not yet dug */
    Spot here;
    Pile forks; /* the cells on the way here that had another way to go */
} Dfs;

static void begin(Carving *carving, void *state)
{
    Dfs *dfs = state;
    dfs->untouched = carving_all_cells(carving);
    dfs->here = carving->cursor = carving_random_cell(carving);
    plane_clear(plane_of(&dfs->untouched), dfs->here);
    plane_set(carving->floor, dfs->here);
}

static bool advance(Carving *carving, void *state, size_t budget)
{
    Dfs *dfs = state;
    pile_make_room(&dfs->forks, budget);

    /* The compiler keeps local copies in registers; it must assume that a store to the grid
     * could change the originals. */
    Carving local = *carving;
    Plane untouched = plane_of(&dfs->untouched);
    Spot here = dfs->here;
    Pile forks = dfs->forks;
    for (; budget > 0; budget--) {
        DirectionSet ways = plane_around(untouched, here, CELL_PITCH);
        if (ways != 0) {
            pile_push_if(&forks, here, has_several(ways));
            Spot offset = carving->offsets[carving_choose(&local.rng, ways)];
            plane_set(local.floor, here + offset);
            here += CELL_PITCH * offset;
            plane_set(local.floor, here);
            plane_clear(untouched, here);
            local.cursor = here;
            local.progress++;
        } else if (forks.count > 0) {
            here = pile_pop(&forks);
        } else {
            break;
        }
    }
    *carving = local;
    dfs->here = here;
    dfs->forks = forks;
    return budget > 0;
}

static void release(void *state)
{
    Dfs *dfs = state;
    bitmap_free(&dfs->untouched);
    free(dfs->forks.items);
}

const CarveMethod carve_dfs = {sizeof(Dfs), begin, advance, release};
