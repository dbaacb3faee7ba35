// Tests variations, marks and comments through the program.
#include <jansson.h>

#include "base/memory.h"
#include "cli/json_output.h"
#include "support/process.h"
#include "support/test.h"

#define FORKS "4-17! (5-18 116-103 (115-102)) // why\n116-103"

static void run(const char *const *arguments) {
    Buffer output = cubehex_output(arguments);
    buffer_free(&output);
}

static void a_verb_follows_the_chosen_line(void **state) {
    (void)state;
    assert_same_output(ARGS("state", "-p", "checkers", FORKS),
                       ARGS("state", "-p", "checkers", "4-17 116-103"));
    assert_same_output(ARGS("legal", "-p", "checkers", FORKS, "--variation=2", "--at=1"),
                       ARGS("legal", "-p", "checkers", "5-18"));
    run(ARGS("state", "-p", "checkers", FORKS, "--variation=2", "-o", "game.cubehex"));
    assert_same_output(ARGS("state", "-f", "game.cubehex"),
                       ARGS("state", "-p", "checkers", "5-18 115-102"));
    assert_outcome(run_cubehex(ARGS("state", "-f", "game.cubehex", "--variation=3"), ""), 1,
                   "no variation 3, as the moves have 2");
    assert_outcome(run_cubehex(ARGS("state", "R", "--variation=0"), ""), 2, "only a board");
    assert_outcome(run_cubehex(ARGS("state", "R", "--tree"), ""), 2, "only a board");
}

static void the_tree_is_printed_as_text_or_json(void **state) {
    (void)state;
    assert_text(cubehex_output(ARGS("state", "-p", "checkers", "--tree", FORKS)), FORKS);
    json_t *json = json_output(
        ARGS("state", "-p", "checkers", FORKS, "--tree", "--json", "--variation=1", "--at=1"));
    json_t *wanted = json_pack("{si ss si si ss ss}", "parent", 0, "move", "4-17", "player", 1,
                               "variation", 0, "mark", "!", "comment", "why");
    const json_t *nodes = json_object_get(json, "nodes");
    assert_int_equal(json_array_size(nodes), 6);
    assert_true(json_equal(json_array_get(nodes, 1), wanted));
    assert_int_equal(json_integer_value(json_object_get(json_array_get(nodes, 4), "variation")), 2);
    assert_int_equal(json_integer_value(json_object_get(json, "node")), 2);
    json_decref(wanted);
    json_decref(json);
}

static void later_moves_join_the_tree_with_their_notes(void **state) {
    (void)state;
    run(ARGS("state", "-p", "checkers", "4-17 116-103 5-18", "--at=0", "--then",
             "4-17! 115-102? (116-103 /* best */)", "-o", "game.cubehex"));
    assert_text(cubehex_output(ARGS("state", "-f", "game.cubehex", "--tree")),
                "4-17! 116-103 // best\n(115-102?) 5-18");
    assert_same_output(ARGS("state", "-f", "game.cubehex"),
                       ARGS("state", "-p", "checkers", "4-17 115-102"));
}

static void a_record_that_is_played_on_ends_at_the_new_move(void **state) {
    (void)state;
    static const char *const CASES[][3] = {{"z7", "r15 z7 (r4 j7)", "r15 z7"},
                                           {"r4", "r15 r4 (r4 j7)", "r15 r4"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        run(ARGS("state", "-p", "trigon", "r15 r4 j7", "--at=1", "--then", CASES[i][0], "-o",
                 "game.blksgf"));
        assert_text(cubehex_output(ARGS("state", "-f", "game.blksgf", "--tree")), CASES[i][1]);
        assert_same_output(ARGS("state", "-f", "game.blksgf"),
                           ARGS("state", "-p", "trigon", CASES[i][2]));
    }
    Buffer move = cubehex_output(
        ARGS("play", "-f", "game.blksgf", "--at=0", "--level=1", "-o", "game.blksgf"));
    assert_same_output(ARGS("state", "-f", "game.blksgf"),
                       ARGS("state", "-p", "trigon", move.data));
    buffer_free(&move);
}

static void a_printed_tree_has_the_setup_and_reads_back(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"(;GM[Blokus Trigon]C[root];A2[r4]PL[2](;2[t4,t5]C[x])(;2[o4,p4]))",
         "// root\nA2=r4 PL=2\nt4,t5 // x\n(o4,p4)"},
        {"(;GM[Blokus Trigon]A2[r4]C[root])", "// root\nA2=r4"},
        {"(;GM[Blokus Trigon]A2[r4];1[r15])", "A2=r4\nr15"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        write_file("setup.blksgf", str(CASES[i][0]));
        assert_text(cubehex_output(ARGS("state", "-f", "setup.blksgf", "--tree")), CASES[i][1]);
        json_t *saved = json_output(ARGS("state", "-f", "setup.blksgf", "--tree", "--json"));
        json_t *typed = json_output(ARGS("state", "-p", "trigon", CASES[i][1], "--tree", "--json"));
        assert_true(json_equal(saved, typed));
        json_decref(typed);
        json_decref(saved);
    }
    json_t *json = json_output(ARGS("state", "-f", "setup.blksgf", "--tree", "--json", "--at=0"));
    assert_int_equal(json_integer_value(json_object_get(json, "node")), 1);
    json_decref(json);
    assert_text(cubehex_output(ARGS("state", "-p", "checkers", "--setup", "4-17 (5-18) // c",
                                    "116-103", "--tree")),
                "4-17\n116-103");
    assert_outcome(
        run_cubehex(ARGS("state", "--rings=1", "--from=2,2,8,16,32,64,128", "--tree"), NULL), 0,
        "starts from a position");
}

static void a_later_mark_replaces_the_old_one(void **state) {
    (void)state;
    assert_text(cubehex_output(ARGS("state", "-p", "checkers", "4-17! 116-103!?", "--at=0",
                                    "--then", "4-17?? 116-103", "--tree")),
                "4-17?? 116-103!?");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_verb_follows_the_chosen_line),
        cmocka_unit_test(the_tree_is_printed_as_text_or_json),
        cmocka_unit_test(a_printed_tree_has_the_setup_and_reads_back),
        cmocka_unit_test(a_later_mark_replaces_the_old_one),
        cmocka_unit_test(later_moves_join_the_tree_with_their_notes),
        cmocka_unit_test(a_record_that_is_played_on_ends_at_the_new_move),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
