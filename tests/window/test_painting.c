// "Enter my cube", by keys, clicks and taps.
#include <ctype.h>
#include <stdio.h>

#include "puzzles/cube/panel/panel_data.h"
#include "support/cubes.h"
#include "support/graphics/driver.h"
#include "support/graphics/hidden_app.h"
#include "support/test.h"

enum { AREA = 9 };

static const char SCRAMBLED[] = "DLFDURRUUFBRURURBUDFLRFBBRDLDBDDLBRRLBFDLFLFDUFFLBLBUU";

static Painting *begin(App *app, const char *puzzle, const char *moves) {
    hidden_app_create(app, puzzle, moves, PHONE_WIDTH, PHONE_HEIGHT);
    hidden_app_press_in_panel(app, PAINTING_KEY.key);
    return painting_of(app->tabs.shown);
}

static void type(App *app, const char *letters) {
    for (; *letters; letters++) {
        hidden_app_press_in_panel(app, (Key)*letters);
    }
}

static void assert_start(const App *app, const char *position) {
    assert_false(painting_of(app->tabs.shown)->is_on);
    assert_string_equal(app->tabs.shown->game.committed.position.data, position);
}

static int count_crosses(const Painting *painting) {
    int count = 0;
    for (size_t facelet = 0; facelet < MAX_PARTIAL_STICKERS; facelet++) {
        count += painting_is_marked_wrong(painting, facelet);
    }
    return count;
}

static void tap_color(App *app, char letter) {
    char name[16] = {0};
    const char *color = FACES[face_with_letter((uint8_t)letter)].color_name;
    snprintf(name, sizeof name, "%c%s", toupper(color[0]), color + 1);
    hidden_app_tap_text(app, name);
}

static void a_finger_enters_five_faces_and_the_last_is_worked_out(void **state) {
    (void)state;
    static const char *const HOLDS[] = {"White centre towards you Blue centre on top",
                                        "Red centre towards you White centre on top",
                                        "Green centre towards you White centre on top",
                                        "Yellow centre towards you Green centre on top",
                                        "Orange centre towards you White centre on top"};
    App app;
    const Painting *painting = begin(&app, "3", "");
    hidden_app_tap_text(&app, "Next face");
    for (size_t face = 0; face < COUNT_OF(HOLDS); face++) {
        for (size_t i = 0; i < AREA; i++) {
            hidden_app_assert_says(&app, HOLDS[face]);
            if (i != AREA / 2) {
                tap_color(&app, SCRAMBLED[face * AREA + i]);
            }
        }
        tap_color(&app, 'U'); // one too many, which must not spill into the next face
        hidden_app_tap_text(&app, "Next face");
    }
    hidden_app_assert_says(&app, "Stickers with a dot are worked out");
    assert_true(painting_is_deduced(painting, MAX_PARTIAL_STICKERS - 1));
    hidden_app_tap_text(&app, "Solve this cube");
    assert_start(&app, SCRAMBLED);
    app_destroy(&app);
}

static void a_turned_face_is_put_right_by_one_press(void **state) {
    (void)state;
    App app;
    const Painting *painting = begin(&app, "3", "");
    type(&app, "DLFDRRUU"
               "UBRUURBF"
               "DFLRBBRD"
               "LDBDLBRR"
               "LBFDFLFD"
               "UFFLLBUU");
    hidden_app_assert_says(&app, "the red face was entered turned by a half");
    assert_int_equal(count_crosses(painting), 0);
    hidden_app_press_in_panel(&app, KEY_ENTER);
    assert_true(painting->is_on);
    hidden_app_click(&app, "Put it right");
    hidden_app_assert_says(&app, "This cube can be solved.");
    hidden_app_click(&app, "Undo");
    hidden_app_click(&app, "Put it right");
    hidden_app_press_in_panel(&app, KEY_ENTER);
    assert_start(&app, SCRAMBLED);
    app_destroy(&app);
}

// The first sticker is wrong, and so is what is deduced from it. The user keeps to the real cube.
static void a_wrong_sticker_is_pointed_out_whatever_was_deduced_from_it(void **state) {
    (void)state;
    App app;
    const Painting *painting = begin(&app, "3", "");
    type(&app, "U");
    type(&app, SCRAMBLED + 1);
    hidden_app_assert_says(&app, "the top left sticker of the white face is yellow, not white");
    assert_true(painting_is_marked_wrong(painting, 0) && count_crosses(painting) == 1);
    assert_int_equal(painting->face, FACE_U);
    hidden_app_click(&app, "Put it right");
    hidden_app_click(&app, "Solve this cube");
    assert_start(&app, SCRAMBLED);
    app_destroy(&app);
}

static void several_repairs_are_offered_as_several(void **state) {
    (void)state;
    App app;
    begin(&app, "3", "");
    type(&app, "DLFDURRFUFBRURURBUDULRFBBRDLDBDDLBRRLBFDLFLFDUFFLBLBUU");
    hidden_app_assert_says(&app,
                           "12 different slips would explain this, so look at your cube. 1 of 12");
    hidden_app_assert_says(&app, "one edge is flipped");
    hidden_app_click(&app, "Try another");
    hidden_app_assert_says(&app, "2 of 12");
    app_destroy(&app);
}

// Red and orange are mistaken for each other at three stickers, which no repair mends.
static void slips_without_a_repair_lead_through_the_faces(void **state) {
    (void)state;
    App app;
    const Painting *painting = begin(&app, "3", "");
    type(&app, "DRFDURRUUFBRURURBUDFRRFBBRD");
    hidden_app_assert_says(&app, "Check the crossed stickers, or enter the rest");
    type(&app, "RDBDDLBRRLBFDLFLFDUFFLBLBUU");
    hidden_app_assert_says(&app, "Several stickers seem wrong");
    hidden_app_click(&app, "Check the next face");
    assert_int_equal(painting->face, FACE_U);
    hidden_app_press_in_panel(&app, KEY_RIGHT);
    hidden_app_click(&app, "Orange");
    hidden_app_click(&app, "Put it right");
    hidden_app_click(&app, "Solve this cube");
    assert_start(&app, SCRAMBLED);
    app_destroy(&app);
}

static void assert_answer(const char *letters, const char *wanted) {
    App app;
    begin(&app, "3", "");
    hidden_app_click(&app, "2x2");
    type(&app, letters);
    hidden_app_press_in_panel(&app, KEY_ENTER);
    hidden_app_assert_says(&app, wanted);
    app_destroy(&app);
}

static void a_cube_that_cannot_be_solved_is_answered_in_words(void **state) {
    (void)state;
    assert_answer("W", "Enter the last 23 stickers first");
    assert_answer("WWWWRRRRGGGGYYYYOOOOBBBW", "bottom right sticker of the sixth face is blue");
    assert_answer("WWWGWRRRGRGGYYYYOOOOBBBB", "corner at URF is twisted");
    assert_answer("WWWWWWWWWWWWWWWWWWWWWWWW", "No cube has this white-white-white corner");
}

static void a_wrong_key_loses_no_painting(void **state) {
    (void)state;
    static const char PAINTED[] = "UUUURRRRFFFFDDDDLLLLBBBB";
    App app;
    const Painting *painting = begin(&app, "2", "R");
    type(&app, PAINTED);
    type(&app, "R");
    assert_partial_cube(&painting->partial, PAINTED);
    hidden_app_click(&app, "From screen");
    hidden_app_click(&app, "3x3");
    hidden_app_send_key(&app, 'Z', WITH_CTRL);
    assert_partial_cube(&painting->partial, "UFUFRRRRFDFDDBDBLLLLUBUB");
    hidden_app_send_key(&app, 'Z', WITH_CTRL);
    assert_partial_cube(&painting->partial, PAINTED);
    hidden_app_press_in_panel(&app, KEY_BACKSPACE);
    assert_partial_cube(&painting->partial, "UUUURRRRFFFFDDDDLLLLBBB?");
    app_destroy(&app);
}

static void a_given_cube_keeps_the_colors_that_it_was_shown_in(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "3", "", PHONE_WIDTH, PHONE_HEIGHT);
    Tab *tab = app.tabs.shown;
    palette_editor_orient(tab, "yellow", "blue");
    painting_enter_from(tab, shown_cube(tab));
    hidden_app_layout(&app);
    hidden_app_assert_says(&app, "Yellow centre towards you Green centre on top");
    tap_color(&app, 'R');
    hidden_app_assert_says(&app, "Check each of the six faces");
    assert_int_equal(count_crosses(painting_of(tab)), 0);
    hidden_app_press_in_panel(&app, KEY_PAGE_UP); // to the last face
    hidden_app_tap_text(&app, "Solve this cube");
    hidden_app_assert_says(&app, "is yellow, not red");
    hidden_app_tap_text(&app, "Clear");
    assert_int_equal(partial_cube_missing(&painting_of(tab)->partial), STICKERS_WITHOUT_CENTERS);
    app_destroy(&app);
}

// The face in front must read as the flat one does, after any change of face.
static void the_cube_turns_to_the_face_that_is_entered(void **state) {
    (void)state;
    App app;
    Painting *painting = begin(&app, "3", "");
    type(&app, SCRAMBLED);
    for (int i = 0; i < 2 * FACE_COUNT * FACE_COUNT; i++) {
        const size_t face = (size_t)(i % 2 == 0 ? i / 2 / FACE_COUNT : i / 2 % FACE_COUNT);
        painting_show_face(painting, (Face)face);
        tab_frame(app.tabs.shown);
        app.host.now += 2;
        const Frame frame = tab_frame(app.tabs.shown);
        assert_true(frame.moment.progress == 0);
        assert_memory_equal(cube_look(&frame)->painted + (size_t)FACE_F * AREA,
                            SCRAMBLED + face * AREA, AREA);
    }
    app_destroy(&app);
}

// Undo is the first of the menu's icons, above the start of its first label.
static void tap_undo_in_menu(App *app) {
    hidden_app_tap(app, (vec2s){{PHONE_WIDTH - 3 * GRID, 3 * GRID}});
    const vec2s label = hidden_app_pixel_of_text(app, COMMANDS[COMMAND_COPY_MOVES].label);
    hidden_app_tap(app, (vec2s){{PHONE_WIDTH - 36 * GRID, label.y - 6 * GRID}});
}

static void the_menu_undoes_a_sticker_and_leaves_the_game(void **state) {
    (void)state;
    App app;
    const Painting *painting = begin(&app, "3", "");
    const int missing = partial_cube_missing(&painting->partial);
    type(&app, "RGB");
    tap_undo_in_menu(&app);
    assert_int_equal(partial_cube_missing(&painting->partial), missing - 2);

    hidden_app_press_in_panel(&app, KEY_ESCAPE);
    hidden_app_press_in_panel(&app, 'R');
    hidden_app_press_in_panel(&app, PAINTING_KEY.key);
    tap_undo_in_menu(&app);
    assert_true(painting->is_on);
    assert_int_equal(partial_cube_missing(&painting->partial), missing - 1);
    assert_string_equal(app.tabs.shown->game.committed.moves.data, "R");
    app_destroy(&app);
}

static void the_real_window_takes_all_54_letters_and_enter(void **state) {
    driver_open(*state, NULL);
    driver_press("F7");
    driver_type("yogywrrwwgbrwrwrbwygorgbbryoybyyobrrobgyogogywggobobww\n");
    driver_await_state(ARGS("--from", SCRAMBLED));
    driver_quit(*state);
}

static void enter_leaves_the_mark_while_a_cube_is_typed(void **state) {
    (void)state;
    App app;
    const Painting *painting = begin(&app, "3", "");
    type(&app, "RGOWROWBWYBGRBRRWROGYGYWRBROGOBW");
    hidden_app_press_in_panel(&app, KEY_ENTER);
    hidden_app_assert_says(&app, "Enter the last 16 stickers first");
    assert_int_equal(painting->cursor, 4 * AREA);
    type(&app, "BOGBWYYY");
    assert_true(painting->analysis.is_possible);
    assert_int_equal(painting->cursor, 5 * AREA);
    app_destroy(&app);
}

static void painting_starts_blank_once_the_last_cube_is_solved(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "2", "R", 1280, 800);
    Tab *tab = app.tabs.shown;
    hidden_app_send_key(&app, KEY_F(7), 0);
    painting_copy_cube(tab);
    assert_true(painting_finish(tab));
    hidden_app_send_key(&app, 'N', WITH_CTRL);
    hidden_app_send_key(&app, KEY_F(7), 0);
    assert_partial_cube(&painting_of(tab)->partial, "????????????????????????");
    hidden_app_send_key(&app, KEY_ENTER, 0);
    assert_true(document_is_blank(&tab->game.committed));
    hidden_app_send_key(&app, 'Z', WITH_CTRL);
    assert_partial_cube(&painting_of(tab)->partial, "UFUFRRRRFDFDDBDBLLLLUBUB");
    app_destroy(&app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_finger_enters_five_faces_and_the_last_is_worked_out),
        cmocka_unit_test(a_turned_face_is_put_right_by_one_press),
        cmocka_unit_test(a_wrong_sticker_is_pointed_out_whatever_was_deduced_from_it),
        cmocka_unit_test(several_repairs_are_offered_as_several),
        cmocka_unit_test(slips_without_a_repair_lead_through_the_faces),
        cmocka_unit_test(a_cube_that_cannot_be_solved_is_answered_in_words),
        cmocka_unit_test(a_wrong_key_loses_no_painting),
        cmocka_unit_test(a_given_cube_keeps_the_colors_that_it_was_shown_in),
        cmocka_unit_test(the_cube_turns_to_the_face_that_is_entered),
        cmocka_unit_test(the_menu_undoes_a_sticker_and_leaves_the_game),
        cmocka_unit_test(the_real_window_takes_all_54_letters_and_enter),
        cmocka_unit_test(enter_leaves_the_mark_while_a_cube_is_typed),
        cmocka_unit_test(painting_starts_blank_once_the_last_cube_is_solved),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
