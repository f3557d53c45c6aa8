/* A Session as text. */
#include <stdio.h>

#include "clew/base/memory.h"
#include "history.h"

enum { SAVE_VERSION = 1 };

void history_record(Session *session, Record *record)
{
    record_section(record, "session", 1);
    record_unsigned(record, "id", &session->id);
    record_int(record, "rules", &session->rules_version, 0, INT32_MAX);
    record_long(record, "clock", &session->clock_ms, 0, CLOCK_LIMIT_MS);
    record_bool(record, "started", &session->started);
    record_bool(record, "assisted", &session->assisted);
    setup_record(&session->setup, record);
    record_lines(record, "origin", &session->origin);
    journal_record(&session->journal, record);

    const Journal *journal = &session->journal;
    if (journal->count > 0 && journal->entries[journal->count - 1].clock_ms > session->clock_ms) {
        record_fail(record, "an action is later than the clock");
    }
    if (setup_has(&session->setup, OPTION_WATCH)) {
        record_fail(record, "a demonstration is never stored");
    }
}

static void read_game(Session *session, Record *record)
{
    if (record->failed) {
        return;
    }
    session->game = memory_allocate(1, session->mode->game_size);
    session->mode->record(session->game, record);
}

bool session_from_origin(Session *session, const Session *from, Error *error)
{
    *session = (Session){
        .mode = from->mode, .setup = from->setup, .rules_version = from->mode->rules_version};
    Record record = record_reader(buffer_text(&from->origin), error);
    read_game(session, &record);
    if (record.failed) {
        session_free(session);
        return false;
    }
    buffer_add(&session->origin, buffer_text(&from->origin));
    return true;
}

void session_save(Session *session, Buffer *save)
{
    char name[SETUP_WORD_CAPACITY];
    snprintf(name, sizeof name, "%s", session->mode->name);
    Record record = record_writer(save);
    record_header(&record, "save", SAVE_VERSION);
    record_string(&record, "mode", name, sizeof name);
    history_record(session, &record);
    session->mode->record(session->game, &record);
    record_write_checksum(&record);
}

bool session_load(Session *session, const Mode *const *modes, Text save, Error *error)
{
    *session = (Session){0};
    char name[SETUP_WORD_CAPACITY];
    Record record = record_reader(save, error);
    record_header(&record, "save", SAVE_VERSION);
    record_check_checksum(&record, save);
    record_string(&record, "mode", name, sizeof name);
    session->mode = mode_named(modes, text_of(name));
    if (session->mode == NULL) {
        record_fail(&record, "unexpected mode \"%s\"", name);
        return false;
    }
    history_record(session, &record);
    read_game(session, &record);
    if (record.failed) {
        session_free(session);
    }
    return !record.failed;
}
