// `render --range`, `--duration` and `--score`, through the program.
#include "base/report.h"
#include "support/graphics/decoded_frames.h"
#include "support/process.h"
#include "support/test.h"

static void render(const char *const *arguments) {
    assert_text(cubehex_output(arguments), "");
}

static void assert_shows(const DecodedFrames *frames, size_t index, const char *const *arguments) {
    DecodedFrames still = decoded_frames_render(arguments, "still.png");
    assert_true(
        image_distance(decoded_frames_frame(&still, 0), decoded_frames_frame(frames, index)) == 0);
    decoded_frames_free(&still);
}

static void a_range_runs_from_before_its_first_move_to_after_its_last(void **state) {
    (void)state;
    DecodedFrames frames =
        decoded_frames_render(ARGS("F R U D", "--size", "48", "--range", "2-3"), "range%d.png");
    assert_int_equal(decoded_frames_count(&frames), 19);
    assert_shows(&frames, 0, ARGS("F", "--size", "48"));
    assert_shows(&frames, 18, ARGS("F R U", "--size", "48"));
    decoded_frames_free(&frames);
    render(ARGS("render", "F R U D", "--range", "2-", "-o", "rest%d.svg"));
    render(ARGS("render", "F R U D", "--range", "4", "-o", "one%d.svg"));
    assert_int_equal(count_files("rest*.svg"), 28);
    assert_int_equal(count_files("one*.svg"), 10);
}

static void a_game_past_the_limit_of_frames_has_a_time_lapse(void **state) {
    (void)state;
    assert_outcome(run_cubehex(ARGS("render", "(R U)5000", "-o", "long.gif"), NULL),
                   STATUS_BAD_INPUT, "--duration");
    for (const char *const *path = ARGS("long.gif", "long.webp"); *path; path++) {
        DecodedFrames frames =
            decoded_frames_render(ARGS("(R U)5000", "--size", "64", "--duration", "2"), *path);
        int milliseconds = 0;
        for (size_t i = 0; i < frames.delays.count; i++) {
            milliseconds += frames.delays.items[i];
        }
        assert_int_equal(milliseconds, 2000);
        assert_int_equal(ARRAY_LAST(&frames.delays), 600);
        assert_in_range(decoded_frames_count(&frames), 10, 25);
        decoded_frames_free(&frames);
    }
}

static void assert_file_has(const char *path, const char *const *parts) {
    Buffer svg = read_file(path);
    for (; *parts; parts++) {
        assert_contains(svg.data, *parts);
    }
    buffer_free(&svg);
}

static void a_time_lapse_has_every_score_and_the_move_count(void **state) {
    (void)state;
    render(ARGS("render", "-p", "trigon", "r14,r15 r4", "--duration", "1", "-o", "t%d.svg"));
    assert_int_equal(count_files("t*.svg"), 25);
    assert_file_has("t0.svg", ARGS("Move 0/2<", ">0<"));
    assert_file_has("t24.svg", ARGS("Move 2/2<", ">2<", ">1<", ">0<"));
    render(ARGS("render", "-p", "hex2048", "--rings", "1", "--from", "2,512,512,4,8,16,32", "1-2",
                "--score", "-o", "score.svg"));
    assert_file_has("score.svg", ARGS("Score 1,024<", "Move 1/1<"));
}

static void a_player_with_two_colors_has_a_total(void **state) {
    (void)state;
    render(ARGS("render", "-p", "trigon", "--players", "2", "r14,r15 r4 j7", "--score", "-o",
                "two.svg"));
    assert_file_has("two.svg", ARGS(">2<", ">0<", ">=3<", ">=1<"));
}

static void the_scores_have_their_players_names(void **state) {
    (void)state;
    write_file("named.blksgf", str("(;GM[Blokus Trigon]P1[Ann]P3[Maximiliana Josephine];1[r15])"));
    render(ARGS("render", "-f", "named.blksgf", "--score", "-o", "named.svg"));
    assert_file_has("named.svg", ARGS(">Ann<", ">Maximil", "…<"));
}

static void numbers_and_labels_are_drawn_together(void **state) {
    (void)state;
    render(ARGS("render", "-p", "trigon", "A3=j7 r14,r15 r4", "--numbers", "--labels", "--size",
                "1024", "-o", "both.svg"));
    assert_file_has("both.svg", ARGS(">1<", ">2<", ">j7<", ">r13<"));
    Buffer svg = read_file("both.svg");
    assert_false(str_contains(buffer_str(&svg), ">r14<"));
    buffer_free(&svg);
}

static void bad_ranges_and_lengths_are_refused(void **state) {
    (void)state;
    static const struct {
        const char *flags[4];
        Status status;
        const char *message;
    } CASES[] = {
        {{"--range", "0-2"}, STATUS_BAD_USAGE, "counted from 1"},
        {{"--range", "a-b"}, STATUS_BAD_USAGE, "counted from 1"},
        {{"--range", "1-2-3"}, STATUS_BAD_USAGE, "counted from 1"},
        {{"--range", "1.5-2"}, STATUS_BAD_USAGE, "counted from 1"},
        {{"--range", "3-2"}, STATUS_BAD_USAGE, "the earlier move first"},
        {{"--range", "2-4"}, STATUS_BAD_INPUT, "names move 4, but the last is move 3"},
        {{"--range", "9-"}, STATUS_BAD_INPUT, "names move 9, but the last is move 3"},
        {{"--range", "1-2", "--at", "1"}, STATUS_BAD_USAGE, "--range and --at"},
        {{"--duration", "0"}, STATUS_BAD_USAGE, "from 0.2 to 600"},
        {{"--duration", "nan"}, STATUS_BAD_USAGE, "from 0.2 to 600"},
        {{"--duration", "5", "--speed", "2"}, STATUS_BAD_USAGE, "--duration and --speed"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const char *const *flags = CASES[i].flags;
        assert_outcome(run_cubehex(ARGS("render", "R U F", "-o", "bad.gif", flags[0], flags[1],
                                        flags[2], flags[3]),
                                   NULL),
                       (int)CASES[i].status, CASES[i].message);
    }
    assert_outcome(run_cubehex(ARGS("render", "R", "--range", "1-1", "-o", "bad.png"), NULL),
                   STATUS_BAD_USAGE, "is for an animation");
    assert_outcome(run_cubehex(ARGS("render", "--range", "1-1", "-o", "bad.gif"), NULL),
                   STATUS_BAD_INPUT, "there are no moves");
    assert_int_equal(count_files("bad*"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_range_runs_from_before_its_first_move_to_after_its_last),
        cmocka_unit_test(a_game_past_the_limit_of_frames_has_a_time_lapse),
        cmocka_unit_test(a_time_lapse_has_every_score_and_the_move_count),
        cmocka_unit_test(a_player_with_two_colors_has_a_total),
        cmocka_unit_test(the_scores_have_their_players_names),
        cmocka_unit_test(numbers_and_labels_are_drawn_together),
        cmocka_unit_test(bad_ranges_and_lengths_are_refused),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
