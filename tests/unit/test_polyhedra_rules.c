// The `Rules` of the pyraminx, the skewb and the others: names, cases, JSON and diagrams.
#include "puzzles/list.h"
#include "puzzles/polyhedra/rules/analysis.h"
#include "puzzles/polyhedra/rules/rules.h"
#include "support/polyhedra.h"
#include "support/test.h"

static MoveText whole(const char *text, const Options *options) {
    return (MoveText){str(text), options, ALL_MOVES};
}

static void other_programs_names_are_understood(void **state) {
    (void)state;
    static const char *const NAMES[][2] = {
        {"Pyraminx", "pyraminx"},    {"pyram", "pyraminx"},
        {"skbso", "skewb"},          {"MINX", "megaminx"},
        {"mgmp", "megaminx"},        {"FTO", "fto"},
        {"mpyr", "master-pyraminx"}, {"master_pyraminx", "master-pyraminx"},
        {"kilominx", "kilominx"},
    };
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        Options options = {0};
        assert_ptr_equal(rules_find(&PUZZLES, str(NAMES[i][0]), &options, NULL), &POLYHEDRA_RULES);
        Buffer name = {0};
        rules_write_name(&POLYHEDRA_RULES, &options, &name);
        assert_string_equal(name.data, NAMES[i][1]);
        assert_true(str_contains(str(POLYHEDRA_RULES.name_range), name.data));
        buffer_free(&name);
    }
    assert_null(
        rules_find(&PUZZLES, str("master_tetraminx"), &(Options){0}, NULL)); // it has no tips
    assert_null(rules_find(&PUZZLES, str(POLYHEDRA_RULES.name), &(Options){0}, NULL));
    assert_non_null(rules_find(&PUZZLES, str("cube"), &(Options){0}, NULL));
    assert_null(rules_find(&PUZZLES, str(""), &(Options){0}, NULL));
}

static void a_case_is_held_as_the_solved_puzzle_and_its_setup_makes_it(void **state) {
    (void)state;
    static const struct {
        PolyhedronKind kind;
        const char *setup;
        const char *moves;
    } CASES[] = {
        {PYRAMINX, "", "R U R' U R U R'"},
        {PYRAMINX, "u", "y D R' L R L'"},
        {SKEWB, "", "x y R' L R L'"},
        {SKEWB, "R B", "y2 R' F R F' z"},
        {MEGAMINX, "F // setup", "R++ D-- [R, U]3"},
        {FTO, "", "T Rw U R'"},
        {MASTER_PYRAMINX, "", "Rw U Lv"},
        {KILOMINX, "", "y R++ U"},
    };
    const TwistyRules *twisty = POLYHEDRA_RULES.twisty;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Options options = polyhedron_options(CASES[i].kind);
        const MoveText moves = whole(CASES[i].moves, &options);
        Polyhedron *position = polyhedron_after(CASES[i].kind, CASES[i].setup);
        assert_true(twisty->rewind(&position->state, moves, NULL));
        assert_int_equal(position->core, 0);
        Buffer setup = {0};
        twisty->write_case_setup(whole(CASES[i].setup, &options), moves, &setup);
        Polyhedron *set_up = polyhedron_after(CASES[i].kind, setup.data);
        assert_true(polyhedra_look_alike(set_up, position));
        assert_true(twisty->run(&position->state, moves, NULL));
        assert_int_equal(polyhedron_is_solved(position), CASES[i].setup[0] == '\0');
        free(set_up);
        free(position);
        buffer_free(&setup);
    }
}

static void every_hold_has_its_rotations(void **state) {
    (void)state;
    for (PolyhedronKind kind = PYRAMINX; kind <= LAST_POLYHEDRON; kind++) {
        for (size_t hold = 0; hold < model_of(kind)->symmetry_count; hold++) {
            Polyhedron *position = polyhedron_create(kind);
            polyhedron_rotate(position, (Symmetry)hold);
            LayerTurn turns[MAX_HOLD_TURNS];
            for (size_t i = polyhedron_hold_turns(position, turns); i-- > 0;) {
                turns[i].amount = -turns[i].amount;
                polyhedron_turn(position, turns[i]);
            }
            assert_int_equal(position->core, 0);
            free(position);
        }
    }
}

static void alternatives_may_differ_by_a_rotation_or_a_turn_of_the_top(void **state) {
    (void)state;
    static const struct {
        PolyhedronKind kind;
        bool is_same;
        const char *first;
        const char *other;
    } PAIRS[] = {
        {PYRAMINX, true, "R U R' U R U R' U", "L U L' U L U L'"},
        {PYRAMINX, true, "R' L R L'", "R' L R L' u Rv"},
        {PYRAMINX, false, "R' L R L'", "L R' L' R"},
        {SKEWB, true, "R' L R L'", "y R' L R L' x"},
        {SKEWB, false, "R' L R L'", "R' L R L' U"},
        {MEGAMINX, true, "R U R' U R U2' R'", "U2 F U F' U F U2' F' U"},
        {MEGAMINX, false, "R U R' U R U2' R'", "R U2 R' U' R U' R'"},
        {MEGAMINX, true, "U R U' R'", "R' F R F'"}, // the same pair, and another last layer
        {MEGAMINX, false, "U R U' R'", "R U R'"},
        {MEGAMINX, false, "R U R'", "R Q"},
        {FTO, true, "R U R' U'", "Uv R U R' U"},
        {FTO, false, "R U R' U'", "U R U' R'"},
        {KILOMINX, false, "U", "U"},
    };
    for (size_t i = 0; i < COUNT_OF(PAIRS); i++) {
        const Options options = polyhedron_options(PAIRS[i].kind);
        if (POLYHEDRA_RULES.twisty->solves_same_case(whole(PAIRS[i].first, &options),
                                                     whole(PAIRS[i].other, &options),
                                                     NULL) != PAIRS[i].is_same) {
            fail_msg("%s and %s", PAIRS[i].first, PAIRS[i].other);
        }
    }
}

static void assert_json(PolyhedronKind kind, const char *moves, const char *key, const char *text) {
    const Options options = polyhedron_options(kind);
    Polyhedron *position = polyhedron_after(kind, moves);
    json_t *json = json_object();
    POLYHEDRA_RULES.describe(&position->state, json);
    assert_true(POLYHEDRA_RULES.twisty->analyse(whole(moves, &options), json, NULL));
    char *dump = json_dumps(json_object_get(json, key), JSON_ENCODE_ANY);
    assert_string_equal(dump, text);
    free(dump);
    json_decref(json);
    free(position);
}

static void the_json_has_cycles_and_metrics(void **state) {
    (void)state;
    assert_json(PYRAMINX, "U l'", "cycles",
                "{\"corners\": [\"(FLR)+\"], \"edges\": [\"(FL RL FR)\"], \"tips\": [\"(FLR)+\", "
                "\"(FDL)-\"]}");
    assert_json(SKEWB, "x y", "cycles", "{\"corners\": [], \"centers\": []}");
    assert_json(SKEWB, "x y", "solved", "true");
    assert_json(KILOMINX, "y R", "cycles",
                "{\"corners\": [\"(U-BL-BR BR-BL-B BR-B-DR R-BR-DR U-BR-R)\"]}");
    assert_json(MEGAMINX, "(R2 y 2U')1000", "metrics",
                "{\"htm\": 3000, \"qtm\": 4000, \"stm\": 2000, \"etm\": 3000}");
}

static void a_copy_finds_its_model_again(void **state) {
    (void)state;
    Polyhedron *copy = polyhedron_create(SKEWB);
    copy->model = NULL;
    POLYHEDRA_RULES.relink(&copy->state);
    assert_ptr_equal(copy->model, model_of(SKEWB));
    free(copy);
}

static void a_diagram_is_a_net_that_fits_a_terminal(void **state) {
    (void)state;
    for (PolyhedronKind kind = PYRAMINX; kind <= LAST_POLYHEDRON; kind++) {
        Polyhedron *position = polyhedron_create(kind);
        Buffer diagram = {0};
        POLYHEDRA_RULES.write_diagram(&position->state, false, &diagram);
        size_t letters = 0;
        for (Str rest = buffer_str(&diagram); rest.length > 0;) {
            const Str line = str_cut(&rest, "\n");
            assert_true(line.length < 80);
            for (size_t i = 0; i < line.length; i++) {
                letters += line.data[i] != ' ';
            }
        }
        assert_int_equal(letters, position->model->facelet_count);
        buffer_free(&diagram);
        free(position);
    }
}

static void assert_turns_before(PolyhedronKind kind, const char *first, const char *other,
                                const char *wanted) {
    const Options options = polyhedron_options(kind);
    Buffer turns = {0};
    assert_true(POLYHEDRA_RULES.twisty->solves_same_case(whole(first, &options),
                                                         whole(other, &options), &turns));
    assert_text(turns, wanted);
}

static void an_alternative_is_told_the_turns_that_come_before_it(void **state) {
    (void)state;
    assert_turns_before(MEGAMINX, "U2' R U R' U R U2' R'", "R U R' U R U2' R'", "U2'");
    assert_turns_before(PYRAMINX, "U R' L R L'", "R' L R L'", "U");
    assert_turns_before(SKEWB, "y R' L R L' y'", "R' L R L'", "y");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(other_programs_names_are_understood),
        cmocka_unit_test(a_case_is_held_as_the_solved_puzzle_and_its_setup_makes_it),
        cmocka_unit_test(every_hold_has_its_rotations),
        cmocka_unit_test(alternatives_may_differ_by_a_rotation_or_a_turn_of_the_top),
        cmocka_unit_test(the_json_has_cycles_and_metrics),
        cmocka_unit_test(a_copy_finds_its_model_again),
        cmocka_unit_test(a_diagram_is_a_net_that_fits_a_terminal),
        cmocka_unit_test(an_alternative_is_told_the_turns_that_come_before_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
