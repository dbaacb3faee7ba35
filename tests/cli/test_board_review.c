// `cubehex review` and `cubehex hint` on a board.
#include "base/memory.h"
#include "cli/json_output.h"
#include "support/process.h"
#include "support/test.h"

#define RETREAT "4-17 116-103 17-4"

static size_t line_count(Buffer text) {
    size_t count = 0;
    for (Str rest = buffer_str(&text); rest.length > 0; str_cut(&rest, "\n")) {
        count++;
    }
    buffer_free(&text);
    return count;
}

static void a_review_has_a_line_for_each_move_of_the_main_line(void **state) {
    (void)state;
    Buffer text =
        cubehex_output(ARGS("review", "-p", "checkers", "--level=1", "4-17 (5-18) 116-103 17-4"));
    assert_contains(text.data, "\n3  player 1  17-4  ");
    assert_contains(text.data, " moves worse than ");
    assert_int_equal(line_count(text), 3);
    assert_int_equal(line_count(cubehex_output(
                         ARGS("review", "-p", "checkers", "--time=0.01", "--at=2", RETREAT))),
                     2);
}

static void the_json_names_a_better_move_that_can_be_played(void **state) {
    (void)state;
    json_t *json = json_output(ARGS("review", "-p", "checkers", "--level=1", "--json", RETREAT));
    json_t *last = json_array_get(json_object_get(json, "moves"), 2);
    const char *move = NULL;
    const char *best = NULL;
    int player = 0;
    double value = 0;
    double loss = 0;
    assert_int_equal(json_unpack(last, "{ss si sf ss sf}", "move", &move, "player", &player,
                                 "value", &value, "best", &best, "loss", &loss),
                     0);
    assert_string_equal(move, "17-4");
    assert_int_equal(player, 1);
    assert_true(value < 0 && loss > 1);
    assert_outcome(run_cubehex(ARGS("state", "-p", "checkers", "4-17 116-103", best), NULL), 0, "");
    assert_string_equal(json_string_value(json_object_get(json, "unit")), "moves");
    assert_int_equal(json_array_size(json_object_get(json, "players")), 2);
    json_decref(json);
}

static void a_setup_step_is_listed_and_not_rated(void **state) {
    (void)state;
    json_t *json = json_output(ARGS("review", "-p", "trigon", "--level=1", "--json", "A2=a9 r15"));
    const json_t *setup = json_array_get(json_object_get(json, "moves"), 0);
    const json_t *move = json_array_get(json_object_get(json, "moves"), 1);
    assert_string_equal(json_string_value(json_object_get(setup, "kind")), "setup");
    assert_true(json_is_null(json_object_get(setup, "value")));
    assert_true(json_number_value(json_object_get(setup, "loss")) == 0);
    assert_string_equal(json_string_value(json_object_get(move, "kind")), "choice");
    json_decref(json);
}

static void each_line_of_a_file_gets_one_line(void **state) {
    (void)state;
    for (const char *const *verb = ARGS("review", "hint"); *verb; verb++) {
        Outcome outcome = run_cubehex(
            ARGS(*verb, "-p", "checkers", "--level=1", "--lines", "-f", "-"), RETREAT "\n\n4-60\n");
        assert_int_equal(outcome.status, 1);
        assert_contains(outcome.out.data, "\nerror: 3:");
        assert_int_equal(line_count(outcome.out), 3);
        buffer_free(&outcome.err);
    }
}

static void a_hint_lists_as_many_moves_as_are_asked_for(void **state) {
    (void)state;
    assert_int_equal(line_count(cubehex_output(ARGS("hint", "-p", "hex2048"))), 3);
    json_t *json = json_output(ARGS("hint", "-p", "trigon", "--level=1", "-n", "8", "--json"));
    assert_int_equal(json_array_size(json_object_get(json, "moves")), 8);
    json_decref(json);
}

static void bad_input_is_refused_with_its_cause(void **state) {
    (void)state;
    assert_outcome(run_cubehex(ARGS("review", "-p", "checkers", "4-17 4-60"), NULL), 1, "1:6");
    assert_outcome(run_cubehex(ARGS("review", "-p", "checkers"), NULL), 0, "no moves to review");
    assert_outcome(run_cubehex(ARGS("review", "-p", "checkers", "--method=cfop"), NULL), 2,
                   "--method is for");
    assert_outcome(run_cubehex(ARGS("review", "--tiers=3"), NULL), 2, "only for exploring");
    assert_outcome(run_cubehex(ARGS("hint", "R U"), NULL), 2, "hints are for boards");
    assert_outcome(run_cubehex(ARGS("hint", "-p", "checkers", "-n", "9"), NULL), 2, "from 1 to 8");
    assert_outcome(run_cubehex(ARGS("hint", "--rings=1", "--from=2,4,8,16,32,64,128"), NULL), 1,
                   "the game is over");
}

static void a_review_names_the_players_and_their_colors(void **state) {
    (void)state;
    write_file("named.blksgf", str("(;GM[Blokus Trigon Two-Player]PB[Zoë];1[r15];2[r4];3[j7])"));
    Buffer text = cubehex_output(ARGS("review", "-f", "named.blksgf", "--level=1"));
    assert_contains(text.data, "1  Zoë (Blue)         r15  ");
    assert_contains(text.data, "2  player 2 (Yellow)  r4   ");
    assert_contains(text.data, "3  Zoë (Red)          j7   ");
    buffer_free(&text);
}

static void a_name_stays_plain_text_on_one_line(void **state) {
    (void)state;
    write_file(
        "named.cubehex",
        str("{\"format\": \"cubehex\", \"version\": 2, \"puzzle\": \"checkers\", "
            "\"moves\": \"4-17 116-103\", \"seats\": [{\"name\": \"a\\u001b[2J\\nb\\u202ec\"}, "
            "{\"name\": \"0123456789012345678901234567890123456789\"}]}"));
    Buffer text = cubehex_output(ARGS("review", "-f", "named.cubehex", "--level=1"));
    assert_contains(text.data, "1  a\xEF\xBF\xBD[2J bc (Blue)  ");
    assert_contains(text.data, "2  01234567890123456789012345678901… (Yellow)  116-103");
    assert_int_equal(line_count(text), 2);
}

static void a_hint_past_the_last_move_is_for_the_end(void **state) {
    (void)state;
    Buffer end = cubehex_output(ARGS("hint", "-p", "checkers", "--level=1", RETREAT));
    assert_text(cubehex_output(ARGS("hint", "-p", "checkers", "--level=1", RETREAT, "--at=200")),
                end.data);
    buffer_free(&end);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_review_has_a_line_for_each_move_of_the_main_line),
        cmocka_unit_test(the_json_names_a_better_move_that_can_be_played),
        cmocka_unit_test(a_review_names_the_players_and_their_colors),
        cmocka_unit_test(a_name_stays_plain_text_on_one_line),
        cmocka_unit_test(a_hint_past_the_last_move_is_for_the_end),
        cmocka_unit_test(a_setup_step_is_listed_and_not_rated),
        cmocka_unit_test(each_line_of_a_file_gets_one_line),
        cmocka_unit_test(a_hint_lists_as_many_moves_as_are_asked_for),
        cmocka_unit_test(bad_input_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
