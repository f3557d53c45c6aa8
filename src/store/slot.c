/* Why a process that has lost its slot can never replace its successor's save: a writer opens its
 * draft, checks its claim, then commits; a successor makes its claim, then deletes all drafts.
 * However the two interleave, either the check fails or the draft is gone. */
#include "clew/store/saves.h"

#include <stdlib.h>
#include <unistd.h>

#include "claim.h"
#include "clew/base/memory.h"
#include "draft.h"
#include "errand.h"
#include "save_file.h"

struct SaveSlot {
    const Places *places;
    const Mode *mode;
    Location save;
    Location lock;
    int claim;    /* -1 until the first; it stays open after it is lost */
    bool written; /* the save is this slot's own, so it needs no check */
    Errand behind;
};

typedef struct {
    SaveSlot *slot;
    SaveEncoder *encode;
    void *context;
} Writing;

SaveSlot *slot_create(const Places *places, const Mode *mode)
{
    SaveSlot *slot = memory_allocate(1, sizeof *slot);
    slot->places = places;
    slot->mode = mode;
    slot->claim = -1;
    return slot;
}

static void wait_for_write(SaveSlot *slot)
{
    Error ignored;
    slot_finish(slot, &ignored);
}

static void let_go(SaveSlot *slot)
{
    if (slot->claim >= 0) {
        close(slot->claim);
    }
}

void slot_free(SaveSlot *slot)
{
    if (slot != NULL) {
        wait_for_write(slot);
        let_go(slot);
        errand_reap(&slot->behind);
        free(slot);
    }
}

static bool locate(SaveSlot *slot, Error *error)
{
    return saves_locate(&slot->save, slot->places, slot->mode, "save", error) &&
           saves_locate(&slot->lock, slot->places, slot->mode, "lock", error);
}

static bool is_ours(const SaveSlot *slot)
{
    return slot->claim >= 0 && disk_is_at(slot->claim, slot->lock.path);
}

static bool fail_as_lost(Error *error)
{
    return error_set(error, ERROR_SYSTEM, "another clew has taken over this mode's save");
}

static bool claim(SaveSlot *slot, Error *error)
{
    int made = claim_make(slot->lock.path, error);
    if (made < 0) {
        return false;
    }
    let_go(slot);
    slot->claim = made;
    slot->written = false;
    draft_cancel_all(slot->save.path);
    return true;
}

static bool claim_for_writing(SaveSlot *slot, Error *error)
{
    if (is_ours(slot)) {
        return true;
    }
    struct stat status;
    bool lost = slot->claim >= 0;
    if (lost && (claim_is_held(slot->lock.path) || lstat(slot->save.path, &status) == 0)) {
        return fail_as_lost(error);
    }
    return locate(slot, error) && claim(slot, error);
}

void slot_take_over(SaveSlot *slot)
{
    wait_for_write(slot);
    Error ignored;
    if (!is_ours(slot) && locate(slot, &ignored)) {
        claim_dislodge(slot->lock.path, SIGNAL_TAKEOVER);
        claim(slot, &ignored);
    }
}

static bool replace_save(const SaveSlot *slot, Text content, Error *error)
{
    Draft draft;
    if (!draft_open(&draft, slot->save.path, error)) {
        return false;
    }
    bool done = draft_write(&draft, content, error) && is_ours(slot) && draft_commit(&draft, error);
    draft_close(&draft);
    return done || (!is_ours(slot) && fail_as_lost(error));
}

static bool write_save(void *context, Error *error)
{
    const Writing *writing = context;
    const SaveSlot *slot = writing->slot;
    if (!slot->written && !saves_make_way(slot->places, slot->mode, error)) {
        return false;
    }
    Buffer save = {0};
    writing->encode(writing->context, &save);
    bool done = replace_save(slot, buffer_text(&save), error);
    buffer_free(&save);
    return done;
}

bool slot_write(SaveSlot *slot, SaveEncoder *encode, void *context, Error *error)
{
    wait_for_write(slot);
    Writing writing = {slot, encode, context};
    bool done = claim_for_writing(slot, error) && write_save(&writing, error);
    slot->written |= done;
    return done;
}

bool slot_write_behind(SaveSlot *slot, SaveEncoder *encode, void *context, Error *error)
{
    wait_for_write(slot);
    Writing writing = {slot, encode, context};
    if (!claim_for_writing(slot, error)) {
        return false;
    }
    /* A host that limits its users' processes may refuse the fork. A late key beats a lost game. */
    return errand_start(&slot->behind, write_save, &writing, slot->claim, error) ||
           slot_write(slot, encode, context, error);
}

int slot_pending(const SaveSlot *slot)
{
    return slot->behind.running ? slot->behind.answer : -1;
}

bool slot_finish(SaveSlot *slot, Error *error)
{
    if (!slot->behind.running) {
        return true;
    }
    bool done = errand_finish(&slot->behind, error);
    slot->written |= done;
    return done;
}

void slot_erase(SaveSlot *slot)
{
    wait_for_write(slot);
    Error ignored;
    if (is_ours(slot) && (slot->written || saves_make_way(slot->places, slot->mode, &ignored))) {
        unlink(slot->save.path);
    }
}
