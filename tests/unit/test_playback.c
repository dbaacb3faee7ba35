// Playing a timeline: steps, pauses and time stamps.
#include "game/playback.h"
#include "support/board_games.h"
#include "support/test.h"

static const double SLACK = 1e-9;

static void assert_near(double got, double wanted) {
    if (got < wanted - SLACK || got > wanted + SLACK) {
        fail_msg("%.12f is not %.12f", got, wanted);
    }
}

static Timeline timeline_of(const char *moves) {
    Document document = board_document("3x3", moves);
    Timeline timeline = {0};
    assert_true(timeline_load(&timeline, &document, NULL));
    document_free(&document);
    return timeline;
}

static void a_quarter_turn_is_nine_steps_and_a_half_turn_eighteen(void **state) {
    (void)state;
    Timeline timeline = timeline_of("R F0 U2");
    Playback playback = {0};
    playback_play(&playback, &timeline);
    for (int step = 1; step < 27; step++) {
        playback_advance(&playback, &timeline, DEFAULT_PACE, 1.0 / DEFAULT_STEPS_PER_SECOND);
        if (step != 9) {
            assert_near(playback_stepped(&timeline, DEFAULT_PACE, playback.time + 0.01),
                        step < 9 ? step / 9.0 : 2 + (step - 9) / 18.0);
        }
    }
    assert_true(playback.is_playing);
    playback_advance(&playback, &timeline, DEFAULT_PACE, 1);
    assert_false(playback.is_playing || playback_is_moving(&playback));
    assert_int_equal(playback_cursor(&playback), 3);
    timeline_free(&timeline);
}

static void playback_catches_up_within_a_second_either_way(void **state) {
    (void)state;
    static const size_t GOALS[] = {1000, 3};
    Timeline timeline = timeline_of("(R U2)500");
    Playback playback = {0};
    for (size_t i = 0; i < COUNT_OF(GOALS); i++) {
        playback_catch_up(&playback, GOALS[i]);
        playback_advance(&playback, &timeline, DEFAULT_PACE, 1.0 / 60);
        assert_true(playback_is_moving(&playback));
        for (int frame = 1; frame < 60; frame++) {
            playback_advance(&playback, &timeline, DEFAULT_PACE, 1.0 / 60);
        }
        assert_near(playback.time, (double)GOALS[i]);
    }
    timeline_free(&timeline);
}

static void steps_add_up_and_stop_at_the_ends(void **state) {
    (void)state;
    Timeline timeline = timeline_of("R U");
    Playback playback = {0};
    static const int DIRECTIONS[] = {-1, +1, +1, +1, -1};
    static const size_t CURSORS[] = {0, 1, 2, 2, 1};
    for (size_t i = 0; i < COUNT_OF(DIRECTIONS); i++) {
        playback_step(&playback, &timeline, DIRECTIONS[i]);
        assert_int_equal(playback_cursor(&playback), CURSORS[i]);
    }
    timeline_free(&timeline);
}

static void pauses_go_where_their_moves_do(void **state) {
    (void)state;
    // A digit for each gap between two moves.
    static const char *const CASES[][2] = {
        {"R . U F", "10"},           {". R U .", "0"},        {"(R U .)2 F", "0101"},
        {"(R . U F)'", "01"},        {"[R U . : F]", "0110"}, {"[. R U, F]", "00001"},
        {"R . // a\n. (U F)", "10"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Timeline timeline = timeline_of(CASES[i][0]);
        Buffer gaps = {0};
        for (size_t index = 1; index < timeline.moves.count; index++) {
            buffer_add_char(&gaps, timeline_pauses_at(&timeline, index) ? '1' : '0');
        }
        assert_text(gaps, CASES[i][1]);
        timeline_free(&timeline);
    }
}

static void playing_rests_a_beat_at_a_pause_and_stepping_does_not(void **state) {
    (void)state;
    Timeline timeline = timeline_of("R . U");
    Playback playback = {0};
    playback_play(&playback, &timeline);
    playback_advance(&playback, &timeline, DEFAULT_PACE, 0.5);
    assert_near(playback.time, 1);
    playback_advance(&playback, &timeline, DEFAULT_PACE, 0.25);
    assert_near(playback.time, 1.5);
    playback = (Playback){.goal = 2};
    playback_advance(&playback, &timeline, DEFAULT_PACE, 0.45);
    assert_near(playback.time, 1.5);
    timeline_free(&timeline);
}

// Where playing from the start has got to after these seconds.
static double time_after(const char *moves, double speed, double seconds) {
    Timeline timeline = timeline_of(moves);
    Playback playback = {0};
    playback_play(&playback, &timeline);
    for (int part = 0; part < 7; part++) {
        playback_advance(&playback, &timeline,
                         pace_with_defaults((Pace){.speed = speed}, DEFAULT_PACE), seconds / 7);
    }
    timeline_free(&timeline);
    return playback.time;
}

static void a_timed_pause_lasts_as_written(void **state) {
    (void)state;
    assert_near(time_after("R @2.5s U", 1, 2.79), 1);
    assert_near(time_after("R @2.5s U", 1, 2.95), 1.5);
    assert_near(time_after("R @2s (@500ms U)", 2, 2.95 / 2), 1.5);
    assert_near(time_after("(R @1s U)'", 1, 1.45), 1.5);
    assert_near(time_after("R @9999999999999999999999s U", 1, 60.45), 1.5);
}

// The first move takes 0.15 s, and each later one ends as long after it as its stamp says.
static void stamped_moves_end_when_they_were_made(void **state) {
    (void)state;
    static const char *const SOLVES[] = {
        "R@0 U@100 F@1100 D2@1300",
        "R[500] U[600] F [1600] D2[1800]",
        "R@1700000000000 U@1700000000100\nF@1700000001100 . D2@1700000001300",
    };
    for (size_t i = 0; i < COUNT_OF(SOLVES); i++) {
        assert_near(time_after(SOLVES[i], 1, 0.2), 1.5);
        assert_near(time_after(SOLVES[i], 1, 1.09), 2);
        assert_near(time_after(SOLVES[i], 1, 1.175), 2.5);
        assert_near(time_after(SOLVES[i], 0.5, 2 * 1.35), 3.5);
    }
}

static void missing_and_falling_stamps_still_play(void **state) {
    (void)state;
    assert_near(time_after("R@0 y U F@300", 1, 0.3), 2.5);
    assert_near(time_after("(R@0 U@100)2 F@400", 1, 0.5), 4.5);
    assert_near(time_after("z R@0 U", 1, 0.6), 2.5);
    assert_near(time_after("R@900 U@0 F@100", 1, 0.35), 2.5);
    assert_near(time_after("R@0 L@0 F@100", 1, 0.2), 2.5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quarter_turn_is_nine_steps_and_a_half_turn_eighteen),
        cmocka_unit_test(playback_catches_up_within_a_second_either_way),
        cmocka_unit_test(steps_add_up_and_stop_at_the_ends),
        cmocka_unit_test(pauses_go_where_their_moves_do),
        cmocka_unit_test(playing_rests_a_beat_at_a_pause_and_stepping_does_not),
        cmocka_unit_test(a_timed_pause_lasts_as_written),
        cmocka_unit_test(stamped_moves_end_when_they_were_made),
        cmocka_unit_test(missing_and_falling_stamps_still_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
