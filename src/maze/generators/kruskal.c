/* Kruskal: take the walls in random order, and open each that parts two separate regions.
 *
 * A shuffled list of the largest maze's walls would take 800 MB, and every look at it would miss
 * the cache. So the walls are dealt in reading order into packs of 64, each pack is shuffled by
 * arithmetic alone, and a round takes the next wall from every pack in turn. */
#include "carving.h"

#include "clew/base/memory.h"

#ifdef __GNUC__
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define PREFETCH(address) ((void)(address))
#endif

enum {
    WALLS_PER_CELL = 2, /* right and below */
    PACK_BITS = 6,
    PACK_SIZE = 1 << PACK_BITS,
    CELLS_PER_PACK = PACK_SIZE / WALLS_PER_CELL,
    SHUFFLE_PASSES = 5,
    ROWS_AHEAD = 8,
};

typedef struct {
    /* For each cell, the number of another in its region, plus one. The region's leader has
     * instead minus the count of the others, so that zeroed memory is a region for each cell. */
    int32_t *links;
    size_t walls_to_open;
    uint32_t pack_count;
    uint32_t pack;
    uint32_t round;
    Rng round_start; /* each round draws the same key for the same pack */
} Kruskal;

static void begin(Carving *carving, void *state)
{
    Kruskal *kruskal = state;
    size_t cells = size_area(carving->cells);
    kruskal->links = memory_allocate(cells, sizeof *kruskal->links);
    kruskal->walls_to_open = cells - 1;
    kruskal->pack_count = (uint32_t)((cells * WALLS_PER_CELL + PACK_SIZE - 1) / PACK_SIZE);
    kruskal->round_start = carving->rng;
}

/* What lies at a place in the pack that `key` shuffled. Adding, multiplying by an odd number and
 * folding the high half onto the low can each be undone, so no two places give the same. */
static uint32_t shuffled(uint32_t place, uint64_t key)
{
    for (int pass = 0; pass < SHUFFLE_PASSES; pass++) {
        uint64_t addend = key;
        uint64_t factor = key >> PACK_BITS | 1;
        key >>= 2 * PACK_BITS;
        place = (uint32_t)((place + addend) * factor % PACK_SIZE);
        place ^= place >> (PACK_BITS / 2);
    }
    return place;
}

static uint32_t next_wall(Carving *carving, Kruskal *kruskal)
{
    if (kruskal->pack == kruskal->pack_count) {
        kruskal->pack = 0;
        kruskal->round++;
        carving->rng = kruskal->round_start;
    }
    return kruskal->pack++ * PACK_SIZE + shuffled(kruskal->round, rng_next(&carving->rng));
}

/* Shortens the chain as it goes, by linking each cell to the one after next. */
static int32_t leader_of(int32_t *links, int32_t cell)
{
    while (links[cell] > 0) {
        int32_t next = links[cell] - 1;
        if (links[next] > 0) {
            links[cell] = links[next];
        }
        cell = next;
    }
    return cell;
}

/* False where the cells are in one region already. */
static bool merge_regions(int32_t *links, int32_t cell, int32_t neighbour)
{
    int32_t first = leader_of(links, cell);
    int32_t second = leader_of(links, neighbour);
    if (first == second) {
        return false;
    }
    int32_t larger = links[first] <= links[second] ? first : second;
    int32_t smaller = first + second - larger;
    links[larger] += links[smaller] - 1;
    links[smaller] = larger + 1;
    return true;
}

static bool advance(Carving *carving, void *state, size_t budget)
{
    Kruskal *kruskal = state;
    Size cells = carving->cells;
    for (; budget > 0 && kruskal->walls_to_open > 0; budget--) {
        /* Fetching some rows ahead keeps the neighbourhood in the cache at any size. */
        size_t ahead = (size_t)kruskal->pack * CELLS_PER_PACK + (size_t)cells.cols * ROWS_AHEAD;
        if (ahead + CELLS_PER_PACK < size_area(cells)) {
            PREFETCH(&kruskal->links[ahead]);
            PREFETCH(&kruskal->links[ahead + CELLS_PER_PACK / 2]);
        }
        uint32_t wall = next_wall(carving, kruskal);
        int32_t number = (int32_t)(wall / WALLS_PER_CELL);
        Direction way = wall % WALLS_PER_CELL == 0 ? DIRECTION_RIGHT : DIRECTION_DOWN;
        Point cell = {number / cells.cols, number % cells.cols};
        Point neighbour = point_step(cell, way);
        if (size_contains(cells, neighbour) &&
            merge_regions(kruskal->links, number, (int32_t)size_index(cells, neighbour))) {
            carving_join(carving, carving_cell(carving, cell), way);
            kruskal->walls_to_open--;
        }
    }
    size_t walls_taken = (size_t)kruskal->round * kruskal->pack_count + kruskal->pack;
    carving->progress = walls_taken / WALLS_PER_CELL;
    return kruskal->walls_to_open == 0;
}

static void release(void *state)
{
    Kruskal *kruskal = state;
    free(kruskal->links);
}

const CarveMethod carve_kruskal = {sizeof(Kruskal), begin, advance, release};
