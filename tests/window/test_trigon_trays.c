// Trigon's trays, and the piece that is taken from them.
#include "puzzles/trigon/panel/piece_aim.h"
#include "puzzles/trigon/panel/tray_places.h"
#include "puzzles/trigon/view/view.h"
#include "support/graphics/driver.h"
#include "support/graphics/trigon_app.h"
#include "support/test.h"

enum { BLUE = 1, YELLOW, RED, GREEN };

static Tab *open_game(App *app, const char *moves) {
    hidden_app_create(app, "trigon", moves, DRIVER_WIDTH, DRIVER_HEIGHT);
    return app->tabs.shown;
}

static void assert_slots_are_free(const App *app, const TraySlots *slots, float least_side) {
    if (slots->side < least_side) {
        fail_msg("a side of %.1f in a window %d wide", (double)slots->side, app->metrics.width);
    }
    for (int piece = 0; piece < PIECE_COUNT; piece++) {
        const Rect slot = slots->rects[piece];
        for (int corner = 0; corner < 4; corner++) {
            const vec2s point = {
                {slot.x + (corner & 1 ? slot.width : 0), slot.y + (corner & 2 ? slot.height : 0)}};
            assert_true(rect_contains(app->host.viewport.rect, point));
            assert_null(scene_pick(&app->host.viewport.scene, point));
        }
        for (int other = 0; other < piece; other++) {
            const Rect shared = rect_intersect(slot, slots->rects[other]);
            assert_true(shared.width < 0.1F || shared.height < 0.1F);
        }
    }
}

static void every_piece_has_a_slot_beside_the_board(void **state) {
    (void)state;
    static const struct {
        int width, height;
        float least_side;
    } SIZES[] = {{780, 560, 9}, {800, 600, 10}, {1280, 800, 17}, {950, 1000, 11}, {1900, 600, 17}};
    for (size_t i = 0; i < 2 * COUNT_OF(SIZES); i++) {
        App app;
        hidden_app_create(&app, "trigon", "", SIZES[i / 2].width, SIZES[i / 2].height);
        const ViewKind kind = app.tabs.shown->view.kind = i % 2 ? VIEW_PLAN : VIEW_SOLID;
        hidden_app_layout(&app);
        const TrayPlaces places =
            tray_places_fit(app.host.viewport.rect, DEFAULT_TIERS, kind, false);
        for (int color = 1; color <= MAX_COLORS; color++) {
            assert_int_equal(trigon_app_pieces(&app, color).count, PIECE_COUNT);
            const TraySlots slots = tray_place_slots(&places.corners[color - 1]);
            assert_slots_are_free(&app, &slots, SIZES[i / 2].least_side);
        }
        app_destroy(&app);
    }
}

static void pieces_keep_their_places_and_wait_for_the_board(void **state) {
    (void)state;
    App app;
    Tab *tab = open_game(&app, "");
    const TrayPieces before = trigon_app_pieces(&app, BLUE);
    trigon_app_drag(&app, before.pixels[0], trigon_app_pixel_of_cell(&app, "r15"));
    assert_move_text(app.tabs.shown, "r15");
    assert_true(playback_is_moving(&tab->game.playback));
    assert_true(hidden_app_has_text(&app, "Blue's turn"));
    assert_false(hidden_app_has_text(&app, "21 left"));
    trigon_app_step(&app);
    assert_true(hidden_app_has_text(&app, "21 left"));
    const TrayPieces after = trigon_app_pieces(&app, BLUE);
    assert_int_equal(after.count, PIECE_COUNT - 1);
    assert_memory_equal(after.pixels, before.pixels + 1, (PIECE_COUNT - 1) * sizeof(vec2s));

    // While a game is replayed, a tray has the pieces that have not yet come onto the board.
    playback_jump(&tab->game.playback, 0);
    playback_play(&tab->game.playback, &tab->game.timeline);
    hidden_app_layout(&app);
    assert_int_equal(trigon_app_pieces(&app, BLUE).count, PIECE_COUNT);
    app_destroy(&app);
}

static void only_the_movers_pieces_can_be_picked(void **state) {
    (void)state;
    App app;
    const Tab *tab = open_game(&app, "");
    hidden_app_click_at(&app, trigon_app_pieces(&app, RED).pixels[3]);
    assert_false(held_piece_of(tab)->is_holding);
    assert_string_equal(app.host.status.text.data, "This piece is Red's, and it is Blue's turn.");
    app_destroy(&app);
}

// The way from j7 to the buttons passes z7, where the piece fits too.
static void a_piece_stays_on_its_fit_on_the_way_to_a_button(void **state) {
    (void)state;
    App app;
    Tab *tab = open_game(&app, "");
    hidden_app_click_at(&app, trigon_app_pieces(&app, BLUE).pixels[0]);
    const Placement picked = held_piece_of(tab)->ghost.placement;
    trigon_app_glide(&app, hidden_app_pixel_of_text(&app, "Place"));
    assert_true(placement_equal(held_piece_of(tab)->ghost.placement, picked));

    trigon_app_glide(&app, trigon_app_pixel_of_cell(&app, "j7"));
    assert_true(held_piece_fits(tab));
    trigon_app_step(&app);
    trigon_app_glide(&app, trigon_app_pixel_of_cell(&app, "r9"));
    trigon_app_step(&app); // a rest where it does not fit
    trigon_app_glide(&app, trigon_app_pixel_of_cell(&app, "z7"));
    trigon_app_glide(&app, hidden_app_pixel_of_text(&app, "Place"));
    hidden_app_click(&app, "Place");
    assert_move_text(app.tabs.shown, "j7");
    app_destroy(&app);
}

static void a_piece_that_next_fit_has_moved_does_not_follow_the_mouse(void **state) {
    (void)state;
    App app;
    Tab *tab = open_game(&app, "");
    hidden_app_click_at(&app, trigon_app_pieces(&app, BLUE).pixels[PIECE_COUNT - 1]);
    hidden_app_click(&app, "Next fit");
    const Placement found = held_piece_of(tab)->ghost.placement;
    trigon_app_glide(&app, trigon_app_pixel_of_cell(&app, "r10"));
    assert_true(placement_equal(held_piece_of(tab)->ghost.placement, found));
    hidden_app_click_at(&app, trigon_app_pixel_of_held(&app));
    assert_int_equal(tab->game.timeline.moves.count, 1);
    assert_true(placement_equal(trigon_current(tab)->last.placement, found));
    app_destroy(&app);
}

static void a_hint_stays_while_the_mouse_comes_to_it(void **state) {
    (void)state;
    App app;
    Tab *tab = open_game(&app, "r15 r4 j7 z7");
    hidden_app_click(&app, "Hint");
    trigon_app_step(&app);
    assert_true(tab_frame(tab).overlay.has_suggestion);
    const TrigonMove hint = trigon_decode(tab_frame(tab).overlay.suggestion);
    Buffer name = {0};
    grid_write_name(placement_cell(hint.placement, 0), &name);
    const vec2s pixel = trigon_app_pixel_of_cell(&app, name.data);
    buffer_free(&name);
    trigon_app_glide(&app, pixel);
    assert_true(tab_frame(tab).overlay.has_suggestion);
    hidden_app_click_at(&app, pixel);
    hidden_app_click_at(&app, trigon_app_pixel_of_held(&app));
    assert_true(placement_equal(trigon_current(tab)->last.placement, hint.placement));
    app_destroy(&app);
}

static void enter_places_the_held_piece_and_not_the_hint(void **state) {
    (void)state;
    App app;
    Tab *tab = open_game(&app, "r15 r4 j7 z7");
    hidden_app_click(&app, "Hint");
    trigon_app_step(&app);
    hidden_app_click_at(&app, trigon_app_pieces(&app, BLUE).pixels[0]);
    const Placement held = held_piece_of(tab)->ghost.placement;
    hidden_app_send_key(&app, KEY_ENTER, 0);
    assert_true(placement_equal(trigon_current(tab)->last.placement, held));
    app_destroy(&app);
}

static void a_click_on_a_corner_finds_a_piece_for_it(void **state) {
    (void)state;
    App app;
    Tab *tab = open_game(&app, "");
    hidden_app_click_at(&app, trigon_app_pixel_of_cell(&app, "r10"));
    assert_false(held_piece_of(tab)->is_holding);
    hidden_app_click_at(&app, trigon_app_pixel_of_cell(&app, "r4"));
    const Placement placement = held_piece_of(tab)->ghost.placement;
    assert_true(held_piece_fits(tab) && placement_covers(placement, (GridPos){3, 17}));
    assert_int_equal(placement_piece(placement)->size, LARGEST_PIECE);
    assert_contains(app.host.status.text.data, "this corner");
    app_destroy(&app);
}

// Where the held piece's cells are on the screen, from its middle, summed so that any change of
// form shows. It is the same on a turned board only if the piece looks the same there.
static vec2s screen_form(App *app) {
    const Placement placement = held_piece_of(app->tabs.shown)->ghost.placement;
    const Camera *camera = &app->host.viewport.scene.camera;
    vec2s sum = glms_vec2_zero();
    for (int i = 0; i < placement_piece(placement)->size; i++) {
        const vec2s offset = piece_cell_offset(placement.orientation, i);
        const vec3s seen = camera_to_view(camera, (vec3s){{offset.x, 0, -offset.y}});
        sum = glms_vec2_muladds((vec2s){{seen.x, seen.y}}, expf(seen.x + 2 * seen.y), sum);
    }
    return sum;
}

enum { TURNING_STEPS = 4 };

static void turn_and_move_by_keys(App *app, vec2s forms[TURNING_STEPS]) {
    hidden_app_click_at(app, trigon_app_pieces(app, YELLOW).pixels[PIECE_COUNT - 5]);
    for (int step = 0; step < TURNING_STEPS; step++) {
        forms[step] = screen_form(app);
        hidden_app_type(app, (char[]){"./,."[step], '\0'});
    }
    trigon_app_glide(app, rect_center(app->host.viewport.rect));
    const vec2s start = trigon_app_pixel_of_held(app);
    assert_true(glms_vec2_distance(start, rect_center(app->host.viewport.rect)) < 25);
    hidden_app_press_in_panel(app, KEY_RIGHT);
    const vec2s right = trigon_app_pixel_of_held(app);
    assert_true(right.x > start.x + 20 && fabsf(right.y - start.y) < 1);
    hidden_app_press_in_panel(app, KEY_UP);
    assert_true(trigon_app_pixel_of_held(app).y < right.y - 15);
}

static void keys_and_picking_go_by_the_screen_on_a_turned_board(void **state) {
    (void)state;
    vec2s forms[3][TURNING_STEPS];
    for (int i = 0; i < 3; i++) {
        App app;
        Tab *tab = open_game(&app, "r15");
        tab->view.kind = i == 2 ? VIEW_SOLID : VIEW_PLAN;
        tab->view.has_angle = i == 2;
        tab->view.angle = (Angle){60, 90};
        if (i == 1) {
            seats_set(tab, 0, LOWEST_LEVEL, str(""));
        }
        hidden_app_layout(&app);
        const float middle = rect_center(app.host.viewport.rect).y;
        assert_int_equal(trigon_app_pieces(&app, YELLOW).pixels[PIECE_COUNT - 1].y > middle,
                         i == 1);
        assert_int_equal(trigon_app_pixel_of_cell(&app, "r15").y > middle, i == 1);
        turn_and_move_by_keys(&app, forms[i]);
        for (int step = 0; step < TURNING_STEPS; step++) {
            assert_true(glms_vec2_distance(forms[i][step], forms[0][step]) < 0.01F);
        }
        app_destroy(&app);
    }
}

static void a_phone_shows_another_tray_at_a_tap(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "trigon", "r15 r4,r5 j7,k7,l7", 390, 800);
    const Rect all = app.host.ui.bounds;
    assert_int_equal(trigon_app_pieces_in(&app, GREEN, all).count, PIECE_COUNT);
    assert_int_equal(trigon_app_pieces_in(&app, RED, all).count, 0);
    hidden_app_tap_text(&app, "3");
    assert_int_equal(trigon_app_pieces_in(&app, RED, all).count, PIECE_COUNT - 1);
    assert_int_equal(trigon_app_pieces_in(&app, GREEN, all).count, 0);
    app_destroy(&app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_piece_has_a_slot_beside_the_board),
        cmocka_unit_test(pieces_keep_their_places_and_wait_for_the_board),
        cmocka_unit_test(only_the_movers_pieces_can_be_picked),
        cmocka_unit_test(a_piece_stays_on_its_fit_on_the_way_to_a_button),
        cmocka_unit_test(a_piece_that_next_fit_has_moved_does_not_follow_the_mouse),
        cmocka_unit_test(a_hint_stays_while_the_mouse_comes_to_it),
        cmocka_unit_test(enter_places_the_held_piece_and_not_the_hint),
        cmocka_unit_test(a_click_on_a_corner_finds_a_piece_for_it),
        cmocka_unit_test(keys_and_picking_go_by_the_screen_on_a_turned_board),
        cmocka_unit_test(a_phone_shows_another_tray_at_a_tap),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
