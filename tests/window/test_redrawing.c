// The window's loop sleeps when nothing moves, and draws only what has changed. It must still show
// what drawing everything would.
#include <glad/gl.h>

#include "base/random.h"
#include "support/graphics/decoded_frames.h"
#include "support/graphics/driver.h"
#include "support/graphics/hidden_app.h"
#include "support/test.h"

enum { WIDTH = 720, HEIGHT = 520, STEPS = 4, POINTINGS = 6 };

// Where a clip cuts a triangle, a driver may round a pixel's colour the other way.
enum { MAX_DISTANCE = 2 };

static Color *read_frame(const WindowTarget *target) {
    Color *pixels = allocate((size_t)target->width * (size_t)target->height, sizeof *pixels);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, target->framebuffer);
    glReadPixels(0, 0, target->width, target->height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    return pixels;
}

// Returns the share of the frame that was drawn.
static float draw_and_compare(App *app) {
    app_draw(app);
    const Scene *const scenes[] = {&app->host.viewport.scene, &app->host.ui.scene};
    WindowTarget fresh = {0};
    window_target_draw(&fresh, app->renderer,
                       &(SceneStack){WIDTH, HEIGHT, host_viewport_color(&app->host), scenes, 2});
    Color *kept = read_frame(&app->target);
    Color *whole = read_frame(&fresh);
    int worst = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        worst = MAX(worst, color_distance(kept[i], whole[i]));
    }
    free(kept);
    free(whole);
    window_target_free(&fresh);
    assert_in_range(worst, 0, MAX_DISTANCE);
    float drawn = 0;
    for (size_t i = 0; i < app->target.changes.areas.count; i++) {
        const Rect area = app->target.changes.areas.items[i];
        drawn += area.width * area.height / (WIDTH * HEIGHT);
    }
    return drawn;
}

static void a_partly_drawn_frame_equals_a_whole_one(void **state) {
    (void)state;
    static const char *const GAMES[][2] = {
        {"3", "R U"},         {"20", "R 3-5Uw"},
        {"megaminx", "R U"},  {"trigon", "r12,r13,s13,r14,s14,r15"},
        {"checkers", "4-17"}, {"hex2048", "1-7"}};
    Random random = {1};
    for (size_t i = 0; i < COUNT_OF(GAMES); i++) {
        App app;
        hidden_app_create(&app, GAMES[i][0], GAMES[i][1], WIDTH, HEIGHT);
        Game *game = &app.tabs.shown->game;
        assert_true(draw_and_compare(&app) >= 1);
        assert_true(draw_and_compare(&app) == 0);
        for (int step = 1; step <= STEPS; step++) {
            playback_jump(&game->playback,
                          (double)game->timeline.moves.count - 1 + (double)step / STEPS);
            const float drawn = draw_and_compare(&app);
            assert_true(step == 1 || step == STEPS || (drawn > 0 && drawn < 0.5F));
        }
        for (int k = 0; k < POINTINGS; k++) {
            const vec2s pixel = {
                {(float)random_below(&random, WIDTH), (float)random_below(&random, HEIGHT)}};
            hidden_app_send_pointer(&app, EVENT_MOVE, pixel);
            draw_and_compare(&app);
        }
        // The help, the other theme, and the plan view.
        static const Key KEYS[] = {KEY_F1, KEY_ESCAPE, KEY_F1 + 7, KEY_F1 + 2};
        for (size_t k = 0; k < COUNT_OF(KEYS); k++) {
            hidden_app_send_key(&app, KEYS[k], 0);
            assert_true(draw_and_compare(&app) > 0);
        }
        app_destroy(&app);
    }
}

static void steps_play_a_move_by_the_callers_clock_and_then_sleep(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "3", "", DRIVER_WIDTH, DRIVER_HEIGHT);
    const Playback *playback = &app.tabs.shown->game.playback;
    double now = app.host.now;
    hidden_app_send_key(&app, 'R', 0);
    now += 0.1;
    double due = app_step(&app, now);
    assert_true(due <= now + 0.01);
    assert_float_equal(playback->time, 4.0 / 9, 1e-6); // one step at once, and three in 0.1 s
    for (int i = 0; i < 100 && isfinite(due); i++) {
        now += 0.1;
        due = app_step(&app, now);
    }
    assert_float_equal(playback->time, 1, 0);
    assert_true(isinf(due));
    app_destroy(&app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_partly_drawn_frame_equals_a_whole_one),
        cmocka_unit_test(steps_play_a_move_by_the_callers_clock_and_then_sleep),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
