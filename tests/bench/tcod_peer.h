/* libtcod's A*, the peer that clew's is measured against. */
#ifndef CLEW_TESTS_TCOD_PEER_H
#define CLEW_TESTS_TCOD_PEER_H

#include "clew/base/geometry.h"

typedef struct TcodPeer TcodPeer;

/* A map that is all wall. The caller frees it with tcod_peer_free(). */
TcodPeer *tcod_peer_create(Size size);
void tcod_peer_set_floor(TcodPeer *peer, Point tile);

/* The length of a shortest walk without diagonal steps, or -1 where there is none. */
int32_t tcod_peer_solve(const TcodPeer *peer, Point from, Point to);
void tcod_peer_free(TcodPeer *peer);

#endif
