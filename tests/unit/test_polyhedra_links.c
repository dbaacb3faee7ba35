// Twizzle links and pasted reconstructions of the pyraminx, the skewb and the others.
#include "game/reconstruction.h"
#include "notation/links/link_document.h"
#include "puzzles/polyhedra/notation/moves.h"
#include "puzzles/polyhedra/rules/rules.h"
#include "support/documents.h"
#include "support/laws.h"
#include "support/test.h"

static Document document_with(PolyhedronKind kind, const char *setup, const char *moves) {
    const Options options = {.values[POLYHEDRON_KIND] = (int32_t)kind};
    Document document = document_create(&POLYHEDRA_RULES, &options);
    buffer_add(&document.setup, str(setup));
    buffer_add(&document.moves, str(moves));
    return document;
}

// It frees the document.
static void assert_shows(Document document, PolyhedronKind kind, const char *moves) {
    Document plain = document_with(kind, "", moves);
    assert_ptr_equal(document.rules, &POLYHEDRA_RULES);
    assert_int_equal(polyhedron_kind(&document.options), kind);
    assert_document_shows(&document, &plain);
    document_free(&plain);
    document_free(&document);
}

static void a_link_brings_its_puzzle(void **state) {
    (void)state;
    static const struct {
        const char *query;
        PolyhedronKind kind;
        const char *means;
    } CASES[] = {
        {"puzzle=pyraminx&setup-alg=u&alg=R+Lv", PYRAMINX, "u R Lv"},
        {"puzzle=skewb&alg=R%27+F+R+F%27", SKEWB, "R' UFR R UFR'"},
        {"puzzle=skewb&alg=(R+U)+x3", SKEWB, "R U x'"},
        {"puzzle=megaminx&alg=R%2B%2B+D--", MEGAMINX, "R++ D--"},
        {"puzzle=megaminx&alg=y+R&setup-anchor=end", MEGAMINX, "R' y'"},
        {"puzzle=FTO&puzzle-description=o+f+0.333333333333333&alg=T+r", FTO, "T Rw"},
        {"puzzle-description=d+f+0.7&alg=BR2", MEGAMINX, "BR2"},
        {"puzzle=kilominx&alg=x2+U", KILOMINX, "x2 U"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Buffer link = {0};
        buffer_printf(&link, "https://alpha.twizzle.net/edit/?%s", CASES[i].query);
        Document document = document_with(MASTER_PYRAMINX, "", "");
        Report report = {0};
        assert_true(document_read_text(&PUZZLES, &document, buffer_str(&link), &report));
        assert_int_equal(report.notice_count, 0);
        assert_shows(document, CASES[i].kind, CASES[i].means);
        assert_null(polyhedron_link_broken_law(buffer_str(&link)));
        buffer_free(&link);
    }
}

static void a_link_to_another_puzzle_lists_ours(void **state) {
    (void)state;
    Document document = document_with(SKEWB, "", "R");
    Report report = {0};
    assert_false(document_read_text(&PUZZLES, &document,
                                    str("twizzle.net/?puzzle=master_tetraminx&alg=U"), &report));
    assert_contains(report.error.text, "cubes, pyraminx, skewb, megaminx, fto, kilominx");
    assert_int_equal(report.error.place.column, 14);
    assert_shows(document, SKEWB, "R");
}

// It frees the document.
static void assert_writes(Document document, LinkSite site, const char *query, const char *says) {
    Buffer link = {0};
    Report report = {0};
    assert_int_equal(rewrite_as_link(&document, ALL_MOVES, (Rewrites){0}, site, &link, &report),
                     query != NULL);
    if (query) {
        assert_string_equal(link.data + str_find(buffer_str(&link), "?") + 1, query);
        assert_int_equal(report.notice_count, says != NULL);
    }
    if (says) {
        assert_contains(query ? report.notices[0].text : report.error.text, says);
    }
    buffer_free(&link);
    document_free(&document);
}

static Document masked(PolyhedronKind kind, const char *mask) {
    Document document = document_with(kind, "", "R");
    buffer_set(&document.extras[POLYHEDRON_MASK], str(mask));
    return document;
}

static void a_link_is_spelled_for_twizzle_or_says_what_is_missing(void **state) {
    (void)state;
    assert_writes(document_with(MEGAMINX, "R++", "Rw D+ [r] R103"), SITE_TWIZZLE,
                  "puzzle=megaminx&setup-alg=R%2B%2B&alg=r+d+Rv+R3", NULL);
    assert_writes(document_with(SKEWB, "R U", "R F"), SITE_TWIZZLE,
                  "puzzle=skewb&setup-alg=R+U&alg=F+UL", "Sarah's");
    assert_writes(document_with(FTO, "", "F: []"), SITE_TWIZZLE, "puzzle=fto&alg=%5BF%3A+%28%29%5D",
                  NULL);
    assert_writes(masked(MEGAMINX, "oell"), SITE_TWIZZLE, "puzzle=megaminx&alg=R&stickering=EOLL",
                  NULL);
    assert_writes(masked(PYRAMINX, "v"), SITE_TWIZZLE, "puzzle=pyraminx&alg=R", "no mask \"v\"");
    assert_writes(document_with(SKEWB, "", "UFv"), SITE_TWIZZLE, NULL, "Twizzle has no move");
    assert_writes(document_with(FTO, "", "R"), SITE_ALG_CUBING, NULL, "a link to Twizzle");
    assert_writes(document_with(MASTER_PYRAMINX, "", "R"), SITE_TWIZZLE, NULL, "saved game");
}

static Document pasted(PolyhedronKind kind, const char *text) {
    Document document = document_with(kind, "", "");
    assert_true(document_read_text(&PUZZLES, &document, str(text), NULL));
    return document;
}

static void a_scramble_and_its_solve_may_differ_in_notation(void **state) {
    (void)state;
    assert_shows(pasted(SKEWB, "Scramble: R U\nr' R"), SKEWB, "R U R' UR");
}

static void a_megaminx_scramble_takes_several_lines(void **state) {
    (void)state;
    Document document = pasted(MEGAMINX, "Scramble: R++ D-- U\n R-- D++ U'\nF R // star");
    assert_string_equal(document.setup.data, "R++ D-- U\n R-- D++ U'");
    assert_string_equal(document.moves.data, "F R // star");
    document_free(&document);
}

static void a_solution_is_added_in_the_notation_of_the_text(void **state) {
    (void)state;
    Document document = document_with(SKEWB, "", "r' R");
    const Move turns[] = {layer_turn_to_move((LayerTurn){1, SKEWB, .layer = 0}),
                          layer_turn_to_move((LayerTurn){1, SKEWB, .layer = 1}),
                          layer_turn_to_move((LayerTurn){-1, SKEWB, .layer = 2})};
    Moves moves = {0};
    Buffer same = {0};
    buffer_add(&same, str("R' UR"));
    for (size_t i = 0; i < COUNT_OF(turns); i++) {
        ARRAY_PUSH(&moves, turns[i]);
        layer_turn_write(layer_turn_from_move(turns[i]), &same);
    }
    State *end = document_state(&document, ALL_MOVES, NULL);
    document_add_moves(&document, ALL_MOVES, end, &moves);
    assert_true(str_starts(buffer_str(&document.moves), "r' R "));
    assert_shows(document, SKEWB, same.data);
    free(end);
    buffer_free(&same);
    ARRAY_FREE(&moves);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_link_brings_its_puzzle),
        cmocka_unit_test(a_link_to_another_puzzle_lists_ours),
        cmocka_unit_test(a_link_is_spelled_for_twizzle_or_says_what_is_missing),
        cmocka_unit_test(a_scramble_and_its_solve_may_differ_in_notation),
        cmocka_unit_test(a_megaminx_scramble_takes_several_lines),
        cmocka_unit_test(a_solution_is_added_in_the_notation_of_the_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
