// Tests the pictures and the page that `sheet` writes, and the files that it leaves alone.
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/paths.h"
#include "support/graphics/decoded_frames.h"
#include "support/process.h"
#include "support/test.h"

// Compares a sheet's picture with what `render` draws.
static void assert_picture(const char *path, const char *const *arguments) {
    DecodedFrames found = decoded_frames_read(path);
    DecodedFrames wanted = decoded_frames_render(arguments, "wanted.png");
    assert_true(str_equal(buffer_str(&found.pixels), buffer_str(&wanted.pixels)));
    decoded_frames_free(&found);
    decoded_frames_free(&wanted);
}

static void each_picture_is_its_rows_case(void **state) {
    (void)state;
    write_file("mine.csv", str("name,alg,mask\na,R U,oll\nbad,Q,\nb,F,\n"));
    assert_outcome(run_cubehex(ARGS("sheet", "mine.csv", "--size", "48", "-o", "new/mine"), NULL),
                   STATUS_BAD_INPUT, "cubehex: 3:5: ");
    assert_int_equal(count_files("new/mine/*"), 3);
    assert_picture("new/mine/a.png", ARGS("--case", "R U", "--at", "0", "--mask", "oll", "--top",
                                          "yellow", "--size", "48"));
}

static void the_page_holds_its_pictures_and_keeps_text_as_text(void **state) {
    (void)state;
    write_file("odd.tsv", str("<i>&\nname\talg\tset\n<b x=\"y\">\tR // </code>\t<u>\n"));
    assert_text(cubehex_output(ARGS("sheet", "odd.tsv", "--format=gif", "--size=16", "-o", "odd")),
                "odd/index.html");
    Buffer page = read_file("odd/index.html");
    assert_contains(page.data, "<title>&lt;i&gt;&amp;</title>");
    assert_contains(page.data, "<h2>&lt;u&gt;</h2>");
    assert_contains(page.data, "alt=\"&lt;b x=&quot;y&quot;&gt;\"");
    assert_contains(page.data, "<code>R // &lt;/code&gt;</code>");
    Outcome encoded = run_program(ARGS("base64", "-w", "0", "odd/b-x-y.gif"), NULL);
    assert_true(encoded.out.length > 0);
    assert_contains(page.data, encoded.out.data);
    buffer_free(&page);
    outcome_free(&encoded);
}

static void draw(const char *table, const char *folder) {
    assert_outcome(
        run_cubehex(ARGS("sheet", table, "--format=svg", "--view=net", "-o", folder), NULL),
        STATUS_OK, "");
}

static void assert_same_pictures(const char *found, const char *wanted) {
    assert_outcome(run_program(ARGS("diff", "-r", "-x", "index.html", found, wanted), NULL), 0, "");
}

static void each_kind_of_table_draws_what_its_plain_form_does(void **state) {
    (void)state;
    static const char *const TABLES[] = {"alternatives.csv", "beside.csv", "bracketed.txt",
                                         "cases.json",       "grid.csv",   "labels.txt",
                                         "notes.md"};
    for (size_t i = 0; i < COUNT_OF(TABLES); i++) {
        Buffer table = {0};
        Buffer plain = {0};
        buffer_printf(&table, "%s/tables/%s", TEST_DATA, TABLES[i]);
        buffer_printf(&plain, "%s/tables/%.*s.plain.csv", TEST_DATA, (int)strcspn(TABLES[i], "."),
                      TABLES[i]);
        draw(table.data, TABLES[i]);
        draw(plain.data, path_name(plain.data));
        assert_same_pictures(TABLES[i], path_name(plain.data));
        buffer_free(&table);
        buffer_free(&plain);
    }
}

static void a_grids_commas_are_commutators_unless_the_user_says_otherwise(void **state) {
    (void)state;
    write_file("pairs.csv", str(",UB,UR\nUB,,\"M', U2\"\nUR,\"U2, M'\",\n"));
    write_file("runs.txt", str("UB UR: M' U2\nUR UB: U2 M'\n"));
    assert_text(cubehex_output(ARGS("sheet", "pairs.csv", "--format=svg", "--view=net",
                                    "--commas=separator", "-o", "pairs")),
                "pairs/index.html");
    draw("runs.txt", "runs");
    assert_same_pictures("pairs", "runs");

    write_file("bare.txt", str("F: R' D' R, U2\nR U: R', D\n"));
    write_file("full.txt", str("[F: [R' D' R, U2]]\n[R U: [R', D]]\n"));
    draw("bare.txt", "bare");
    draw("full.txt", "full");
    assert_same_pictures("bare", "full");
}

static void the_page_shows_alternatives_and_notes_as_text(void **state) {
    (void)state;
    write_file("two.json", str("[{\"name\": \"a\", \"notes\": \"<p>\", \"algs\": [\"R U R'\", "
                               "{\"alg\": \"L U L' // <\", \"note\": \"&\"}]}]"));
    draw("two.json", "two");
    Buffer page = read_file("two/index.html");
    assert_contains(page.data,
                    "<code>R U R'</code><ul><li><small>&amp;, after y2</small><code>L U L' // "
                    "&lt;</code></li></ul><p>&lt;p&gt;</p>");
    buffer_free(&page);
}

static void one_notice_tells_alternatives_from_sequences(void **state) {
    (void)state;
    const char *const table = TEST_DATA "/tables/alternatives.csv";
    assert_outcome(run_cubehex(ARGS("sheet", table, "--format=svg", "-o", "told"), NULL), STATUS_OK,
                   "read as alternatives on line 2 and in 1 more place, as they solve the same "
                   "case; and as one sequence on line 6, as");
}

static void assert_refused(const char *folder, const char *file) {
    assert_outcome(run_cubehex(ARGS("sheet", "own.txt", "--format=svg", "-o", folder), NULL),
                   STATUS_BAD_USAGE, file);
}

static void other_peoples_files_are_not_written_over(void **state) {
    (void)state;
    write_file("own.txt", str("a: R U\nb: F D\n"));
    assert_int_equal(mkdir("site", 0777), 0);
    write_file("site/index.html", str("mine"));
    assert_refused("site", "site/index.html is already there");
    assert_int_equal(rename("site/index.html", "site/b.svg"), 0);
    assert_refused("site/", "site/b.svg is already there");
    assert_int_equal(count_files("site/*"), 1);
    assert_text(read_file("site/b.svg"), "mine");

    assert_int_equal(rename("site/b.svg", "site/other.svg"), 0);
    assert_int_equal(symlink("nowhere", "site/a.svg"), 0);
    assert_refused("site", "site/a.svg is already there");
    assert_int_equal(unlink("site/a.svg"), 0);
    draw("own.txt", "site");
    draw("own.txt", "site");
    assert_text(read_file("site/other.svg"), "mine");

    write_file("site/index.html", str("mine"));
    assert_refused("site", "--force");
    assert_text(cubehex_output(ARGS("sheet", "own.txt", "--format=svg", "--force", "-o", "site")),
                "site/index.html");
}

static void a_page_of_the_first_release_makes_its_folder_ours(void **state) {
    (void)state;
    assert_int_equal(mkdir("old", 0777), 0);
    Buffer page = read_file(TEST_DATA "/sheet-v1/index.html");
    write_file("old/index.html", buffer_str(&page));
    write_file("old/Sune.svg", str("old"));
    write_file("old.txt", str("Sune: R U R' U R U2 R'\n"));
    draw("old.txt", "old");
    draw("old.txt", "fresh");
    assert_same_pictures("old", "fresh");
    buffer_free(&page);
}

static Buffer page_of(const char *table, const char *const *arguments) {
    write_file("page.csv", str(table));
    assert_outcome(run_cubehex(arguments, NULL), STATUS_OK, "");
    return read_file("page/index.html");
}

#define PAGE_OF(table, ...)                                                                        \
    page_of(table, ARGS("sheet", "page.csv", "--format=svg", "-o", "page", __VA_ARGS__))

static void a_case_links_to_twizzle_if_that_can_hold_it(void **state) {
    (void)state;
    Buffer page = PAGE_OF("name,alg\na,R U'\n", "--mask=oll");
    assert_contains(page.data, "href=\"https://alpha.twizzle.net/edit/"
                               "?alg=R+U%27&amp;setup-anchor=end&amp;stickering=OLL\"><img");
    assert_null(strstr(page.data, "<script"));
    buffer_free(&page);

    Buffer position = cubehex_output(ARGS("state", "F"));
    Buffer unlinked[] = {PAGE_OF("name,alg\na,R U'\n", "-p", "9x9"),
                         PAGE_OF("name,alg\na,R U'\n", "--from", position.data),
                         PAGE_OF("name,alg\na,4-17\n", "-p", "checkers")};
    for (size_t i = 0; i < COUNT_OF(unlinked); i++) {
        assert_contains(unlinked[i].data, "<figure><img");
        buffer_free(&unlinked[i]);
    }
    buffer_free(&position);
}

static void a_handout_holds_the_player_and_the_attributes_of_each_algorithm(void **state) {
    (void)state;
    assert_int_equal(mkdir("web", 0777), 0);
    write_file("web/cubehex-player.js", str("cubehex-player"));
    Buffer page =
        PAGE_OF("name,alg,alg 2,mask\n<a>,r U,r U5 // <,oll\n", "--player", "web", "-p", "4x4",
                "--lowercase=slice", "--view=plan", "--speed=2", "--colors=colorblind");
    const char *const game =
        "<button data-play=\"puzzle=4x4&amp;lowercase=slice&amp;case=true&amp;";
    const char *const look =
        "&amp;view=plan&amp;speed=2&amp;top=yellow&amp;colors=colorblind&amp;mask=oll\"";
    Buffer wanted = {0};
    buffer_printf(&wanted, "%salg=r+U%s aria-label=\"Play &lt;a&gt;\"><img", game, look);
    assert_contains(page.data, wanted.data);
    buffer_resize(&wanted, 0);
    buffer_printf(&wanted, "<li>%salg=r+U5+%%2F%%2F+%%3C%s aria-label=\"Play r U5 // &lt;\">", game,
                  look);
    assert_contains(page.data, wanted.data);
    assert_contains(page.data, "base64,Y3ViZWhleC1wbGF5ZXI=\"></script>");
    assert_null(strstr(page.data, "twizzle"));
    assert_int_equal(count_files("page/*.js"), 0);
    buffer_free(&page);
    buffer_free(&wanted);
}

static void a_folder_without_the_player_is_refused_before_anything_is_written(void **state) {
    (void)state;
    write_file("one.txt", str("a: R U\n"));
    assert_outcome(run_cubehex(ARGS("sheet", "one.txt", "--player", "absent", "-o", "never"), NULL),
                   STATUS_BAD_USAGE, "there is no player at absent/cubehex-player.js");
    write_file("cubehex-player.js", str(""));
    assert_outcome(run_cubehex(ARGS("sheet", "one.txt", "--player", ".", "-o", "never"), NULL),
                   STATUS_BAD_USAGE, "there is no player at ./cubehex-player.js");
    assert_int_equal(path_kind("never"), PATH_ABSENT);
}

#define CASE_ARGS(...) ARGS("--at=0", "--top=yellow", "--size=48", "--case", __VA_ARGS__)

static void a_set_of_the_library_has_its_own_mask_and_view_unless_others_are_given(void **state) {
    (void)state;
    assert_text(cubehex_output(ARGS("sheet", "--set=PLL", "--size=48", "-o", "pll")),
                "pll/index.html");
    assert_int_equal(count_files("pll/*.png"), 21);
    assert_picture("pll/H.png", CASE_ARGS("M2 U M2 U2 M2 U M2", "--view=plan", "--mask=pll",
                                          "--arrows=auto", "--front=blue"));
    assert_text(cubehex_output(ARGS("sheet", "--set=2-look-oll", "--size=48", "--view=3d",
                                    "--mask=ll", "-o", "two")),
                "two/index.html");
    assert_picture("two/Sune.png", CASE_ARGS("R U R' U R U2 R'", "--mask=ll", "--front=blue"));
    Buffer page = read_file("two/index.html");
    assert_contains(page.data, "<h2>Orient the corners</h2>");
    assert_contains(page.data, "<h3>Sune</h3><h4>OLL 27</h4>");
    buffer_free(&page);
}

static void a_set_takes_no_table_and_no_other_puzzle(void **state) {
    (void)state;
    assert_outcome(run_cubehex(ARGS("sheet", "--set=zbll", "-o", "never"), NULL), STATUS_BAD_USAGE,
                   "there is no set \"zbll\"; give one of: f2l oll pll");
    assert_outcome(run_cubehex(ARGS("sheet", "--set=oll", "-p", "4x4", "-o", "never"), NULL),
                   STATUS_BAD_USAGE, "on a solved 3x3");
    assert_outcome(run_cubehex(ARGS("sheet", "--set=oll", "a.csv", "-o", "never"), NULL),
                   STATUS_BAD_USAGE, "needs one table");
    assert_int_equal(path_kind("never"), PATH_ABSENT);
}

static void the_camera_faces_the_unsolved_slot_unless_one_is_given(void **state) {
    (void)state;
    write_file("slots.csv", str("name,alg\nfr,R U R'\nfl,L' U' L\nbr,R' U' R\nbl,L U L'\n"));
    assert_text(cubehex_output(ARGS("sheet", "slots.csv", "--size=48", "-o", "slots")),
                "slots/index.html");
    assert_picture("slots/fr.png", CASE_ARGS("R U R'"));
    assert_picture("slots/fl.png", CASE_ARGS("L' U' L", "--camera=-33,29"));
    assert_picture("slots/br.png", CASE_ARGS("R' U' R", "--camera=123,29"));
    assert_picture("slots/bl.png", CASE_ARGS("L U L'", "--camera=-123,29"));
    Buffer page = read_file("slots/index.html");
    assert_contains(page.data, "<h3>br</h3><small>Seen from the back right</small>");
    buffer_free(&page);
    assert_text(
        cubehex_output(ARGS("sheet", "slots.csv", "--size=48", "--camera=9,9", "-o", "slots")),
        "slots/index.html");
    assert_picture("slots/br.png", CASE_ARGS("R' U' R", "--camera=9,9"));
}

static void a_short_bracket_is_marked_to_stay_on_one_line(void **state) {
    (void)state;
    Buffer page = PAGE_OF("name\talg\na\t(U) (R U R' U')3 [R, U] "
                          "((R U R' U') (R' F R F') R U R' U R) F // (a b\n",
                          "--format=svg");
    assert_contains(page.data,
                    "<code>(U) <span>(R U R' U')3</span> <span>[R, U]</span> ((R U R' U') "
                    "<span>(R' F R F')</span> R U R' U R) F // (a b</code>");
    buffer_free(&page);
}

static void a_folder_that_is_named_as_a_file_gets_a_notice(void **state) {
    (void)state;
    assert_outcome(
        run_cubehex(ARGS("sheet", "--set=2-look-pll", "--format=svg", "-o", "week.pdf"), NULL),
        STATUS_OK, "week.pdf is a folder");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_folder_that_is_named_as_a_file_gets_a_notice),
        cmocka_unit_test(each_picture_is_its_rows_case),
        cmocka_unit_test(the_page_holds_its_pictures_and_keeps_text_as_text),
        cmocka_unit_test(each_kind_of_table_draws_what_its_plain_form_does),
        cmocka_unit_test(a_grids_commas_are_commutators_unless_the_user_says_otherwise),
        cmocka_unit_test(the_page_shows_alternatives_and_notes_as_text),
        cmocka_unit_test(one_notice_tells_alternatives_from_sequences),
        cmocka_unit_test(other_peoples_files_are_not_written_over),
        cmocka_unit_test(a_page_of_the_first_release_makes_its_folder_ours),
        cmocka_unit_test(a_case_links_to_twizzle_if_that_can_hold_it),
        cmocka_unit_test(a_handout_holds_the_player_and_the_attributes_of_each_algorithm),
        cmocka_unit_test(a_set_of_the_library_has_its_own_mask_and_view_unless_others_are_given),
        cmocka_unit_test(a_set_takes_no_table_and_no_other_puzzle),
        cmocka_unit_test(the_camera_faces_the_unsolved_slot_unless_one_is_given),
        cmocka_unit_test(a_folder_without_the_player_is_refused_before_anything_is_written),
        cmocka_unit_test(a_short_bracket_is_marked_to_stay_on_one_line),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
