/* The part that a save and a replay have in common. */
#ifndef CLEW_GAME_HISTORY_H
#define CLEW_GAME_HISTORY_H

#include "clew/game/session.h"

/* Stores how a session began and what was done in it: everything but the game as it is now. */
void history_record(Session *session, Record *record);

#endif
