// Reading and rewriting the moves of the pyraminx, the skewb and the others.
#include "base/random.h"
#include "notation/move_text.h"
#include "puzzles/cube/notation/moves.h"
#include "puzzles/cube/rules/options.h"
#include "puzzles/polyhedra/notation/moves.h"
#include "support/laws.h"
#include "support/test.h"

typedef struct Pair {
    PolyhedronKind kind;
    const char *text;
    const char *other;
} Pair;

static Options options_of(PolyhedronKind kind, NotationChoice choice) {
    return (Options){
        .values = {[POLYHEDRON_KIND] = (int32_t)kind, [POLYHEDRON_NOTATION] = (int32_t)choice}};
}

static MoveText whole(const char *text, const Options *options) {
    return (MoveText){str(text), options, ALL_MOVES};
}

static void assert_rewrites(const Pair *pairs, size_t count, Rewrites rewrites) {
    for (const Pair *pair = pairs; pair < pairs + count; pair++) {
        const Options options = options_of(pair->kind, NOTATION_AUTO);
        Buffer text = {0};
        assert_true(notation_rewrite(&POLYHEDRA_NOTATION, whole(pair->text, &options), rewrites,
                                     PRINT_AS_WRITTEN, &text, NULL));
        assert_string_equal(buffer_str(&text).data, pair->other);
        buffer_free(&text);
    }
}

static Report report_of(PolyhedronKind kind, NotationChoice choice, const char *text) {
    const Options options = options_of(kind, choice);
    Report report = {0};
    Polyhedron *puzzle = polyhedron_create(kind);
    notation_run(&POLYHEDRA_NOTATION, whole(text, &options), &puzzle->state, &report);
    free(puzzle);
    return report;
}

static void spellings_of_one_turn_agree(void **state) {
    (void)state;
    static const Pair SAME[] = {
        {PYRAMINX, "y", "U D'"},
        {PYRAMINX, "Rv", "R BL'"},
        {PYRAMINX, "2R", "r 2r"},
        {PYRAMINX, "3b", "F'"},
        {MASTER_PYRAMINX, "Uw", "y D"},
        {MASTER_PYRAMINX, "U", "u 2u"},
        {SKEWB, "R UL'", "Rv"},
        {SKEWB, "UFR", "y' UR y"},
        {MEGAMINX, "R++", "DRv2 L2"},
        {MEGAMINX, "D--", "y2 U2'"},
        {MEGAMINX, "R+ R+", "R++"},
        {MEGAMINX, "Rw", "R 2R"},
        {MEGAMINX, "[r'] [u]2", "Rv' y2"},
        {MEGAMINX, "UFv", "F_Uv"},
        {MEGAMINX, "DBR DR", "DR FR"},
        {MEGAMINX, "R++ D-- U\\nR−− U'\\\nD++", "R++ D-- U R-- U' D++"},
        {MEGAMINX, "+- -+ U\n++ -- U'", "R++ D-- R-- D++ U R++ D++ R-- D-- U'"},
        {MEGAMINX, "R— D– R-", "R-- D-- R-"},
        {KILOMINX, "x2 U x2", "D"},
        {FTO, "Rw", "R Rs"},
        {FTO, "Uo", "u D'"},
        {FTO, "T U T'", "L"},
        {FTO, "Br 3R", "BR BL'"},
    };
    for (const Pair *pair = SAME; pair < SAME + COUNT_OF(SAME); pair++) {
        const Options options = options_of(pair->kind, NOTATION_AUTO);
        if (!polyhedron_texts_agree(whole(pair->text, &options), whole(pair->other, &options))) {
            fail_msg("%s is not %s", pair->text, pair->other);
        }
    }
}

static void printing_keeps_the_spelling(void **state) {
    (void)state;
    static const Pair PRINTED[] = {
        {PYRAMINX, "RU’l'b", "R U' l' b"},
        {MEGAMINX, "R++D--U'BRBL2", "R++ D-- U' BR BL2"},
        {MEGAMINX, "Rw r 2R 3R 1-2R [r] URFv", "Rw r 2R DL' Rw Rv U_F_Rv"},
        {SKEWB, "(R' F R F')x3 y", "(R' F R F')3 y"},
        {SKEWB, "(R U) x2", "(R U) x2"},
        {FTO, "[Rs, Uo]x2 T", "[Rs, Uo]2 T"},
    };
    assert_rewrites(PRINTED, COUNT_OF(PRINTED), (Rewrites){0});
    static const Pair INVERTED[] = {{MEGAMINX, "R++ D- x2 U2", "U2' x2' D+ R--"}};
    assert_rewrites(INVERTED, COUNT_OF(INVERTED), (Rewrites){.invert = true});
}

static void simplifying_knows_each_layers_order(void **state) {
    (void)state;
    static const Pair SIMPLIFIED[] = {
        {PYRAMINX, "R U U' R", "R'"},    {PYRAMINX, "u R u R U", "u' R' U"},
        {SKEWB, "y y R R", "y2 R'"},     {MEGAMINX, "R R R", "R2'"},
        {MEGAMINX, "R L R' F", "L F"},   {MEGAMINX, "R F R'", "R F R'"},
        {MEGAMINX, "D++ U D++", "D- U"}, {MEGAMINX, "y Dv x2 x2", ""},
        {FTO, "T T T U D U", "T' U' D"}, {SKEWB, "R F F'", "UFR"}, // a plain R would be the WCA's
    };
    assert_rewrites(SIMPLIFIED, COUNT_OF(SIMPLIFIED), (Rewrites){.simplify = true});
}

static void a_mirror_swaps_left_and_right(void **state) {
    (void)state;
    static const Pair MIRRORED[] = {
        {PYRAMINX, "R U' r B y", "L' U l' B' y'"},
        {SKEWB, "R U B y x", "L' U' B' y' z'"},
        {SKEWB, "r' R F", "l L' F'"},
        {MEGAMINX, "R BR2 FR r Rw R++ D--", "L' BL2' FL' l' Lw' L-- D++"},
        {FTO, "R BR F T Rs", "L' BL' F' T' Ls'"},
    };
    assert_rewrites(MIRRORED, COUNT_OF(MIRRORED), (Rewrites){.mirror = true});
    const Options options = options_of(MEGAMINX, NOTATION_AUTO);
    const Rewrites upside_down = {.mirror = true, .mirror_plane = MIRROR_TOP_BOTTOM};
    Report report = {0};
    assert_false(notation_rewrite(&POLYHEDRA_NOTATION, whole("R", &options), upside_down,
                                  PRINT_AS_WRITTEN, &(Buffer){0}, &report));
    assert_contains(report.error.text, "no mirror that swaps top and bottom");
}

static void a_move_that_is_lacking_lists_the_others(void **state) {
    (void)state;
    static const Pair ERRORS[] = {
        {PYRAMINX, "R M", "\"M\" is not a move; use U L R B, the tips u l r b"},
        {PYRAMINX, "Rw", "\"Rw\" is not a move; use U L R B"},
        {SKEWB, "R++", "\"R++\" is not a move; use R U L B"},
        {SKEWB, "r U", "\"U\" is not a move; use F R B L for the top corners"},
        {MEGAMINX, "4R", "\"4R\" is not a move; use U F R BR BL L"},
        {FTO, "{B, BL} U", "\"{B, BL}\" names a way to hold the puzzle"},
        {FTO, "{B,U} U' R U R'", "\"{B,U}\" names a way to hold the puzzle"},
        {MEGAMINX, "R+ + D", "signs touch their letter"},
        {KILOMINX, "D -", "signs touch their letter"},
        {PYRAMINX, "R + U", "put a space between moves"},
        {FTO, "R 2", "belongs to no move"},
    };
    for (const Pair *pair = ERRORS; pair < ERRORS + COUNT_OF(ERRORS); pair++) {
        assert_contains(report_of(pair->kind, NOTATION_AUTO, pair->text).error.text, pair->other);
    }
}

static void every_guess_gets_a_notice(void **state) {
    (void)state;
    static const Pair NOTICES[] = {
        {SKEWB, "R' F R F'", "Sarah's notation"},
        {SKEWB, "r' R r R'", "RubikSkewb notation"},
        {SKEWB, "U F", "read as on Twizzle"},
        {MEGAMINX, "DR DBL", "csTimer's notation"},
        {MEGAMINX, "++ -- U", "short form"},
        {MEGAMINX, "R++ D–", "this is D--"},
        {MEGAMINX, "dR U dL", "dR is read as two moves, d and R"},
        {KILOMINX, "Dr'", "one face has capitals, as in DR"},
        {PYRAMINX, "RUBL", "BL is read as one move"},
        {SKEWB, "UUUUURRRRRFFFFFDDDDDLLLLLBBBBB", "looks like a position"},
        {PYRAMINX, "[R] U", "read as a turn in brackets"},
    };
    for (const Pair *pair = NOTICES; pair < NOTICES + COUNT_OF(NOTICES); pair++) {
        const Report report = report_of(pair->kind, NOTATION_AUTO, pair->text);
        assert_int_equal(report.notice_count, 1);
        assert_contains(report.notices[0].text, pair->other);
    }
    assert_string_equal(report_of(SKEWB, NOTATION_AUTO, "F").notices[0].remedy.option, "notation");
    assert_int_equal(report_of(SKEWB, NOTATION_AUTO, "R U L B // For fun").notice_count, 0);
    assert_int_equal(report_of(SKEWB, NOTATION_SARAH, "R' F R F'").notice_count, 0);
    assert_contains(report_of(SKEWB, NOTATION_SARAH, "R U").notices[0].text, "read in the WCA's");
}

static Report report_on_cube(const char *text) {
    const Options options = cube_options(3);
    Report report = {0};
    Buffer out = {0};
    notation_rewrite(&CUBE_NOTATION, whole(text, &options), (Rewrites){0}, PRINT_AS_WRITTEN, &out,
                     &report);
    buffer_free(&out);
    return report;
}

static void a_cube_points_to_the_puzzle_that_has_the_moves(void **state) {
    (void)state;
    assert_string_equal(report_on_cube("R++ D--").error.remedy.choice, "megaminx");
    assert_string_equal(report_on_cube("U L' B R U' R B' L l b'").notices[0].remedy.choice,
                        "pyraminx");
    assert_int_equal(report_on_cube("R U R' U R U' R' U r").notice_count, 0);
}

static void each_skewb_notation_has_its_own_corners(void **state) {
    (void)state;
    const Options wca = options_of(SKEWB, NOTATION_WCA);
    const Options sarah = options_of(SKEWB, NOTATION_SARAH);
    const Options rubik = options_of(SKEWB, NOTATION_RUBIKSKEWB);
    assert_true(polyhedron_texts_agree(whole("F R B L f r b l", &sarah),
                                       whole("UL UFR UR U L D R B", &wca)));
    assert_true(
        polyhedron_texts_agree(whole("F R B L f r b l", &rubik), whole("F UR U UL D R B L", &wca)));
}

static void assert_joins(const char *text, uint64_t limit, const char *layer, const char *wanted) {
    const Options options = options_of(SKEWB, NOTATION_AUTO);
    const Model *model = model_of(SKEWB);
    const LayerTurn turn = {
        1, SKEWB, .layer = (uint8_t)(model_find_layer(model, str(layer)) - model->layers)};
    Buffer joined = {0};
    notation_join(&POLYHEDRA_NOTATION, (MoveText){str(text), &options, limit},
                  layer_turn_to_alg_move(turn), &joined);
    assert_string_equal(joined.data, wanted);
    buffer_free(&joined);
}

static void a_joined_move_is_spelled_like_the_text(void **state) {
    (void)state;
    assert_joins("R' F R F'", ALL_MOVES, "U", "R' F R F' L");
    assert_joins("r' R", ALL_MOVES, "U", "r' R B");
    assert_joins("R' F R F'", 1, "U", "UFR' U");
    assert_joins("R' F // half", ALL_MOVES, "R", "UFR' UL // half\nR");
    assert_joins("R' // half\n\\F", 1, "U", "UFR' // half\n\nU");
    assert_joins("R ULv r", 2, "U", "UR U_Lv U");
}

static void a_layer_number_suggests_no_notation(void **state) {
    (void)state;
    const Options rubik = options_of(SKEWB, NOTATION_RUBIKSKEWB);
    assert_true(polyhedron_texts_agree(whole("2R", &rubik), whole("l'", &rubik)));
    assert_null(polyhedron_broken_law(str("2R' B l"), &rubik, 50));
}

static void every_layer_has_a_name_in_every_notation(void **state) {
    (void)state;
    for (PolyhedronKind kind = PYRAMINX; kind <= LAST_POLYHEDRON; kind++) {
        const MoveNames *names = move_names_of(kind);
        for (uint8_t layer = 0; layer < names->model->layer_count; layer++) {
            assert_int_not_equal(names->usual[layer], NO_NAME);
            for (NotationChoice choice = NOTATION_WCA; choice < NOTATION_COUNT; choice++) {
                assert_int_not_equal(names_choose(names, (LayerSteps){layer, 1}, NAME_OTHER,
                                                  alphabet_find(kind, choice)->choice),
                                     NO_NAME);
            }
        }
    }
}

static void add_random_text(const MoveNames *names, Random *random, Buffer *text) {
    static const char *const AMOUNTS[] = {" ", " ", "' ", "2 ", "2' ", "3 ", "", " // F r\n"};
    static const char *const SHAPES[] = {"** *", "[*, **] *", "(**)3 *", "[*: *]' (*) *"};
    const uint8_t notation = notation_bit(
        alphabet_find(names->model->kind, (NotationChoice)random_below(random, NOTATION_COUNT))
            ->choice);
    for (const char *at = SHAPES[random_below(random, COUNT_OF(SHAPES))]; *at; at++) {
        const MoveName *name = &names->names[NO_NAME];
        while (!(name->notations & notation)) {
            name = &names->names[random_below(random, (uint32_t)names->count)];
        }
        if (*at == '*') {
            buffer_printf(text, "%s%s", name->text,
                          AMOUNTS[random_below(random, COUNT_OF(AMOUNTS))]);
        } else {
            buffer_add_char(text, *at);
        }
    }
}

static void random_texts_keep_the_laws(void **state) {
    (void)state;
    enum { TEXTS = 3000 };
    Random random = {19};
    int readable = 0;
    for (uint32_t i = 0; i < TEXTS; i++) {
        const PolyhedronKind kind = i % 2 ? SKEWB : (PolyhedronKind)(1 + i / 2 % LAST_POLYHEDRON);
        const NotationChoice choice = (NotationChoice)(i % 7 % NOTATION_COUNT);
        const Options options = options_of(kind, choice);
        Buffer text = {0};
        add_random_text(move_names_of(kind), &random, &text);
        const char *broken = polyhedron_broken_law(buffer_str(&text), &options, i);
        if (broken) {
            fail_msg("%s, but not for %s (case %u)", broken, text.data, i);
        }
        readable += report_of(kind, choice, text.data).status == STATUS_OK;
        buffer_free(&text);
    }
    assert_in_range(readable, TEXTS / 2, TEXTS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spellings_of_one_turn_agree),
        cmocka_unit_test(printing_keeps_the_spelling),
        cmocka_unit_test(simplifying_knows_each_layers_order),
        cmocka_unit_test(a_mirror_swaps_left_and_right),
        cmocka_unit_test(a_move_that_is_lacking_lists_the_others),
        cmocka_unit_test(every_guess_gets_a_notice),
        cmocka_unit_test(a_cube_points_to_the_puzzle_that_has_the_moves),
        cmocka_unit_test(each_skewb_notation_has_its_own_corners),
        cmocka_unit_test(a_joined_move_is_spelled_like_the_text),
        cmocka_unit_test(a_layer_number_suggests_no_notation),
        cmocka_unit_test(every_layer_has_a_name_in_every_notation),
        cmocka_unit_test(random_texts_keep_the_laws),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
