/* The speaker with real child processes, on a clock that the test turns. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>

#include "clew/base/memory.h"
#include "clew/sound/speaker.h"
#include "support/launch.h"
#include "support/pitch.h"
#include "support/stand_in.h"

typedef struct {
    Scratch *scratch;
    Speaker *speaker;
    int64_t now_ms;
    Buffer stream;
    size_t header;
} Room;

static int set_up(void **state)
{
    Room *room = *state = memory_allocate(1, sizeof *room);
    room->scratch = scratch_create();
    room->now_ms = 1000;
    return setenv("PATH", scratch_path(room->scratch, "bin"), 1);
}

/* Fails the test where a child is left, living or dead. */
static int tear_down(void **state)
{
    Room *room = *state;
    speaker_close(room->speaker);
    scratch_remove(room->scratch);
    buffer_free(&room->stream);
    free(room);
    return waitpid(-1, NULL, WNOHANG) == -1 && errno == ECHILD ? 0 : -1;
}

static void wait_a_moment(int *waited_ms)
{
    assert_true(++*waited_ms < LAUNCH_PATIENCE_MS);
    poll(NULL, 0, 1);
}

/* Turns the clock, letting the stand-in keep up, and returns what it captured meanwhile. */
static Text listen_for(Room *room, int milliseconds)
{
    size_t first = room->stream.size > 0 ? room->stream.size : room->header;
    size_t wanted = first;
    for (int passed = 0, waited_ms = 0; passed < milliseconds; passed += 20) {
        bool sounding = speaker_feed(room->speaker, room->now_ms += 20) >= 0;
        wanted += sounding ? PITCH_BYTES_A_SECOND / 50 : 0;
        while (stand_in_heard(room->scratch, &room->stream).size + 1024 < wanted ||
               room->stream.size <= room->header) {
            wait_a_moment(&waited_ms);
        }
    }
    return text_after(buffer_text(&room->stream), first);
}

static void open_capturing(Room *room)
{
    room->speaker = speaker_open(stand_in_write(room->scratch, "player", STAND_IN_CAPTURES));
    room->header = PITCH_WAV_HEADER_BYTES;
    assert_true(speaker_works(room->speaker));
}

static void each_cue_has_its_own_notes_and_then_silence(void **state)
{
    static const struct {
        Cue cue;
        int first;
        int later_ms;
        int later;
    } effects[] = {
        {CUE_COIN, NOTE(A, 5), 100, NOTE(E, 6)},
        {CUE_HIT, NOTE(A, 3), 160, NOTE(D, 3)},
        {CUE_LEVEL, NOTE(D, 5), 300, NOTE(D, 6)},
        {CUE_WIN, NOTE(G, 4), 1100, NOTE(C, 6)},
    };
    Room *room = *state;
    open_capturing(room);
    for (size_t i = 0; i < COUNT_OF(effects); i++) {
        speaker_cue(room->speaker, effects[i].cue);
        Text heard = pitch_skip_silence(listen_for(room, 2400));
        assert_int_equal(pitch_strongest(pitch_excerpt(heard, 0, 55), NOTE(C, 3)),
                         effects[i].first);
        assert_int_equal(pitch_strongest(pitch_excerpt(heard, effects[i].later_ms, 90), NOTE(C, 3)),
                         effects[i].later);
        assert_int_equal(speaker_feed(room->speaker, room->now_ms), -1);
    }
    speaker_cue(room->speaker, CUE_NONE);
    speaker_tune(room->speaker, "no such tune");
    assert_int_equal(speaker_feed(room->speaker, room->now_ms), -1);
    assert_memory_equal(room->stream.data, "RIFF", 4);
    assert_memory_equal(room->stream.data + PITCH_WAV_HEADER_BYTES - 8, "data", 4);
}

static void a_tune_goes_on_until_it_is_changed(void **state)
{
    Room *room = *state;
    open_capturing(room);
    speaker_tune(room->speaker, "meadow");
    listen_for(room, 400);
    speaker_tune(room->speaker, "meadow");
    listen_for(room, 1200);
    Text heard = text_after(buffer_text(&room->stream), room->header);
    assert_int_equal(pitch_strongest(pitch_excerpt(heard, 200, 200), NOTE(A, 4)), NOTE(B, 4));
    assert_int_equal(pitch_strongest(pitch_excerpt(heard, 700, 200), NOTE(A, 4)), NOTE(D, 5));
    assert_int_equal(pitch_strongest(pitch_excerpt(heard, 1200, 200), NOTE(A, 4)), NOTE(G, 5));

    speaker_tune(room->speaker, "night");
    heard = listen_for(room, 700);
    assert_int_equal(pitch_strongest(pitch_excerpt(heard, 400, 200), NOTE(A, 4)), NOTE(E, 5));
    speaker_tune(room->speaker, NULL);
    listen_for(room, 600);
    assert_int_equal(speaker_feed(room->speaker, room->now_ms), -1);
}

static void lost_time_is_not_made_up_for(void **state)
{
    Room *room = *state;
    open_capturing(room);
    speaker_tune(room->speaker, "meadow");
    listen_for(room, 100);
    room->now_ms += 3600000;
    listen_for(room, 100);
    speaker_close(room->speaker);
    room->speaker = NULL;
    assert_in_range(stand_in_heard(room->scratch, &room->stream).size, PITCH_BYTES_A_SECOND / 6,
                    PITCH_BYTES_A_SECOND / 2);
}

static void a_command_is_split_but_never_seen_by_a_shell(void **state)
{
    Room *room = *state;
    stand_in_write(room->scratch, "my player", "printf '[%s]' \"$@\" >words; " STAND_IN_CAPTURES);
    room->speaker = speaker_open(" 'my player'  -x \"a b\" '' $HOME; >out ");
    listen_for(room, 20);
    Buffer words = {0};
    scratch_read(scratch_path(room->scratch, "words"), &words);
    assert_string_equal(buffer_text(&words).data, "[-x][a b][][$HOME;][>out]");
    buffer_free(&words);
}

static void the_player_does_not_inherit_ignored_signals(void **state)
{
    Room *room = *state;
    room->speaker =
        speaker_open(stand_in_write(room->scratch, "player", "kill -PIPE $$; sleep 60"));
    for (int waited_ms = 0; speaker_works(room->speaker); wait_a_moment(&waited_ms)) {
        speaker_feed(room->speaker, room->now_ms++);
    }
    assert_int_equal(speaker_feed(room->speaker, room->now_ms), -1);
}

/* Some systems report a missing program only as a child that exits. */
static void a_missing_player_means_silence(void **state)
{
    Room *room = *state;
    static const char *const players[] = {NULL, "", "no-such-player", "''"};
    for (size_t i = 0; i < COUNT_OF(players); i++) {
        Speaker *speaker = speaker_open(players[i]);
        for (int waited_ms = 0; speaker_works(speaker); wait_a_moment(&waited_ms)) {
            speaker_feed(speaker, room->now_ms++);
        }
        speaker_cue(speaker, CUE_WIN);
        speaker_tune(speaker, "meadow");
        assert_int_equal(speaker_feed(speaker, room->now_ms), -1);
        speaker_close(speaker);
    }
}

static void the_next_player_takes_over_from_one_that_dies(void **state)
{
    Room *room = *state;
    stand_in_write(room->scratch, "pw-play", STAND_IN_DIES);
    stand_in_write(room->scratch, "aplay", STAND_IN_CAPTURES);
    room->speaker = speaker_open(NULL);
    for (int waited_ms = 0; stand_in_heard(room->scratch, &room->stream).size == 0;
         wait_a_moment(&waited_ms)) {
        speaker_feed(room->speaker, room->now_ms++);
    }
    speaker_cue(room->speaker, CUE_LEVEL);
    Text heard = pitch_skip_silence(listen_for(room, 600));
    assert_int_equal(pitch_strongest(pitch_excerpt(heard, 0, 70), NOTE(C, 3)), NOTE(D, 5));
    assert_memory_not_equal(room->stream.data, "RIFF", 4);
}

/* Far more than a pipe holds: a write that blocked would hang here. */
static void a_player_that_never_reads_holds_nothing_up(void **state)
{
    Room *room = *state;
    room->speaker = speaker_open(stand_in_write(room->scratch, "player", STAND_IN_NEVER_READS));
    speaker_tune(room->speaker, "pipes");
    for (int i = 0; i < 300; i++) {
        int64_t next_ms = speaker_feed(room->speaker, room->now_ms);
        assert_in_range(next_ms, room->now_ms + 1, room->now_ms + 50);
        room->now_ms = next_ms;
    }
    assert_true(speaker_works(room->speaker));
}

int main(void)
{
    signal(SIGPIPE, SIG_IGN);
#define ROOM_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)
    const struct CMUnitTest tests[] = {
        ROOM_TEST(each_cue_has_its_own_notes_and_then_silence),
        ROOM_TEST(a_tune_goes_on_until_it_is_changed),
        ROOM_TEST(lost_time_is_not_made_up_for),
        ROOM_TEST(a_command_is_split_but_never_seen_by_a_shell),
        ROOM_TEST(the_player_does_not_inherit_ignored_signals),
        ROOM_TEST(a_missing_player_means_silence),
        ROOM_TEST(the_next_player_takes_over_from_one_that_dies),
        ROOM_TEST(a_player_that_never_reads_holds_nothing_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
