// Which frames an animation has, and how long each is shown.
#include <math.h>

#include "export/frame_plan.h"
#include "puzzles/cube/rules/options.h"
#include "puzzles/cube/rules/rules.h"
#include "support/test.h"

static const double HOLD_SECONDS = 0.8 + 1.4;
static const double GIF_RATE = 50;

static Timeline cube_timeline(const char *moves) {
    Document document = document_create(&CUBE_RULES, &(Options){.values[CUBE_SIZE] = 3});
    buffer_set(&document.moves, str(moves));
    Timeline timeline = {0};
    assert_true(timeline_load(&timeline, &document, NULL));
    document_free(&document);
    return timeline;
}

static bool try_plan(const char *moves, Pace pace, double end, FramePlan *plan, Report *report) {
    Timeline timeline = cube_timeline(moves);
    const bool is_planned = frame_plan_build(&timeline, pace_with_defaults(pace, DEFAULT_PACE),
                                             (PlayedPart){0, end}, GIF_RATE, plan, report);
    timeline_free(&timeline);
    return is_planned;
}

static void assert_close(double found, double wanted) {
    assert_float_equal((float)found, (float)wanted, 1e-5F);
}

static double time_of(PlannedFrame planned) {
    return (double)planned.index + planned.progress;
}

// The frames go forwards from the start to `last`, in `count` frames and the given seconds.
static void assert_plan(const char *moves, Pace pace, double end, size_t count, double last,
                        double seconds) {
    FramePlan plan;
    assert_true(try_plan(moves, pace, end, &plan, NULL));
    const PlannedFrame *frames = plan.frames.items;
    assert_int_equal(plan.frames.count, count);
    assert_true(count == 1 || time_of(frames[0]) == 0);
    for (size_t i = 1; i < count; i++) {
        assert_true(time_of(frames[i]) > time_of(frames[i - 1]));
        assert_true(frames[i].progress >= 0 && frames[i].progress < 1);
        assert_true(frames[i].until - frames[i - 1].until > 0.999 / GIF_RATE);
    }
    assert_close(time_of(frames[count - 1]), last);
    assert_close(frames[count - 1].until - HOLD_SECONDS, seconds);
    ARRAY_FREE(&plan.frames);
}

static void there_is_one_frame_a_step(void **state) {
    (void)state;
    assert_plan("R", (Pace){0}, INFINITY, 10, 1, 0.3);
    assert_plan("R2 U'", (Pace){0}, INFINITY, 28, 2, 0.9);
    assert_plan("R U", (Pace){.steps_per_beat = 1}, INFINITY, 3, 2, 2.0 / 30);
    assert_plan("R", (Pace){.speed = SLOWEST_SPEED}, INFINITY, 10, 1, 30);
}

static void a_smooth_turn_is_as_long_and_evenly_spaced(void **state) {
    (void)state;
    assert_plan("R U", (Pace){.is_smooth = true}, INFINITY, 31, 2, 0.6);
    FramePlan plan;
    assert_true(try_plan("R U", (Pace){.is_smooth = true}, INFINITY, &plan, NULL));
    for (size_t i = 0; i < plan.frames.count; i++) {
        assert_close(time_of(plan.frames.items[i]), (double)i / 15);
    }
    assert_true(plan.frames.items[15].index == 1 && plan.frames.items[15].progress == 0);
    ARRAY_FREE(&plan.frames);
}

static void a_fast_pace_leaves_out_steps(void **state) {
    (void)state;
    assert_plan("(R U)10", (Pace){.speed = 10}, INFINITY, 31, 20, 0.6);
    assert_plan("R", (Pace){.speed = FASTEST_SPEED}, INFINITY, 2, 1, 1 / GIF_RATE);
}

static void moves_that_turn_nothing_take_no_frames(void **state) {
    (void)state;
    assert_plan("", (Pace){0}, INFINITY, 1, 0, 0);
    assert_plan("R0", (Pace){0}, INFINITY, 1, 1, 0);
    assert_plan("R0 U F0 R D0", (Pace){0}, INFINITY, 19, 5, 0.6);
}

static void it_ends_exactly_where_a_still_would_be(void **state) {
    (void)state;
    assert_plan("R U", (Pace){0}, 0, 1, 0, 0);
    assert_plan("R U", (Pace){0}, 1, 10, 1, 0.3);
    assert_plan("R U", (Pace){0}, 1.5, 15, 1.5, 14.0 / 30);
    assert_plan("R U", (Pace){0}, 0.02, 2, 0.02, 1.0 / 30);
    assert_plan("R U", (Pace){.is_smooth = true}, 0.5, 9, 0.5, 8 / GIF_RATE);
    assert_plan("R U", (Pace){0}, 7.5, 19, 2, 0.6);
}

static void the_limit_is_twenty_thousand_frames(void **state) {
    (void)state;
    const Pace pace = {.steps_per_beat = 1};
    assert_plan("(R U)10000", pace, MAX_FRAMES - 1, MAX_FRAMES, MAX_FRAMES - 1, 19999.0 / 30);
    for (const char *const *moves = (const char *const[]){"(R U)10000", "R999999", NULL}; *moves;
         moves++) {
        FramePlan plan;
        Report report = {0};
        assert_false(try_plan(*moves, pace, INFINITY, &plan, &report));
        assert_contains(report.error.text, "20,000 frames");
    }
}

static void a_pause_lengthens_the_frame_between_its_moves(void **state) {
    (void)state;
    assert_plan("R . U .", (Pace){0}, INFINITY, 19, 2, 0.9);
    FramePlan plan;
    assert_true(try_plan("R . U", (Pace){0}, INFINITY, &plan, NULL));
    assert_close(plan.frames.items[9].until - plan.frames.items[8].until, 0.3 + 1.0 / 30);
    ARRAY_FREE(&plan.frames);
}

static void stamps_and_timed_pauses_set_the_length(void **state) {
    (void)state;
    assert_plan("R @2.5s U", (Pace){0}, INFINITY, 19, 2, 3.1);
    // R takes 8 ticks of the GIF's clock and U takes 7. The rest between them is one frame.
    assert_plan("R@0 U@2005", (Pace){0}, INFINITY, 16, 2, 2.16);
    assert_plan("R@0 U@2005", (Pace){.speed = 0.1}, INFINITY, 19, 2, 21.56);
    FramePlan plan;
    Report report = {0};
    assert_false(try_plan("R@0 U@50000", (Pace){.speed = 0.1}, INFINITY, &plan, &report));
    assert_contains(report.error.text, "20,000 frames");
}

// The pauses at its two ends are no part of a range.
static void a_range_is_planned_as_its_moves_alone_would_be(void **state) {
    (void)state;
    static const char *const TEXTS[][2] = {{"F . R2 . U . D", "R2 . U"},
                                           {"F@0 R@900 U@1500 D@2000", "R@900 U@1500"}};
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
        Timeline timeline = cube_timeline(TEXTS[i][0]);
        FramePlan part;
        FramePlan alone;
        assert_true(
            frame_plan_build(&timeline, DEFAULT_PACE, (PlayedPart){1, 3}, GIF_RATE, &part, NULL));
        assert_true(try_plan(TEXTS[i][1], (Pace){0}, INFINITY, &alone, NULL));
        assert_int_equal(part.frames.count, alone.frames.count);
        for (size_t k = 0; k < part.frames.count; k++) {
            assert_close(time_of(part.frames.items[k]), 1 + time_of(alone.frames.items[k]));
            assert_close(part.frames.items[k].until, alone.frames.items[k].until);
        }
        ARRAY_FREE(&part.frames);
        ARRAY_FREE(&alone.frames);
        timeline_free(&timeline);
    }
}

static void assert_time_lapse(Timeline *timeline, PlayedPart part, double seconds) {
    FramePlan plan;
    frame_plan_build_time_lapse(timeline, DEFAULT_PACE, part, seconds, false, &plan);
    const PlannedFrame *frames = plan.frames.items;
    const size_t last = plan.frames.count - 1;
    assert_in_range(plan.frames.count, 2, (size_t)(25 * seconds));
    assert_close(time_of(frames[0]), (double)part.start);
    assert_close(time_of(frames[last]), part.end);
    assert_close(frames[last].until, seconds);
    assert_true(seconds - frames[last - 1].until > fmin(0.2 * seconds, 1.9));
    for (size_t i = 1; i <= last; i++) {
        assert_true(time_of(frames[i]) > time_of(frames[i - 1]));
        assert_true(frames[i].until - frames[i - 1].until > 0.039);
    }
    ARRAY_FREE(&plan.frames);
}

static void a_time_lapse_is_as_long_as_asked_and_holds_its_end(void **state) {
    (void)state;
    Timeline timeline = cube_timeline("(R U2)50000");
    static const PlayedPart PARTS[] = {{0, 1}, {3, 9}, {0, 40}, {10, 110}, {0, 100000}};
    static const double SECONDS[] = {SHORTEST_TIME_LAPSE, 1, 5, LONGEST_TIME_LAPSE};
    for (size_t i = 0; i < COUNT_OF(PARTS); i++) {
        for (size_t k = 0; k < COUNT_OF(SECONDS); k++) {
            assert_time_lapse(&timeline, PARTS[i], SECONDS[k]);
        }
    }
    timeline_free(&timeline);
}

static void a_quick_time_lapse_shows_only_whole_positions(void **state) {
    (void)state;
    Timeline timeline = cube_timeline("(R U)500");
    FramePlan plan;
    frame_plan_build_time_lapse(&timeline, DEFAULT_PACE, (PlayedPart){0, INFINITY}, 4, true, &plan);
    assert_int_equal(plan.frames.count, 4 * 25);
    for (size_t i = 0; i < plan.frames.count; i++) {
        assert_true(plan.frames.items[i].progress == 0);
    }
    assert_int_equal(ARRAY_LAST(&plan.frames).index, 1000);
    ARRAY_FREE(&plan.frames);
    timeline_free(&timeline);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_is_one_frame_a_step),
        cmocka_unit_test(a_smooth_turn_is_as_long_and_evenly_spaced),
        cmocka_unit_test(a_fast_pace_leaves_out_steps),
        cmocka_unit_test(moves_that_turn_nothing_take_no_frames),
        cmocka_unit_test(it_ends_exactly_where_a_still_would_be),
        cmocka_unit_test(the_limit_is_twenty_thousand_frames),
        cmocka_unit_test(a_pause_lengthens_the_frame_between_its_moves),
        cmocka_unit_test(stamps_and_timed_pauses_set_the_length),
        cmocka_unit_test(a_range_is_planned_as_its_moves_alone_would_be),
        cmocka_unit_test(a_time_lapse_is_as_long_as_asked_and_holds_its_end),
        cmocka_unit_test(a_quick_time_lapse_shows_only_whole_positions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
