// Reading and writing links to cubing sites.
#include "puzzles/cube/notation/link.h"
#include "puzzles/cube/rules/options.h"
#include "puzzles/cube/rules/rules.h"
#include "support/documents.h"
#include "support/laws.h"
#include "support/messages.h"
#include "support/test.h"

static Link linked(const char *text) {
    Link link;
    assert_true(text_is_link(str(text)));
    assert_true(link_read(str(text), &link, NULL));
    assert_null(link_broken_law(str(text)));
    return link;
}

static void alg_cubing_has_escapes_of_its_own(void **state) {
    (void)state;
    Link link = linked(" <https://alg.cubing.net/?puzzle=4x4x4&amp;setup=F-&type=alg&stage=PLL"
                       "&alg=2&#45;3r_U-%2F%2Fa%26%2395%3Bb%26%232b%3B#top>\n");
    assert_string_equal(link.puzzle.data, "4x4x4");
    assert_true(link.is_case);
    assert_string_equal(link.setup.data, "F'");
    assert_string_equal(link.moves.data, "2-3r U'//a_b+");
    assert_string_equal(link.stage.data, "PLL");
    link_free(&link);
}

static void twizzle_keys_may_be_experimental(void **state) {
    (void)state;
    Link link = linked("alpha.twizzle.net/edit/?experimental-setup-alg=x2&alg=2-3r+U%E2%80%99"
                       "&experimental-setup-anchor=end&experimental-stickering=OLL");
    assert_int_equal(link.puzzle.length, 0);
    assert_true(link.is_case);
    assert_string_equal(link.setup.data, "x2");
    assert_string_equal(link.moves.data, "2-3r U’");
    assert_string_equal(link.stage.data, "OLL");
    link_free(&link);
}

static void visual_cube_is_held_yellow_on_top(void **state) {
    (void)state;
    static const char TEXT[] = "http://example.org/visualcube.php?pzl=2&view=plan&case=R U'";
    Link link = linked(TEXT);
    assert_string_equal(link.puzzle.data, "2");
    assert_true(link.is_plan_view && link.site == SITE_VISUAL_CUBE);
    assert_string_equal(link.case_moves.data, "R U'");
    link_free(&link);

    Document document = {0};
    assert_true(CUBE_LINK_FORMAT.read(&CUBE_RULES, str(TEXT), &document, NULL));
    assert_str(buffer_str(&document.extras[CUBE_YELLOW_ON_TOP]), "true");
    document_free(&document);
}

static void keys_that_would_change_the_picture_get_a_notice(void **state) {
    (void)state;
    Link link;
    Report report = {0};
    assert_true(link_read(str("visualcube.php?fd=u&fc=y&sch=y&arw=U0U2&r=y45&fmt=svg&fd=&alg=R"),
                          &link, &report));
    assert_int_equal(report.notice_count, 5);
    assert_contains(message_with_flags(&report.notices[2]), "--colors");
    assert_int_equal(report.notices[2].place.column, 26);
    link_free(&link);
}

static void every_character_survives_a_round_trip(void **state) {
    (void)state;
    Link link = {.is_case = true};
    buffer_add(&link.puzzle, str("17x17x17"));
    for (char character = 1; character < 0x7F; character++) {
        buffer_add_char(&link.moves, character);
    }
    buffer_add(&link.moves, str("é’ %41"));
    for (LinkSite site = SITE_TWIZZLE; site <= SITE_ALG_CUBING; site++) {
        Buffer address = {0};
        link_write(&link, site, &address);
        Link reread = linked(address.data);
        assert_string_equal(reread.moves.data, link.moves.data);
        assert_string_equal(reread.puzzle.data, "17x17x17");
        link_free(&reread);
        buffer_free(&address);
    }
    link_free(&link);
}

static void a_link_that_cannot_be_read_whole_is_refused(void **state) {
    (void)state;
    static const struct {
        const char *text;
        const char *says;
        size_t column;
    } CASES[] = {
        {"", "nothing is fetched", 1},
        {"https://example.org/?alg=R", "nothing is fetched", 1},
        {"alg.cubing.net/?puzzle=65x65x65", "only cubes", 17},
        {"twizzle.net/?puzzle=4x4x5", "only cubes", 14},
        {"alg.cubing.net/  R U", "text follows", 18},
        {"alg.cubing.net/?alg=R&title=a\rU", "text follows", 1},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Document document = {0};
        Report report = {0};
        assert_false(CUBE_LINK_FORMAT.read(&CUBE_RULES, str(CASES[i].text), &document, &report));
        assert_contains(message_with_flags(&report.error), CASES[i].says);
        assert_int_equal(report.error.place.column, CASES[i].column);
        document_free(&document);
    }
}

static void a_link_in_a_comment_is_a_comment(void **state) {
    (void)state;
    static const char *const TEXTS[] = {
        "// https://alg.cubing.net/?alg=R", "#visualcube.php?alg=R", "R//visualcube.php?alg=R",
        "R\n//a.org/visualcube.php?alg=R", "/*visualcube.php?alg=R*/"};
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
        assert_false(text_is_link(str(TEXTS[i])));
    }
}

static Document cube_document(int size, const char *setup, const char *moves) {
    const Options options = cube_options(size);
    Document document = document_create(&CUBE_RULES, &options);
    buffer_add(&document.setup, str(setup));
    buffer_add(&document.moves, str(moves));
    return document;
}

static void assert_shows(const Document *document, const char *moves) {
    Document plain = cube_document(document->options.values[CUBE_SIZE], "", moves);
    assert_document_shows(document, &plain);
    document_free(&plain);
}

static void a_link_gives_the_cube_that_its_site_shows(void **state) {
    (void)state;
    static const struct {
        const char *link;
        int size;
        const char *means;
        const char *notice;
    } CASES[] = {
        {"cubedb.net/?puzzle=3x3&scramble=R_U_F&alg=F-_%2F%2Fone%0AU-", 3, "R", NULL},
        {"https://www.cubedb.net/?rank=4&time=9.5&alg=%2528Rw_U%25292", 4, "Rw U Rw U", NULL},
        {"alg.garron.us/?alg=U-_F2&ini=R_U&cube=2x2x2", 2, "R F2", NULL},
        {"http://alg.garron.us/?alg=R_U&animtype=solve", 3, "U' R'", NULL},
        {"alg.garron.us/?alg=r&cube=4x4&notation=WCA", 4, "Rw", "\"notation\" is ignored"},
        {"visualcube.php?alg=U&case=R F", 3, "F' R' U", NULL},
        {"visualcube.php?alg=R%2527U", 3, "R' U", NULL},
        {"visualcube.php?alg=(R U)(R' U')&alg=(F U2')", 3, "F U2", NULL},
        {"visualcube.php?alg=(R U)3", 3, "R U'", "reads it: \"R U'\""},
        {"visualcube.php?alg=[R, U] F%E2%80%99", 3, "R U F", "reads it"},
        {"visualcube.php?pzl=5&alg=2R 3Uw' 9F m M2", 5, "Rw 3Uw' 4Fw M2", "reads it"},
        {"visualcube.php?pzl=4&alg=M R", 4, "R", "reads it: \"R\""},
        {"visualcube.php?pzl=5&alg=R4U", 5, "R 4Uw", "reads it"},
        {"visualcube.php?pzl=5&case=R4U", 5, "U' R'", "reads it"},
        {"visualcube.php?case=x R U", 3, "U' R' x'", NULL},
        {"twizzle.net/?alg=Rv+U+Fv%27+Lv2+Dv+Bv'", 3, "x U z' x2 y' z", NULL},
        {"twizzle.net/?alg=(R+U)+x3+[F,+D]+Lv3'", 3, "R U x3 F D F' D' x3", NULL},
        {"twizzle.net/?alg=%5E(R)+U+%5E(F)", 3, "U F' R'", NULL},
        {"alg.cubing.net/?alg=R_@2.5s_U", 3, "R U", NULL},
        {"twizzle.net/?alg=R&alg=U", 3, "R", NULL},
        {"twizzle.net/?alg=R+//+a%E2%80%A8U%0AF", 3, "R F", NULL},
        {"twizzle.net/?setup=F&alg=R", 3, "R", "\"setup\" is ignored, as it is on Twizzle"},
        {"twizzle.net/?setup-alg=F&alg=y+R&setup-anchor=end", 3, "F R' y'", NULL},
        {"alg.cubing.net/?alg=(R_U)x2_R-2F", 3, "R U x2 R' 2F", NULL},
        {"alg.cubing.net/?puzzle=4x4x4&alg=M2-_U_m", 4, "U 2-3Lw", "turn nothing"},
        {"alg.cubing.net/?alg=Rw_U&type=reconstruction-end-with-setup", 3, "U' Rw'", NULL},
        {"alg.cubing.net/?puzzle=18x18x18&alg=R", 18, "R", "has none"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Document document = {0};
        Report report = {0};
        assert_true(text_is_link(str(CASES[i].link)));
        assert_true(CUBE_LINK_FORMAT.read(&CUBE_RULES, str(CASES[i].link), &document, &report));
        assert_int_equal(document.options.values[CUBE_SIZE], CASES[i].size);
        assert_shows(&document, CASES[i].means);
        assert_int_equal(report.notice_count, CASES[i].notice != NULL);
        if (CASES[i].notice) {
            assert_contains(report.notices[0].text, CASES[i].notice);
        }
        document_free(&document);
    }
}

static void an_option_applies_to_our_setup_and_not_to_the_link(void **state) {
    (void)state;
    Document document = cube_document(3, "f", "");
    document.options.values[CUBE_LOWERCASE] = LOWERCASE_SLICE;
    document.options.values[CUBE_NISS] = 1;
    assert_true(CUBE_LINK_FORMAT.read(&CUBE_RULES, str("twizzle.net/?puzzle=4x4x4&alg=(r)+U"),
                                      &document, NULL));
    assert_shows(&document, "2F Rw U");
    document_free(&document);
}

// Frees the document. `query` is what follows the "?".
static void assert_writes(Document document, LinkSite site, const char *query, const char *notice) {
    Buffer address = {0};
    Report report = {0};
    assert_true(rewrite_as_link(&document, ALL_MOVES, (Rewrites){0}, site, &address, &report));
    assert_string_equal(strchr(address.data, '?') + 1, query);
    assert_int_equal(report.notice_count, notice != NULL);
    if (notice) {
        assert_contains(report.notices[0].text, notice);
    }
    buffer_free(&address);
    document_free(&document);
}

static void moves_are_written_in_forms_that_the_sites_take(void **state) {
    (void)state;
    assert_writes(cube_document(3, "m", "3Rw 3U 2-3Fw 1Dw r"), SITE_TWIZZLE,
                  "setup-alg=M&alg=x+D%27+Bw%27+D+r", NULL);
    assert_writes(cube_document(2, "", "Rw 2U"), SITE_TWIZZLE, "puzzle=2x2x2&alg=x+D%27", NULL);
    assert_writes(cube_document(4, "", "M2 2-2Rw () R2147483647"), SITE_ALG_CUBING,
                  "puzzle=4x4x4&alg=m2_2R_%2E_%2E_R3", NULL);
}

static void a_case_is_written_as_we_hold_it(void **state) {
    (void)state;
    Document document = cube_document(3, "F", "x R");
    document.is_case = true;
    assert_writes(document, SITE_TWIZZLE, "setup-alg=F%0Ax&alg=x+R&setup-anchor=end", NULL);
    Document reread = {0};
    assert_true(CUBE_LINK_FORMAT.read(
        &CUBE_RULES, str("twizzle.net/?setup-alg=F%0Ax&alg=x+R&setup-anchor=end"), &reread, NULL));
    assert_string_equal(reread.setup.data, "F");
    document_free(&reread);
}

static Document masked(const char *mask) {
    Document document = cube_document(3, "", "R");
    buffer_set(&document.extras[CUBE_MASK], str(mask));
    return document;
}

static void a_mask_gets_the_sites_own_name(void **state) {
    (void)state;
    assert_writes(masked("cross"), SITE_TWIZZLE, "alg=R&stickering=Cross", NULL);
    assert_writes(masked("fb"), SITE_TWIZZLE, "alg=R&stickering=FirstBlock", NULL);
    assert_writes(masked("oell"), SITE_TWIZZLE, "alg=R&stickering=EOLL", NULL);
    assert_writes(masked("wvls"), SITE_ALG_CUBING, "alg=R&stage=WV", NULL);
    assert_writes(masked("oll-y"), SITE_TWIZZLE, "alg=R&stickering=OLL", NULL);
}

static void what_a_site_cannot_show_gets_a_notice(void **state) {
    (void)state;
    assert_writes(masked("f2l_1"), SITE_TWIZZLE, "alg=R", "Twizzle has no mask \"f2l_1\"");
    assert_writes(masked("cross-x2"), SITE_ALG_CUBING, "alg=R", "no mask \"cross-x2\"");
    assert_writes(cube_document(8, "", "R"), SITE_TWIZZLE, "puzzle=8x8x8&alg=R", "has no 8x8");
    assert_writes(cube_document(40, "", "R"), SITE_TWIZZLE, "puzzle=40x40x40&alg=R", NULL);
    assert_writes(cube_document(18, "", "R"), SITE_ALG_CUBING, "puzzle=18x18x18&alg=R", "no 18x18");
    assert_writes(cube_document(3, "(R)10001", ""), SITE_TWIZZLE, "setup-alg=%28R%2910001",
                  "more than 10,000 moves");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(alg_cubing_has_escapes_of_its_own),
        cmocka_unit_test(twizzle_keys_may_be_experimental),
        cmocka_unit_test(visual_cube_is_held_yellow_on_top),
        cmocka_unit_test(keys_that_would_change_the_picture_get_a_notice),
        cmocka_unit_test(every_character_survives_a_round_trip),
        cmocka_unit_test(a_link_that_cannot_be_read_whole_is_refused),
        cmocka_unit_test(a_link_in_a_comment_is_a_comment),
        cmocka_unit_test(a_link_gives_the_cube_that_its_site_shows),
        cmocka_unit_test(an_option_applies_to_our_setup_and_not_to_the_link),
        cmocka_unit_test(moves_are_written_in_forms_that_the_sites_take),
        cmocka_unit_test(a_case_is_written_as_we_hold_it),
        cmocka_unit_test(a_mask_gets_the_sites_own_name),
        cmocka_unit_test(what_a_site_cannot_show_gets_a_notice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
