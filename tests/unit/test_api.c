#include <string.h>

#include "os/input.h"
#include "os/task.h"
#include "support/process.h"
#include "unit/api_fixture.h"

// What the C library makes of the example's \n.
#ifdef _WIN32
#define LINE_BREAK "\r\n"
#else
#define LINE_BREAK "\n"
#endif

static const char SOLVED[] = "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";
static const char AFTER_R[] = "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB";

static void assert_shows(const cubehex_puzzle *puzzle, const char *wanted) {
    char position[sizeof SOLVED];
    assert_int_equal(cubehex_puzzle_position(puzzle, position, sizeof position), strlen(wanted));
    assert_string_equal(position, wanted);
}

static void only_the_header_is_exported(void **state) {
    (void)state;
    assert_string_equal(cubehex_version(), CUBEHEX_VERSION);
    assert_true(library_exports(LIBRARY, "cubehex_version"));
    assert_false(library_exports(LIBRARY, "cube_create"));
    assert_false(library_exports(LIBRARY, "api_publish"));
    assert_false(library_exports(LIBRARY, "eglGetError"));
}

static void a_clone_goes_its_own_way(void **state) {
    const Fixture *fixture = *state;
    assert_true(cubehex_puzzle_apply(fixture->cube, "R", NULL));
    cubehex_puzzle *clone = cubehex_puzzle_clone(fixture->cube);
    assert_true(cubehex_puzzle_apply(clone, "R' y ((R U)105)2147483647", NULL));
    assert_true(cubehex_puzzle_is_solved(clone));
    assert_false(cubehex_puzzle_is_solved(fixture->cube));
    assert_shows(fixture->cube, AFTER_R);
    cubehex_puzzle_destroy(clone);
}

static void an_error_has_a_place_and_plays_nothing(void **state) {
    const Fixture *fixture = *state;
    assert_false(cubehex_puzzle_apply(fixture->cube, "R\nU’ Q", fixture->report));
    const cubehex_message *error = cubehex_report_error(fixture->report);
    assert_contains(error->text, "\"Q\" is not a move");
    assert_int_equal(error->line, 2);
    assert_int_equal(error->column, 4);
    assert_int_equal(error->start, 7);
    assert_int_equal(error->end, 8);
    assert_shows(fixture->cube, SOLVED);
}

static void a_report_tells_of_the_last_call_only(void **state) {
    const Fixture *fixture = *state;
    assert_null(cubehex_report_error(fixture->report));
    assert_false(cubehex_puzzle_apply(fixture->cube, "https://alg.cubing.net/", fixture->report));
    assert_contains(cubehex_report_error(fixture->report)->text, "link");
    assert_true(cubehex_puzzle_apply(fixture->cube, "RU,", fixture->report));
    assert_null(cubehex_report_error(fixture->report));
    assert_contains(cubehex_report_notice(fixture->report, 0)->text, "primes");
    assert_int_equal(cubehex_report_notice(fixture->report, 0)->column, 3);
    assert_null(cubehex_report_notice(fixture->report, 1));
    assert_true(cubehex_puzzle_apply(fixture->cube, "", fixture->report));
    assert_null(cubehex_report_notice(fixture->report, 0));
}

static void a_position_may_lack_centres_and_a_slip_in_it_is_named(void **state) {
    cubehex_report *report = ((Fixture *)*state)->report;
    cubehex_option from = {"from", "UUFUFUUF RRRRRRRR FFDFDFFD DDBDBDDB LLLLLLLL ?BB?B?BB"};
    cubehex_puzzle *cube = cubehex_puzzle_create("3", &from, 1, report);
    assert_shows(cube, AFTER_R);
    assert_contains(cubehex_report_notice(report, 0)->text, AFTER_R);
    cubehex_puzzle_destroy(cube);
    from.value = "FUUFUFUU RRRRRRRR FFDFDFFD DDBDBDDB LLLLLLLL UBBUBUBB";
    assert_null(cubehex_puzzle_create("3", &from, 1, report));
    assert_contains(cubehex_report_error(report)->text, "top face was entered turned by a half");
    assert_contains(cubehex_report_error(report)->text, AFTER_R);
}

static void options_shape_the_puzzle(void **state) {
    (void)state;
    const cubehex_option options[] = {{"from", AFTER_R}, {"commas", "prime"}};
    cubehex_puzzle *cube = cubehex_puzzle_create("3", options, COUNT_OF(options), NULL);
    assert_shows(cube, AFTER_R);
    assert_true(cubehex_puzzle_apply(cube, "R, U0", NULL));
    assert_shows(cube, SOLVED);
    cubehex_puzzle_destroy(cube);
}

static void bad_names_and_options_are_refused(void **state) {
    const Fixture *fixture = *state;
    static const struct {
        const char *name;
        cubehex_option option;
        const char *says;
    } CASES[] = {
        {"65x65", {"commas", "prime"}, "no puzzle"},
        {"3x3", {"tiers", "4"}, "no option"},
        {"3x3", {"size", "4"}, "no option"},
        {"3x3", {"commas", "yes"}, "prime, separator or"},
        {"3x3", {"from", "UUU"}, "3 stickers"},
        {"3x3", {"from", ""}, "position is empty"},
        {"checkers", {"from", " \n"}, "position is empty"},
        {"trigon", {"tiers", "65"}, "1 to 64"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_null(cubehex_puzzle_create(CASES[i].name, &CASES[i].option, 1, fixture->report));
        assert_contains(cubehex_report_error(fixture->report)->text, CASES[i].says);
    }
}

static void a_position_is_cut_to_its_buffer(void **state) {
    const Fixture *fixture = *state;
    char start[4];
    assert_int_equal(cubehex_puzzle_position(fixture->cube, NULL, 0), 54);
    assert_int_equal(cubehex_puzzle_position(fixture->cube, start, sizeof start), 54);
    assert_string_equal(start, "UUU");
}

static void parsing_lists_moves_with_their_places(void **state) {
    const Fixture *fixture = *state;
    static const cubehex_move WANTED[] = {{"R'", 1, 3}, {"U2", 5, 7}, {"R", 1, 3}, {"U2'", 5, 7}};
    cubehex_moves *moves = cubehex_moves_parse(fixture->cube, "[Ri, U2]", NULL);
    assert_int_equal(cubehex_moves_count(moves), COUNT_OF(WANTED));
    for (size_t i = 0; i < COUNT_OF(WANTED); i++) {
        assert_string_equal(cubehex_moves_at(moves, i)->text, WANTED[i].text);
        assert_int_equal(cubehex_moves_at(moves, i)->start, WANTED[i].start);
        assert_int_equal(cubehex_moves_at(moves, i)->end, WANTED[i].end);
    }
    assert_null(cubehex_moves_at(moves, COUNT_OF(WANTED)));
    assert_shows(fixture->cube, SOLVED);
    cubehex_moves_destroy(moves);
}

static void limits_are_named(void **state) {
    const Fixture *fixture = *state;
    assert_null(cubehex_moves_parse(fixture->cube, "(R)1000001", fixture->report));
    assert_contains(cubehex_report_error(fixture->report)->text, "1,000,000");
    char *text = memset(allocate(MAX_INPUT_BYTES + 2, 1), ' ', MAX_INPUT_BYTES + 1);
    assert_false(cubehex_puzzle_apply(fixture->cube, text, fixture->report));
    assert_contains(cubehex_report_error(fixture->report)->text, "16 MiB");
    free(text);
}

static void pieces_have_exact_matrices(void **state) {
    const Fixture *fixture = *state;
    assert_true(cubehex_puzzle_apply(fixture->cube, "R", NULL));
    cubehex_piece piece;
    assert_true(cubehex_cube_piece(fixture->cube, CUBEHEX_CORNERS, 0, &piece));
    const cubehex_piece wanted = {4, 2, {2, 2, 2}, {{1, 0, 0}, {0, 0, 1}, {0, -1, 0}}};
    assert_int_equal(piece.home, wanted.home);
    assert_int_equal(piece.orientation, wanted.orientation);
    assert_memory_equal(piece.position, wanted.position, sizeof piece.position);
    assert_memory_equal(piece.matrix, wanted.matrix, sizeof piece.matrix);
    assert_true(cubehex_cube_piece(fixture->cube, CUBEHEX_CENTERS, 1, &piece));
    assert_int_equal(piece.home, 1);
    assert_int_equal(piece.orientation, 1);
    assert_false(cubehex_cube_piece(fixture->cube, CUBEHEX_EDGES, 12, &piece));
    assert_false(cubehex_cube_piece(fixture->cube, (cubehex_piece_kind)3, 0, &piece));
}

static void only_cubes_have_pieces(void **state) {
    (void)state;
    cubehex_puzzle *cube = cubehex_puzzle_create("5x5", NULL, 0, NULL);
    cubehex_puzzle *board = cubehex_puzzle_create("trigon", NULL, 0, NULL);
    assert_int_equal(cubehex_cube_size(cube), 5);
    assert_int_equal(cubehex_cube_piece_count(cube, CUBEHEX_CORNERS), 8);
    assert_int_equal(cubehex_cube_piece_count(cube, CUBEHEX_EDGES), 36);
    assert_int_equal(cubehex_cube_piece_count(cube, CUBEHEX_CENTERS), 54);
    assert_int_equal(cubehex_cube_size(board), 0);
    assert_int_equal(cubehex_cube_piece_count(board, CUBEHEX_CORNERS), 0);
    assert_false(cubehex_puzzle_is_solved(board));
    cubehex_puzzle_destroy(cube);
    cubehex_puzzle_destroy(board);
}

static void the_example_runs(void **state) {
    (void)state;
    Outcome good = run_program(ARGS(EXAMPLE_PROGRAM, "(R)1"), NULL);
    assert_int_equal(good.status, 0);
    assert_contains(good.out.data, "1 moves: R" LINE_BREAK);
    assert_contains(good.out.data, AFTER_R);
    assert_contains(good.out.data, "slot 0 holds corner 4, twist 2" LINE_BREAK);
    Outcome bad = run_program(ARGS(EXAMPLE_PROGRAM, "R Q"), NULL);
    assert_int_equal(bad.status, 1);
    assert_contains(bad.err.data, "1:3: error: ");
    outcome_free(&good);
    outcome_free(&bad);
}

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

// Destroys the moves, and returns how many there were.
static size_t apply_all(cubehex_puzzle *puzzle, cubehex_moves *moves) {
    const size_t count = moves ? cubehex_moves_count(moves) : 0;
    for (size_t i = 0; i < count; i++) {
        cubehex_puzzle_apply(puzzle, cubehex_moves_at(moves, i)->text, NULL);
    }
    cubehex_moves_destroy(moves);
    return count;
}

static void solving_takes_options(void **state) {
    const Fixture *fixture = *state;
    const cubehex_option options[] = {
        {"to", AFTER_R}, {"max", "2"}, {"time", "600"}, {"improve", "true"}};
    assert_true(cubehex_puzzle_apply(fixture->cube, "U", NULL));
    cubehex_moves *moves = cubehex_cube_solve(fixture->cube, options, COUNT_OF(options), NULL);
    assert_int_equal(apply_all(fixture->cube, moves), 2);
    assert_shows(fixture->cube, AFTER_R);
}

static void assert_not_solved(const char *name, cubehex_option option, const char *cause) {
    cubehex_report *report = cubehex_report_create();
    cubehex_puzzle *puzzle = cubehex_puzzle_create(name, NULL, 0, NULL);
    assert_null(cubehex_cube_solve(puzzle, &option, 1, report));
    assert_contains(cubehex_report_error(report)->text, cause);
    cubehex_puzzle_destroy(puzzle);
    cubehex_report_destroy(report);
}

static void solving_says_why_it_fails(void **state) {
    (void)state;
    assert_not_solved("4x4", (cubehex_option){"max", "20"}, "this is a 4x4");
    assert_not_solved("trigon", (cubehex_option){"max", "20"}, "only a cube");
    assert_not_solved("3x3", (cubehex_option){"max", "-1"},
                      "\"max\" takes a number of moves, not \"-1\"");
    assert_not_solved("3x3", (cubehex_option){"most", "1"}, "there is no option \"most\" here");
    assert_not_solved("3x3", (cubehex_option){"time", "0"}, "\"time\" takes a number of seconds");
    assert_not_solved("3x3", (cubehex_option){"improve", "no"}, "true or false");
    assert_not_solved("2x2", (cubehex_option){"to", AFTER_R}, "the goal");
}

static void a_seed_gives_the_scramble_that_the_program_prints(void **state) {
    const Fixture *fixture = *state;
    apply_all(fixture->cube, cubehex_cube_scramble(fixture->cube, 7));
    Buffer scramble = cubehex_output(ARGS("scramble", "--seed", "7"));
    Buffer position = cubehex_output(ARGS("state", scramble.data));
    assert_shows(fixture->cube, position.data);
    buffer_free(&position);
    buffer_free(&scramble);
}

typedef struct Contest {
    atomic_size_t next_seed;
    atomic_size_t solved_count;
} Contest;

enum { SOLVING_THREADS = 4, CUBES_A_THREAD = 10 };

// cmocka's checks are for one thread only, so this just counts.
static void scramble_and_solve(void *context) {
    Contest *contest = context;
    for (int i = 0; i < CUBES_A_THREAD; i++) {
        cubehex_puzzle *cube = cubehex_puzzle_create(i % 5 == 0 ? "2x2" : "3x3", NULL, 0, NULL);
        apply_all(cube, cubehex_cube_scramble(cube, atomic_fetch_add(&contest->next_seed, 1)));
        const size_t length = apply_all(cube, cubehex_cube_solve(cube, NULL, 0, NULL));
        atomic_fetch_add(&contest->solved_count,
                         length > 0 && length <= 20 && cubehex_puzzle_is_solved(cube));
        cubehex_puzzle_destroy(cube);
    }
}

static void threads_solve_side_by_side(void **state) {
    (void)state;
    Contest contest = {0};
    run_on_threads(SOLVING_THREADS, scramble_and_solve, &contest);
    assert_int_equal(atomic_load(&contest.solved_count), SOLVING_THREADS * CUBES_A_THREAD);
}

static void the_computer_chooses_the_move_that_the_program_plays(void **state) {
    Fixture *fixture = *state;
    static const cubehex_option OPTIONS[] = {{"level", "1"}, {"seed", "5"}};
    cubehex_puzzle *board = cubehex_puzzle_create("hex2048", NULL, 0, NULL);
    cubehex_moves *choice = cubehex_board_choose(board, OPTIONS, 1, NULL);
    assert_int_equal(cubehex_moves_count(choice), 1);
    assert_text(cubehex_output(ARGS("play", "-p", "hex2048", "--level", "1")),
                cubehex_moves_at(choice, 0)->text);
    assert_int_equal(cubehex_board_score(board, 1), 0);
    cubehex_moves_destroy(choice);

    assert_null(cubehex_board_choose(board, &(cubehex_option){"level", "6"}, 1, fixture->report));
    assert_contains(cubehex_report_error(fixture->report)->text, "1 to 5");
    assert_null(cubehex_board_choose(fixture->cube, OPTIONS, COUNT_OF(OPTIONS), NULL));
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

static void assert_ends(const cubehex_message *message, const char *wanted) {
    assert_non_null(message);
    assert_contains(message->text, wanted);
    assert_true(str_ends(str(message->text), wanted));
    assert_null(strstr(message->text, "--"));
}

static void remedies_name_options_and_never_flags(void **state) {
    const Fixture *fixture = *state;
    cubehex_report *report = fixture->report;
    assert_true(cubehex_puzzle_apply(fixture->cube, "R, U, F", report));
    assert_ends(cubehex_report_notice(report, 0), ", or set the option \"commas\" to \"prime\"");
    assert_null(cubehex_cube_solve(fixture->cube, &(cubehex_option){"max", "1"}, 1, report));
    assert_ends(cubehex_report_error(report), "; allow more with the option \"max\"");
    assert_null(cubehex_moves_parse(fixture->cube, "(R)2000000", report));
    assert_ends(cubehex_report_error(report), "cubehex_puzzle_apply, which has no such limit");
    assert_true(cubehex_puzzle_apply(fixture->cube, AFTER_R, report));
    assert_ends(cubehex_report_notice(report, 0), "create a puzzle with the option \"from\"");
    assert_null(cubehex_board_choose(fixture->cube, NULL, 0, report));
    assert_ends(cubehex_report_error(report), "for the cube, see cubehex_cube_solve");

    const cubehex_option small = {"from", "2,4,8,16,32,64,2"};
    assert_null(cubehex_puzzle_create("hex2048", &small, 1, report));
    assert_ends(cubehex_report_error(report), "; set the option \"rings\" to \"1\"");
    cubehex_puzzle *board =
        cubehex_puzzle_create("trigon", &(cubehex_option){"tiers", "3"}, 1, report);
    assert_null(cubehex_board_choose(board, NULL, 0, report));
    assert_ends(cubehex_report_error(report), "; leave out the option \"tiers\" to play");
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
        cmocka_unit_test(only_the_header_is_exported),
        WITH_CUBE(a_clone_goes_its_own_way),
        WITH_CUBE(an_error_has_a_place_and_plays_nothing),
        WITH_CUBE(a_report_tells_of_the_last_call_only),
        cmocka_unit_test(options_shape_the_puzzle),
        WITH_CUBE(a_position_may_lack_centres_and_a_slip_in_it_is_named),
        WITH_CUBE(bad_names_and_options_are_refused),
        WITH_CUBE(a_position_is_cut_to_its_buffer),
        WITH_CUBE(parsing_lists_moves_with_their_places),
        WITH_CUBE(limits_are_named),
        WITH_CUBE(remedies_name_options_and_never_flags),
        WITH_CUBE(pieces_have_exact_matrices),
        cmocka_unit_test(only_cubes_have_pieces),
        cmocka_unit_test(the_example_runs),
        WITH_CUBE(a_board_takes_only_legal_moves),
        WITH_CUBE(checkers_takes_places_and_partners),
        WITH_CUBE(a_cube_has_no_standing),
        WITH_CUBE(a_tree_has_variations_marks_and_comments),
        cmocka_unit_test(trigon_scores_by_colour_and_wins_by_player),
        cmocka_unit_test(the_seed_fixes_the_tiles_of_a_board_and_its_clone),
        WITH_CUBE(solving_takes_options),
        cmocka_unit_test(solving_says_why_it_fails),
        WITH_CUBE(a_seed_gives_the_scramble_that_the_program_prints),
        cmocka_unit_test(threads_solve_side_by_side),
        WITH_CUBE(the_computer_chooses_the_move_that_the_program_plays),
        WITH_CUBE(hints_and_reviews_are_those_that_the_program_prints),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
