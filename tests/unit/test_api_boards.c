// The C API for the board games: legal moves, scores, the computer, hints, reviews and trees.
#include "support/process.h"
#include "unit/api_fixture.h"

// Plays the first legal move until the game ends, or `limit` times.
static void play_first_moves(cubehex_puzzle *board, int limit) {
    for (int i = 0; i < limit && cubehex_board_to_move(board) != 0; i++) {
        cubehex_moves *legal = cubehex_moves_legal(board);
        assert_true(cubehex_puzzle_apply(board, cubehex_moves_at(legal, 0)->text, NULL));
        cubehex_moves_destroy(legal);
    }
}

static size_t legal_count(const cubehex_puzzle *board) {
    cubehex_moves *legal = cubehex_moves_legal(board);
    const size_t count = cubehex_moves_count(legal);
    assert_null(cubehex_moves_at(legal, count));
    cubehex_moves_destroy(legal);
    return count;
}

static void a_board_takes_only_legal_moves(void **state) {
    const Fixture *fixture = *state;
    cubehex_puzzle *board = cubehex_puzzle_create("checkers", NULL, 0, NULL);
    assert_int_equal(legal_count(board), 14);
    assert_false(cubehex_puzzle_apply(board, "4-17 4-17", fixture->report));
    assert_int_equal(cubehex_report_error(fixture->report)->column, 6);
    assert_int_equal(cubehex_board_to_move(board), 1);
    assert_true(cubehex_puzzle_apply(board, "4-17", NULL));
    assert_int_equal(cubehex_board_to_move(board), 2);
    cubehex_puzzle_destroy(board);
}

static void checkers_takes_places_and_partners(void **state) {
    const Fixture *fixture = *state;
    const cubehex_option options[] = {{"partners", "true"}, {"places", "true"}, {"players", "6"}};
    cubehex_puzzle *board = cubehex_puzzle_create("checkers", options, COUNT_OF(options), NULL);
    assert_int_equal(cubehex_board_score_count(board), 6);
    cubehex_puzzle_destroy(board);
    assert_null(cubehex_puzzle_create("checkers", options, 1, fixture->report));
    assert_contains(cubehex_report_error(fixture->report)->text, "partners need 4 or 6 players");
}

static void a_cube_has_no_standing(void **state) {
    const Fixture *fixture = *state;
    assert_null(cubehex_moves_legal(fixture->cube));
    assert_int_equal(cubehex_board_to_move(fixture->cube), 0);
    assert_int_equal(cubehex_board_score_count(fixture->cube), 0);
    assert_false(cubehex_board_has_won(fixture->cube, 1));
}

static void trigon_scores_by_colour_and_wins_by_player(void **state) {
    (void)state;
    cubehex_puzzle *board =
        cubehex_puzzle_create("trigon", &(cubehex_option){"players", "2"}, 1, NULL);
    assert_int_equal(legal_count(board), 2478);
    assert_true(cubehex_puzzle_apply(board, "r12,q13,r13,q14,r14,r15 r4", NULL));
    assert_int_equal(cubehex_board_score_count(board), 4);
    static const int64_t SCORES[] = {0, 6, 1, 0, 0, 0};
    for (int color = 0; color < (int)COUNT_OF(SCORES); color++) {
        assert_int_equal(cubehex_board_score(board, color), SCORES[color]);
        assert_false(cubehex_board_has_won(board, color));
    }
    play_first_moves(board, 88);
    assert_int_equal(legal_count(board), 0);
    const int64_t lead = cubehex_board_score(board, 1) + cubehex_board_score(board, 3) -
                         cubehex_board_score(board, 2) - cubehex_board_score(board, 4);
    assert_int_equal(cubehex_board_has_won(board, 1), lead >= 0);
    assert_int_equal(cubehex_board_has_won(board, 2), lead <= 0);
    assert_false(cubehex_board_has_won(board, 3));
    cubehex_puzzle_destroy(board);
}

static void the_seed_fixes_the_tiles_of_a_board_and_its_clone(void **state) {
    (void)state;
    static const char AFTER_MERGE[] = "32,8,2,2,4,2,2,8,4,2,4,2,4,8,4,8,2,4,2";
    const cubehex_option options[] = {{"rings", "2"}, {"seed", "7"}};
    cubehex_puzzle *boards[] = {cubehex_puzzle_create("hex2048", options, 2, NULL), NULL};
    boards[1] = cubehex_puzzle_clone(boards[0]);
    for (size_t i = 0; i < COUNT_OF(boards); i++) {
        assert_true(cubehex_puzzle_apply(boards[i], "1-7", NULL));
        assert_shows(boards[i], AFTER_MERGE);
        assert_int_equal(cubehex_board_score(boards[i], 1), 8);
        cubehex_puzzle_destroy(boards[i]);
    }
}

static void the_computer_chooses_the_move_that_the_program_plays(void **state) {
    Fixture *fixture = *state;
    static const cubehex_option CHOICES[] = {{"level", "1"}, {"seed", "5"}};
    cubehex_puzzle *board = cubehex_puzzle_create("hex2048", NULL, 0, NULL);
    cubehex_moves *choice = cubehex_board_choose(board, CHOICES, 1, NULL);
    assert_int_equal(cubehex_moves_count(choice), 1);
    assert_text(cubehex_output(ARGS("play", "-p", "hex2048", "--level", "1")),
                cubehex_moves_at(choice, 0)->text);
    assert_int_equal(cubehex_board_score(board, 1), 0);
    cubehex_moves_destroy(choice);

    assert_null(cubehex_board_choose(board, &(cubehex_option){"level", "6"}, 1, fixture->report));
    assert_contains(cubehex_report_error(fixture->report)->text, "1 to 5");
    assert_null(cubehex_board_choose(fixture->cube, CHOICES, COUNT_OF(CHOICES), NULL));
    cubehex_puzzle_destroy(board);
}

static void hints_and_reviews_are_those_that_the_program_prints(void **state) {
    Fixture *fixture = *state;
    static const cubehex_option LEVEL = {"level", "1"};
    cubehex_puzzle *board = cubehex_puzzle_create("checkers", NULL, 0, NULL);
    char *hint = cubehex_board_hint(board, (cubehex_option[]){LEVEL, {"number", "2"}}, 2, NULL);
    assert_text(cubehex_output(ARGS("hint", "-p", "checkers", "--level=1", "-n", "2", "--json")),
                hint);
    cubehex_text_destroy(hint);
    char *review = cubehex_board_review(board, "4-17 116-103", &LEVEL, 1, NULL);
    assert_text(
        cubehex_output(ARGS("review", "-p", "checkers", "--level=1", "--json", "4-17 116-103")),
        review);
    cubehex_text_destroy(review);

    assert_null(cubehex_board_hint(board, &(cubehex_option){"number", "0"}, 1, fixture->report));
    assert_contains(cubehex_report_error(fixture->report)->text, "from 1 to 8");
    assert_null(cubehex_board_review(board, "4-17 4-60", NULL, 0, fixture->report));
    assert_int_equal(cubehex_report_error(fixture->report)->column, 6);
    assert_null(cubehex_board_hint(fixture->cube, NULL, 0, NULL));
    assert_null(cubehex_board_review(fixture->cube, "R", NULL, 0, NULL));
    cubehex_puzzle_destroy(board);
}

static void a_tree_has_variations_marks_and_comments(void **state) {
    const Fixture *fixture = *state;
    cubehex_puzzle *board = cubehex_puzzle_create("checkers", NULL, 0, NULL);
    cubehex_tree *tree = cubehex_tree_parse(board, "# game\n4-17 (5-18?! // why\n) 116-103", NULL);
    assert_int_equal(cubehex_tree_count(tree), 4);
    assert_string_equal(cubehex_tree_at(tree, 0)->comment, "game");
    const cubehex_node *first = cubehex_tree_at(tree, cubehex_tree_at(tree, 0)->first_child);
    const cubehex_node *other = cubehex_tree_at(tree, first->next_sibling);
    assert_string_equal(other->move, "5-18");
    assert_string_equal(other->mark, "?!");
    assert_string_equal(other->comment, "why");
    assert_int_equal(other->start, 13);
    assert_int_equal(cubehex_tree_at(tree, first->first_child)->side, 2);
    assert_null(cubehex_tree_at(tree, 4));
    assert_null(cubehex_tree_parse(board, "4-17 (5-60)", fixture->report));
    assert_int_equal(cubehex_report_error(fixture->report)->column, 9);
    assert_null(cubehex_tree_parse(fixture->cube, "R", NULL));
    cubehex_tree_destroy(tree);
    cubehex_puzzle_destroy(board);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_CUBE(a_board_takes_only_legal_moves),
        WITH_CUBE(checkers_takes_places_and_partners),
        WITH_CUBE(a_cube_has_no_standing),
        cmocka_unit_test(trigon_scores_by_colour_and_wins_by_player),
        cmocka_unit_test(the_seed_fixes_the_tiles_of_a_board_and_its_clone),
        WITH_CUBE(the_computer_chooses_the_move_that_the_program_plays),
        WITH_CUBE(hints_and_reviews_are_those_that_the_program_prints),
        WITH_CUBE(a_tree_has_variations_marks_and_comments),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
