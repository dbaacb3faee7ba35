// The page that the Cases mode makes of a table.
#include <string.h>

#include "support/graphics/driver.h"
#include "support/graphics/hidden_app.h"
#include "support/process.h"
#include "support/test.h"
#include "window/twisty/cases/handout.h"

#define SUNE "R U R' U R U2 R'"

static size_t count_in(const Buffer *text, const char *part) {
    size_t count = 0;
    for (const char *at = text->data; (at = strstr(at, part)); at++) {
        count++;
    }
    return count;
}

static void open_table(App *app, const char *puzzle, const char *path, Str text) {
    write_file(path, text);
    hidden_app_create(app, puzzle, "", 1280, 800);
    hidden_app_drop(app, path);
}

static void save_handout(App *app) {
    hidden_app_click(app, "Handout");
    hidden_app_press(app, KEY_ENTER, 0);
}

static void a_built_in_set_gives_a_page_with_all_its_cases(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "3x3", "R U", 1280, 800);
    hidden_app_click(&app, "Cases");
    hidden_app_click(&app, "PLL");
    save_handout(&app);
    hidden_app_assert_says(&app, "Saved PLL.html. Open it in a browser to print it.");
    Buffer page = read_file("PLL.html");
    assert_int_equal(count_in(&page, "<h1>PLL: permuting the last layer</h1>"), 1);
    assert_int_equal(count_in(&page, "src=\"data:image/svg+xml;base64,"), 21);
    assert_int_equal(count_in(&page, "href=\"https://alpha.twizzle.net/"), 21);
    assert_string_equal(hidden_app_moves(&app), "R U");
    buffer_free(&page);
    app_destroy(&app);
}

static Str body_of(const Buffer *page) {
    return str_from(buffer_str(page), str_find(buffer_str(page), "<body"));
}

// A pair at the back left needs the camera turned, and its row has a mask.
static void a_table_gives_the_page_that_the_sheet_command_does(void **state) {
    (void)state;
    App app;
    open_table(&app, "3x3", "pairs.csv",
               str("name,moves,group,notes,mask\n<b>Easy,R U R',Pairs,A & B,f2l\n"
                   "Back,L U L',Pairs,,f2l\n"));
    save_handout(&app);
    assert_outcome(run_cubehex(ARGS("sheet", "pairs.csv", "--format", "svg", "--top", "yellow",
                                    "--front", "blue", "-o", "pairs"),
                               NULL),
                   0, "");
    Buffer page = read_file("pairs.html");
    Buffer expected = read_file("pairs/index.html");
    assert_int_equal(count_in(&page, "<h3>&lt;b&gt;Easy</h3>"), 1);
    assert_true(str_equal(body_of(&page), body_of(&expected)));
    buffer_free(&page);
    buffer_free(&expected);
    app_destroy(&app);
}

static void cases_of_another_puzzle_are_left_out_with_a_notice(void **state) {
    (void)state;
    App app;
    open_table(&app, "3x3", "mixed.csv",
               str("name,moves,puzzle\nSune," SUNE ",3x3\nSledge,R' L R L',skewb\n"));
    save_handout(&app);
    hidden_app_assert_says(&app, "but it leaves out 1 case of another puzzle");
    Buffer page = read_file("mixed.html");
    assert_int_equal(count_in(&page, "<figure>"), 1);
    buffer_free(&page);
    app_destroy(&app);
}

static void a_table_past_the_limit_is_refused_in_the_dialog(void **state) {
    (void)state;
    Buffer table = {0};
    buffer_add(&table, str("name,moves\n"));
    for (int row = 0; row <= MAX_HANDOUT_CASES; row++) {
        buffer_printf(&table, "%d,R U R'\n", row);
    }
    App app;
    open_table(&app, "3x3", "long.csv", buffer_str(&table));
    save_handout(&app);
    hidden_app_assert_says(&app, "This table has 5001 cases, and a handout holds 5000");
    assert_int_equal(count_files("long.html"), 0);
    buffer_free(&table);
    app_destroy(&app);
}

// The left Sune solves the case as it looks from behind.
static void a_mended_file_is_read_again_and_its_alternative_fits_the_picture(void **state) {
    (void)state;
    App app;
    open_table(&app, "3x3", "club.csv", str("name,moves\nSune," SUNE "\nUb,R2 I\n"));
    hidden_app_assert_says(&app, "Line 3: In the case \"Ub\":");
    save_handout(&app);
    hidden_app_assert_says(&app, "but it leaves out 1 case with an error");
    write_file("club.csv", str("name,moves,alg 2\nSune," SUNE ",L U L' U L U2 L'\nUb,R2 U,\n"));
    hidden_app_wait(&app);
    hidden_app_wait(&app);
    assert_false(hidden_app_says(&app, "Line 3"));
    save_handout(&app);
    hidden_app_click(&app, "Replace");
    Buffer page = read_file("club.html");
    assert_int_equal(count_in(&page, "<figure>"), 2);
    assert_int_equal(count_in(&page, "<small>After U2</small>"), 1);
    buffer_free(&page);
    app_destroy(&app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_IN_NEW_HOME(a_built_in_set_gives_a_page_with_all_its_cases),
        TEST_IN_NEW_HOME(a_table_gives_the_page_that_the_sheet_command_does),
        TEST_IN_NEW_HOME(cases_of_another_puzzle_are_left_out_with_a_notice),
        TEST_IN_NEW_HOME(a_table_past_the_limit_is_refused_in_the_dialog),
        TEST_IN_NEW_HOME(a_mended_file_is_read_again_and_its_alternative_fits_the_picture),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
