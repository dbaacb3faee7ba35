// Compares what `cubehex render` draws with the pictures in tests/data/pictures.
//
// After a change that is meant to be seen, draw them again, and look at them before committing:
//
//     build/tests/render_reference --update
#include <stdio.h>
#include <string.h>

#include "support/graphics/decoded_frames.h"
#include "support/process.h"
#include "support/test.h"

// Drivers round differently, and may disagree by more at a few pixels on edges. Against these
// pictures from Mesa 22.3's llvmpipe, Mesa 26.2's has no pixel off, and softpipe has up to 0.6%.
enum { MAX_DISTANCE = 6, MAX_PERCENT_OFF = 1 };

static const char TRIGON_GAME[] = TEST_DATA "/trigon/game1.blksgf";
static const char HEX2048_GAME[] = TEST_DATA "/saved-v1/hex2048-slide.cubehex";

static bool is_updating;

static size_t count_pixels_off(Image a, Image b) {
    assert_int_equal(a.width, b.width);
    assert_int_equal(a.height, b.height);
    size_t count = 0;
    for (size_t i = 0; i < image_area(a); i++) {
        count += color_distance(a.pixels[i], b.pixels[i]) > MAX_DISTANCE;
    }
    return count;
}

static void assert_draws(const char *name, const char *const *arguments) {
    Buffer path = {0};
    buffer_printf(&path, "%s/pictures/%s", TEST_DATA, name);
    DecodedFrames drawn = decoded_frames_render(arguments, is_updating ? path.data : name);
    DecodedFrames reference = decoded_frames_read(path.data);
    const Image image = decoded_frames_frame(&drawn, 0);
    const size_t off = count_pixels_off(image, decoded_frames_frame(&reference, 0));
    const size_t allowed = image_area(image) * MAX_PERCENT_OFF / 100;
    decoded_frames_free(&drawn);
    decoded_frames_free(&reference);
    buffer_free(&path);
    if (off > allowed) {
        fail_msg("%s differs in %zu pixels, where %zu may", name, off, allowed);
    }
}

static void a_cube_at_rest_matches(void **state) {
    (void)state;
    assert_draws("cube.png", ARGS("--size", "256", "R U F' D2 L"));
}

static void a_cube_in_mid_turn_matches(void **state) {
    (void)state;
    assert_draws("cube-turning.png", ARGS("--size", "256", "--at", "1.4", "R U"));
}

static void the_other_twisty_puzzles_match_at_rest_and_in_mid_turn(void **state) {
    (void)state;
    for (const char *const *puzzle = ARGS("pyraminx", "skewb", "megaminx", "fto"); *puzzle;
         puzzle++) {
        char name[32];
        snprintf(name, sizeof name, "%s.png", *puzzle);
        assert_draws(name, ARGS("--size", "192", "-p", *puzzle, "R U L' B"));
        snprintf(name, sizeof name, "%s-turning.png", *puzzle);
        assert_draws(name, ARGS("--size", "192", "-p", *puzzle, "--at", "1.4", "U R"));
    }
}

static void trigon_matches(void **state) {
    (void)state;
    assert_draws("trigon.png", ARGS("--size", "320x256", "-f", TRIGON_GAME, "--at", "24"));
}

static void checkers_matches(void **state) {
    (void)state;
    assert_draws("checkers.png", ARGS("--size", "256", "-p", "checkers", "--players", "6", "4-17"));
}

static void the_nets_of_other_twisty_puzzles_match(void **state) {
    (void)state;
    assert_draws("pyraminx-net.png",
                 ARGS("--size", "256", "-p", "pyraminx", "--view", "net", "R U' b"));
    assert_draws("megaminx-net.png",
                 ARGS("--size", "384x192", "-p", "megaminx", "--view", "net", "R++ D-- U"));
    assert_draws("fto-net.png",
                 ARGS("--size", "384x192", "-p", "fto", "--view", "net", "--mask", "l3t", "R"));
}

static void the_plans_of_other_twisty_puzzles_match(void **state) {
    (void)state;
    assert_draws("pyraminx-plan.png", ARGS("--size", "192", "-p", "pyraminx", "--view", "plan",
                                           "--arrows", "auto", "--case", "R U R' U R U R'"));
    assert_draws("skewb-plan.png", ARGS("--size", "192", "-p", "skewb", "--view", "plan", "R U"));
    assert_draws("megaminx-plan.png",
                 ARGS("--size", "192", "-p", "megaminx", "--view", "plan", "--at", "1.4", "R U"));
}

static void hex2048_matches(void **state) {
    (void)state;
    assert_draws("hex2048.png", ARGS("--size", "256", "-f", HEX2048_GAME));
}

// The top eighth of the picture has two corners of the dark board, and no tile.
static void the_corners_of_a_small_board_have_no_white_speck(void **state) {
    enum { BRIGHTEST = 128 };
    (void)state;
    DecodedFrames drawn =
        decoded_frames_render(ARGS("--size", "400", "-p", "hex2048", "--rings", "1", "--view",
                                   "plan", "--background", "black"),
                              "corners.png");
    const Image image = decoded_frames_frame(&drawn, 0);
    for (size_t i = 0; i < image_area(image) / 8; i++) {
        assert_in_range(image.pixels[i].red, 0, BRIGHTEST);
    }
    decoded_frames_free(&drawn);
}

int main(int argc, char **argv) {
    is_updating = argc == 2 && strcmp(argv[1], "--update") == 0;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cube_at_rest_matches),
        cmocka_unit_test(a_cube_in_mid_turn_matches),
        cmocka_unit_test(the_other_twisty_puzzles_match_at_rest_and_in_mid_turn),
        cmocka_unit_test(trigon_matches),
        cmocka_unit_test(checkers_matches),
        cmocka_unit_test(the_nets_of_other_twisty_puzzles_match),
        cmocka_unit_test(the_plans_of_other_twisty_puzzles_match),
        cmocka_unit_test(hex2048_matches),
        cmocka_unit_test(the_corners_of_a_small_board_have_no_white_speck),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
