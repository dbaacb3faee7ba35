// Reaching any position of a document, and the checkpoints that make it quick.
#include "game/files.h"
#include "game/timeline.h"
#include "puzzles/cube/rules/rules.h"
#include "support/cubes.h"
#include "support/test.h"

static bool load(Timeline *timeline, int size, const char *setup, const char *moves) {
    Document document = document_create(&CUBE_RULES, &(Options){.values[CUBE_SIZE] = size});
    buffer_add(&document.setup, str(setup));
    const bool is_loaded = document_read_text(&PUZZLES, &document, str(moves), NULL) &&
                           timeline_load(timeline, &document, NULL);
    document_free(&document);
    return is_loaded;
}

static void assert_matches_document(Timeline *timeline, size_t index) {
    State *wanted = document_state(&timeline->document, index, NULL);
    assert_true(cube_equal((const Cube *)timeline_state(timeline, index), (const Cube *)wanted));
    free(wanted);
}

static void any_position_is_reached_in_any_order(void **state) {
    (void)state;
    Timeline timeline = {0};
    assert_true(load(&timeline, 4, "F", "(R 2U [F, Dw])100"));
    assert_int_equal(timeline.moves.count, 600);
    Random random = {1};
    for (int i = 0; i < 200; i++) {
        assert_matches_document(&timeline, random_below(&random, 601));
    }
    timeline_free(&timeline);
}

static void checkpoints_can_be_made_ahead_of_need(void **state) {
    (void)state;
    Timeline timeline = {0};
    assert_true(load(&timeline, 4, "F", "(R 2U [F, Dw])100"));
    while (timeline_prepare(&timeline)) {
    }
    assert_int_equal(timeline.checkpoints.count, 600 / timeline.stride + 1);
    for (size_t index = 600; index > 50; index -= 50) {
        assert_matches_document(&timeline, index);
    }
    timeline_free(&timeline);
}

static void a_far_position_of_many_repeats_is_run_and_not_stepped_to(void **state) {
    (void)state;
    Timeline timeline = {0};
    assert_true(load(&timeline, 64, "F", "(x y 9Rw)333333"));
    assert_int_equal(timeline_reachable(&timeline, 999999), 999999);
    assert_matches_document(&timeline, 999999);
    assert_matches_document(&timeline, 500000);
    assert_matches_document(&timeline, 500002);
    assert_int_equal(timeline.checkpoints.count, 1);
    assert_false(timeline_prepare(&timeline));
    timeline_free(&timeline);
}

static void a_far_position_of_a_long_text_is_approached_by_checkpoints(void **state) {
    (void)state;
    enum { COUNT = 3000 };
    Buffer moves = {0};
    for (int i = 0; i < COUNT / 2; i++) {
        buffer_add(&moves, str("2R 3U "));
    }
    Timeline timeline = {0};
    assert_true(load(&timeline, 64, "", moves.data));
    assert_int_equal(timeline_beats(&timeline, COUNT - 1), 1);
    assert_int_equal(timeline_reachable(&timeline, COUNT), 0);
    assert_true(timeline_prepare(&timeline));
    assert_int_equal(timeline_reachable(&timeline, COUNT), timeline.stride);
    while (timeline_prepare(&timeline)) {
    }
    assert_int_equal(timeline_reachable(&timeline, COUNT), COUNT);
    assert_matches_document(&timeline, COUNT);
    timeline_free(&timeline);
    buffer_free(&moves);
}

static void an_edit_keeps_only_the_checkpoints_before_it(void **state) {
    (void)state;
    Timeline timeline = {0};
    assert_true(load(&timeline, 3, "", "(R U)100 (F D)100"));
    assert_matches_document(&timeline, 400);
    assert_true(load(&timeline, 3, "", "(R U)100 (L B)100"));
    assert_int_equal(timeline.checkpoints.count, 200 / timeline.stride + 1);
    assert_matches_document(&timeline, 400);
    assert_true(load(&timeline, 3, "D", "(R U)100 (L B)100"));
    assert_int_equal(timeline.checkpoints.count, 1);
    assert_matches_document(&timeline, 100);
    timeline_free(&timeline);
}

static void checkpoints_spread_out_on_a_large_cube(void **state) {
    (void)state;
    Timeline timeline = {0};
    assert_true(load(&timeline, 64, "", "(R U)500000"));
    // A position takes 93 KB, so this keeps them within 24 MiB and still near each other.
    assert_in_range(timeline.stride, 4096, 16384);
    timeline_free(&timeline);
}

static void a_failed_load_changes_nothing(void **state) {
    (void)state;
    Timeline timeline = {0};
    assert_true(load(&timeline, 3, "", "R U"));
    assert_false(load(&timeline, 3, "", "R Q"));
    assert_false(load(&timeline, 3, "Q", "R"));
    assert_false(load(&timeline, 3, "", "(R)1000001"));
    assert_string_equal(timeline.document.moves.data, "R U");
    assert_matches_document(&timeline, 2);
    timeline_free(&timeline);
}

static void a_moment_holds_both_ends_of_a_move(void **state) {
    (void)state;
    Timeline timeline = {0};
    assert_true(load(&timeline, 3, "", "R U2'"));
    Cube *before = cube_after(3, "R");
    Cube *after = cube_after(3, "R U2");
    const Moment moment = timeline_moment(&timeline, 1, 0.5F);
    assert_true(cube_equal((const Cube *)moment.before, before));
    assert_true(cube_equal((const Cube *)moment.after, after));
    assert_true(turn_from_move(moment.move).amount == -2);
    const Moment end = timeline_moment(&timeline, 2, 0);
    assert_ptr_equal(end.before, end.after);
    free(before);
    free(after);
    timeline_free(&timeline);
}

static void a_case_is_held_to_the_limit_before_its_start_is_worked_out(void **state) {
    (void)state;
    Document document = document_create(&CUBE_RULES, &(Options){.values[CUBE_SIZE] = 3});
    document.is_case = true;
    buffer_add(&document.moves, str("(R)1000001 Q")); // working it out would meet the Q
    Report report = {0};
    assert_false(timeline_load(&(Timeline){0}, &document, &report));
    assert_contains(report.error.text, "1,000,000");
    document_free(&document);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_position_is_reached_in_any_order),
        cmocka_unit_test(checkpoints_can_be_made_ahead_of_need),
        cmocka_unit_test(a_far_position_of_many_repeats_is_run_and_not_stepped_to),
        cmocka_unit_test(a_far_position_of_a_long_text_is_approached_by_checkpoints),
        cmocka_unit_test(an_edit_keeps_only_the_checkpoints_before_it),
        cmocka_unit_test(checkpoints_spread_out_on_a_large_cube),
        cmocka_unit_test(a_failed_load_changes_nothing),
        cmocka_unit_test(a_moment_holds_both_ends_of_a_move),
        cmocka_unit_test(a_case_is_held_to_the_limit_before_its_start_is_worked_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
