// The C API: creating puzzles, playing moves, reading positions and reports, and using threads.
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

static void only_the_header_is_exported(void **state) {
    (void)state;
    assert_string_equal(cubehex_version(), CUBEHEX_VERSION);
    assert_true(library_exports(LIBRARY, "cubehex_version"));
    assert_false(library_exports(LIBRARY, "cube_create"));
    assert_false(library_exports(LIBRARY, "api_publish"));
    assert_false(library_exports(LIBRARY, "eglGetError"));
}

static void a_clone_is_independent(void **state) {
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

typedef struct SolveCounts {
    atomic_size_t next_seed;
    atomic_size_t solved_count;
} SolveCounts;

enum { SOLVING_THREADS = 4, CUBES_A_THREAD = 10 };

// cmocka's checks are for one thread only, so this just counts.
static void scramble_and_solve(void *context) {
    SolveCounts *counts = context;
    for (int i = 0; i < CUBES_A_THREAD; i++) {
        cubehex_puzzle *cube = cubehex_puzzle_create(i % 5 == 0 ? "2x2" : "3x3", NULL, 0, NULL);
        cubehex_moves *scramble =
            cubehex_cube_scramble(cube, atomic_fetch_add(&counts->next_seed, 1));
        apply_each(cube, scramble);
        cubehex_moves *solution = cubehex_cube_solve(cube, NULL, 0, NULL);
        const size_t length =
            solution && apply_each(cube, solution) ? cubehex_moves_count(solution) : 0;
        atomic_fetch_add(&counts->solved_count,
                         length > 0 && length <= 20 && cubehex_puzzle_is_solved(cube));
        cubehex_moves_destroy(solution);
        cubehex_moves_destroy(scramble);
        cubehex_puzzle_destroy(cube);
    }
}

static void threads_solve_side_by_side(void **state) {
    (void)state;
    SolveCounts counts = {0};
    run_on_threads(SOLVING_THREADS, scramble_and_solve, &counts);
    assert_int_equal(atomic_load(&counts.solved_count), SOLVING_THREADS * CUBES_A_THREAD);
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_header_is_exported),
        WITH_CUBE(a_clone_is_independent),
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
        cmocka_unit_test(threads_solve_side_by_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
