#include "tcod_peer.h"

#include <libtcod/fov.h>
#include <libtcod/path.h>

#include "clew/base/memory.h"

#define NO_DIAGONALS 0.0F

struct TcodPeer {
    TCOD_Map *map;
};

TcodPeer *tcod_peer_create(Size size)
{
    TcodPeer *peer = memory_allocate(1, sizeof *peer);
    peer->map = TCOD_map_new(size.cols, size.rows);
    return peer;
}

void tcod_peer_set_floor(TcodPeer *peer, Point tile)
{
    TCOD_map_set_properties(peer->map, tile.col, tile.row, true, true);
}

int32_t tcod_peer_solve(const TcodPeer *peer, Point from, Point to)
{
    TCOD_path_t path = TCOD_path_new_using_map(peer->map, NO_DIAGONALS);
    bool found = TCOD_path_compute(path, from.col, from.row, to.col, to.row);
    int32_t steps = found ? TCOD_path_size(path) : -1;
    TCOD_path_delete(path);
    return steps;
}

void tcod_peer_free(TcodPeer *peer)
{
    TCOD_map_delete(peer->map);
    free(peer);
}
