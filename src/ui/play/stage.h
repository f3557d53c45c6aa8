/* A game on the screen, whether it is being played or replayed: the status line, the world under
 * the camera, the panel and the message. */
#ifndef CLEW_UI_PLAY_STAGE_H
#define CLEW_UI_PLAY_STAGE_H

#include "../app.h"
#include "clew/game/session.h"

typedef struct {
    Rect window; /* the part of the world that shows, in tiles */
    Point last_focus;
    int32_t stage;
    Rect world_area; /* where on the screen that is */
} Stage;

/* The tiles that a mode has room for on a screen. */
Size stage_room(Size screen, const Mode *mode);

/* `ghost` may be NULL. */
void stage_draw(Stage *stage, Surface *surface, const Session *session, const Hud *hud,
                const Point *ghost);

/* The tile that a cell of the screen shows. */
bool stage_tile_at(const Stage *stage, Point cell, Point *tile);

/* Moves a window over the world, if the focus has come too near its edge. It jumps, because one
 * that slid would send the whole screen on every step. `heading` is the focus's last move. */
Rect camera_follow(Rect window, const Status *status, Point heading);

#endif
