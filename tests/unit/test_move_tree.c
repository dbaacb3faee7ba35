// Tests reading a board's move text as a tree.
#include "support/board_games.h"
#include "support/test.h"
#include "support/trees.h"

// Each node as "parent:move", with its mark, and its comment in braces.
static void assert_tree(const char *board, const char *moves, const char *wanted) {
    Game game = board_game(board, moves);
    const MoveTree *tree = &game.timeline.tree;
    Buffer outline = {0};
    for (NodeId id = 0; id < tree->nodes.count; id++) {
        const MoveNode *node = move_tree_node(tree, id);
        if (id != ROOT_NODE) {
            buffer_printf(&outline, "%s%u:", outline.length > 0 ? " " : "", (unsigned)node->parent);
        }
        buffer_add(&outline, str_span(str(moves), node->text.move));
        buffer_add(&outline, str(move_mark_text((MoveMark)node->mark)));
        if (move_tree_comment(tree, id).length > 0) {
            buffer_printf(&outline, "{%.*s}", STR_BRIEF(move_tree_comment(tree, id)));
        }
    }
    assert_text(outline, wanted);
    assert_null(broken_text_law(&game.committed));
    game_free(&game);
}

static void a_variation_replaces_the_move_before_it(void **state) {
    (void)state;
    assert_tree("checkers", "4-17 (5-18 116-103) 116-103", "0:4-17 0:5-18 2:116-103 1:116-103");
    assert_tree("checkers", "4-17(5-18)(3-14)116-103", "0:4-17 0:5-18 0:3-14 1:116-103");
    assert_tree("checkers", "4-17 (5-18 (3-14) 116-103 (115-102))",
                "0:4-17 0:5-18 0:3-14 2:116-103 2:115-102");
    assert_tree("trigon", "r14,r15 （r15 PL=3） r4", "0:r14,r15 0:r15 2:PL=3 1:r4");
}

static void a_move_number_is_not_a_closing_bracket(void **state) {
    (void)state;
    assert_tree("checkers", "1) 4-17 (1) 5 - 18) 2)116-103", "0:4-17 0:5 - 18 1:116-103");
    assert_tree("checkers", "1. 4-17 1... 116-103 (2.115-102)", "0:4-17 1:116-103 1:115-102");
    assert_tree("trigon", "r15 (PL=2) 2) r4", "0:r15 0:PL=2 1:r4");
}

static void every_mark_is_read(void **state) {
    (void)state;
    assert_tree("checkers", "4-17! (5-18!!) (3-14?) (3-16?\?) (4-15!?) (5-16 ?!)116-103！",
                "0:4-17! 0:5-18!! 0:3-14? 0:3-16?? 0:4-15!? 0:5-16?! 1:116-103!");
}

static void a_comment_belongs_to_the_move_before_it(void **state) {
    (void)state;
    assert_tree("checkers", "// game\n4-17! // one\r\n//\n#  two\n116-103/* (x) */",
                "{game} 0:4-17!{one\n\n two} 1:116-103{(x)}");
    assert_tree("checkers", "4-17 (5-18 // in\n) // after\n116-103",
                "0:4-17{after} 0:5-18{in} 1:116-103");
    assert_tree("checkers", "4-17 (/* or */ 5-18 /* better */)", "0:4-17 0:5-18{or\nbetter}");
    assert_tree("hex2048", "// autoplay", "{autoplay}");
}

static void nodes_know_who_played(void **state) {
    (void)state;
    Game game = board_game("trigon", "r15 r4 (PL=4 j7)");
    static const uint8_t SIDES[] = {NOBODY, 1, 2, NOBODY, 4};
    for (NodeId node = 0; node < COUNT_OF(SIDES); node++) {
        assert_int_equal(move_tree_node(&game.timeline.tree, node)->side, SIDES[node]);
    }
    game_free(&game);
}

static void errors_have_their_place(void **state) {
    (void)state;
    static const struct {
        const char *moves;
        size_t line;
        size_t column;
        const char *cause;
    } CASES[] = {
        {"4-17 (5-60)", 1, 9, "cannot go to 60"},
        {"4-17 116-103\n(115-102 (4-15))", 2, 11, "hole 4 is empty"},
        {"4-17 (5-18 116-103 5-60 4-15) (3-60) 1-2", 1, 20, "hole 5 is empty"},
        {"4-17 (5-18", 1, 6, "never closed"},
        {"4-17 (5-18 // why)", 1, 6, "a comment runs to the end of its line"},
        {"4-17 (5-18 (3-14)", 1, 6, "never closed"},
        {"4-17 5-18)", 1, 10, "closes no variation"},
        {"(4-17)", 1, 1, "follows no move"},
        {"4-17 ((5-18))", 1, 7, "follows no move"},
        {"4-17 (/* nothing */)", 1, 6, "has no move"},
        {"4-17!!!", 1, 5, "not a mark"},
        {"4-17! ?", 1, 7, "does not follow a move"},
        {"4-17 (5-18)!", 1, 12, "does not follow a move"},
        {"4-17 (5-)", 1, 7, "no cell beside it"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Document document = board_document("checkers", CASES[i].moves);
        Report report = {0};
        assert_null(document_state(&document, 0, &report));
        assert_contains(report.error.text, CASES[i].cause);
        assert_int_equal(report.status, STATUS_BAD_INPUT);
        assert_int_equal(report.error.place.line, CASES[i].line);
        assert_int_equal(report.error.place.column, CASES[i].column);
        document_free(&document);
    }
}

static void variations_count_by_their_opening_brackets(void **state) {
    (void)state;
    static const char *const LINES[] = {"4-17 116-103 |", "5-18 116-103 |", "5-18 115-102 |",
                                        "3-14 |", "4-17 116-103 |"};
    Game game = board_game("checkers", "4-17 (5-18 116-103 (115-102)) (3-14) 116-103");
    for (uint32_t i = 0; i < COUNT_OF(LINES); i++) {
        Document document = board_document("checkers", game.committed.moves.data);
        Report report = {0};
        document.variation = i;
        assert_true(game_open(&game, &document, &report));
        assert_line(&game, LINES[i]);
        assert_int_equal(report.notice_count, i == 4);
        assert_int_equal(game.committed.variation, i % 4);
        document_free(&document);
    }
    game_free(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_variation_replaces_the_move_before_it),
        cmocka_unit_test(a_move_number_is_not_a_closing_bracket),
        cmocka_unit_test(every_mark_is_read),
        cmocka_unit_test(a_comment_belongs_to_the_move_before_it),
        cmocka_unit_test(nodes_know_who_played),
        cmocka_unit_test(errors_have_their_place),
        cmocka_unit_test(variations_count_by_their_opening_brackets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
