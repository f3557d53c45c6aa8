/* Decides when a game is saved.
 *
 * A change is written behind the player's back within half a second. A real-time game is
 * different: over a link that has dropped silently it plays on, and dies, with nobody at the
 * keys. So it is saved as it was at the last key, and a loss counts only once a key has
 * followed it. */
#ifndef CLEW_UI_PLAY_KEEPER_H
#define CLEW_UI_PLAY_KEEPER_H

#include "../app.h"
#include "clew/store/saves.h"

typedef struct {
    SaveSlot *slot; /* NULL for a demonstration */
    Session *session;
    int64_t found_at; /* the date of the save that was there when the game opened, or 0 */
    bool withheld;    /* nothing is written until the player agrees to replace a save */
    bool dirty;
    bool failing;
    int64_t due_ms;
    Buffer checkpoint;    /* real time: the save as of the last key */
    bool lost;            /* real time: something was lost, */
    uint64_t lost_at_key; /* and App.key_count was this */
} Keeper;

/* Takes the slot, which may be NULL. */
Keeper keeper_create(const App *app, Session *session, SaveSlot *slot);

/* Before the first write: whether a game has been left in another terminal since this one opened,
 * so that nobody has been asked about it. */
bool keeper_finds_newcomer(const Keeper *keeper, const App *app);

/* The player has changed the game. */
void keeper_note_change(Keeper *keeper, const App *app);

/* A life was lost, or the game has ended. */
void keeper_note_loss(Keeper *keeper, const App *app);

/* Starts and finishes writes, and deletes the save of a game that is over. Returns when it next
 * has something to do. */
int64_t keeper_update(Keeper *keeper, App *app);

/* Turns readable when keeper_update() is due; -1 for none. */
int keeper_descriptor(const Keeper *keeper);

/* Saves now. Returns true where there is a save to come back to. */
bool keeper_flush(Keeper *keeper, App *app);
void keeper_free(Keeper *keeper);

#endif
