// The files that `cubehex render` writes in each format, as other decoders read them.
#include "base/random.h"
#include "export/image.h"
#include "support/graphics/decoded_frames.h"
#include "support/process.h"
#include "support/test.h"

enum { FIRST_HOLD = 800, LAST_HOLD = 1400 }; // milliseconds

// One wrong sticker is past the first. A board has text, in whatever fonts the system has.
enum { CUBE_TOLERANCE = 3, BOARD_TOLERANCE = 10 };

static void assert_near(Image wanted, Image found, double tolerance) {
    const double distance = image_distance(wanted, found);
    if (distance > tolerance) {
        fail_msg("the pictures are %.2f apart, which is more than %.2f", distance, tolerance);
    }
}

static void assert_same_frames(const DecodedFrames *wanted, const DecodedFrames *found,
                               double tolerance) {
    assert_int_equal(found->width, wanted->width);
    assert_int_equal(found->height, wanted->height);
    assert_int_equal(decoded_frames_count(found), decoded_frames_count(wanted));
    for (size_t i = 0; i < decoded_frames_count(wanted); i++) {
        assert_near(decoded_frames_frame(wanted, i), decoded_frames_frame(found, i), tolerance);
    }
}

static void assert_loops_with_holds(const DecodedFrames *animation) {
    assert_true(animation->loops);
    assert_int_equal(animation->delays.count, decoded_frames_count(animation));
    assert_int_equal(animation->delays.items[0], FIRST_HOLD);
    for (size_t i = 1; i + 1 < animation->delays.count; i++) {
        assert_in_range(animation->delays.items[i], 30, 40);
    }
    assert_in_range(ARRAY_LAST(&animation->delays), LAST_HOLD + 30, LAST_HOLD + 40);
}

// Noise cannot be compressed, so the larger sizes need several chunks.
static void a_png_holds_exactly_its_pixels(void **state) {
    (void)state;
    static const int SIZES[][2] = {{1, 1}, {1, 999}, {181, 181}, {401, 299}, {8192, 9}};
    Random random = {1};
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        const size_t length = (size_t)SIZES[i][0] * (size_t)SIZES[i][1] * sizeof(Color);
        uint8_t *bytes = allocate(length, 1);
        for (size_t at = 0; at < length; at++) {
            bytes[at] = (uint8_t)random_below(&random, UINT8_MAX + 1);
        }
        assert_true(png_save("noise.png", (Image){SIZES[i][0], SIZES[i][1], (Color *)bytes}, NULL));
        DecodedFrames read = decoded_frames_read("noise.png");
        assert_int_equal(read.width, SIZES[i][0]);
        assert_int_equal(read.pixels.length, length);
        assert_memory_equal(read.pixels.data, bytes, length);
        decoded_frames_free(&read);
        free(bytes);
    }
}

// Colour multiplied by alpha would give the light board a dark fringe.
static void a_clear_edge_keeps_its_colour(void **state) {
    (void)state;
    DecodedFrames board =
        decoded_frames_render(ARGS("-p", "trigon", "--view", "plan", "--size", "99"), "edge.png");
    const Image image = decoded_frames_frame(&board, 0);
    assert_int_equal(image.pixels[0].alpha, 0);
    const Color *edge = image.pixels + image.width / 2;
    while (edge->alpha < UINT8_MAX / 4) {
        edge += image.width;
    }
    assert_true(edge->alpha < UINT8_MAX);
    assert_in_range(color_distance(color_opaque(*edge), edge[image.width]), 0, 20);
    decoded_frames_free(&board);
}

static void loops_show_the_numbered_frames(void **state) {
    (void)state;
    const char *const *arguments =
        ARGS("R U", "--size", "97x75", "--caption", "--background", "teal");
    DecodedFrames frames = decoded_frames_render(arguments, "loop%d.png");
    DecodedFrames webp = decoded_frames_render(arguments, "loop.webp");
    DecodedFrames gif = decoded_frames_render(arguments, "loop.gif");
    assert_int_equal(decoded_frames_count(&frames), 19);
    assert_same_frames(&frames, &webp, 0);
    assert_same_frames(&frames, &gif, 1.5);
    assert_loops_with_holds(&webp);
    assert_loops_with_holds(&gif);
    decoded_frames_free(&frames);
    decoded_frames_free(&webp);
    decoded_frames_free(&gif);
}

static void clear_loops_leave_no_trail(void **state) {
    (void)state;
    const char *const *arguments = ARGS("R", "--size", "75x97", "--background", "none");
    DecodedFrames frames = decoded_frames_render(arguments, "clear%d.png");
    DecodedFrames webp = decoded_frames_render(arguments, "clear.webp");
    DecodedFrames gif = decoded_frames_render(arguments, "clear.gif");
    assert_same_frames(&frames, &webp, 0);
    Color *pixels = (Color *)frames.pixels.data;
    for (size_t at = 0; at < frames.pixels.length / sizeof(Color); at++) {
        pixels[at].alpha = pixels[at].alpha > UINT8_MAX / 2 ? UINT8_MAX : 0;
        assert_int_equal(((Color *)gif.pixels.data)[at].alpha, pixels[at].alpha);
    }
    assert_same_frames(&frames, &gif, 1.5);
    decoded_frames_free(&frames);
    decoded_frames_free(&webp);
    decoded_frames_free(&gif);
}

// Nothing changes from frame to frame, so a decoder may see them merged, but not shortened.
static void a_loop_of_one_pixel_keeps_its_length(void **state) {
    (void)state;
    for (const char *const *path = ARGS("dot.gif", "dot.webp"); *path; path++) {
        DecodedFrames animation =
            decoded_frames_render(ARGS("D", "--size", "1", "--view", "plan"), *path);
        int length = 0;
        for (size_t i = 0; i < animation.delays.count; i++) {
            length += animation.delays.items[i];
        }
        assert_int_equal(length, FIRST_HOLD + 300 + LAST_HOLD);
        assert_int_equal(decoded_frames_frame(&animation, 0).pixels[0].alpha, UINT8_MAX);
        decoded_frames_free(&animation);
    }
}

static void assert_still_pixels_stay(const DecodedFrames *frames, const DecodedFrames *gif) {
    const Color *wanted = decoded_frames_frame(frames, 0).pixels;
    const Color *found = decoded_frames_frame(gif, 0).pixels;
    const size_t area = image_area(decoded_frames_frame(frames, 0));
    for (size_t at = area; at < decoded_frames_count(frames) * area; at++) {
        assert_true(!color_equal(wanted[at], wanted[at - area]) ||
                    color_equal(found[at], found[at - area]));
    }
}

// On white, the shadow is all that is light and nearly grey in the lowest fifth.
static void assert_shadow_is_smooth(Image wanted, Image found) {
    const size_t row = (size_t)wanted.width;
    size_t shaded_count = 0;
    for (size_t at = image_area(wanted) * 4 / 5; at < image_area(wanted); at++) {
        const Color color = wanted.pixels[at];
        if (color.blue > 150 && color_distance(color, wanted.pixels[at - row]) <= 3 &&
            color_distance(color, wanted.pixels[at - 1]) <= 3) {
            shaded_count += color.blue < UINT8_MAX;
            assert_in_range(color_distance(color, found.pixels[at]), 0, 2);
        }
    }
    assert_true(shaded_count > 500);
}

static void a_gif_neither_flickers_nor_bands(void **state) {
    (void)state;
    const char *const *arguments =
        ARGS("U", "--size", "320", "--step", "30", "--background", "white");
    DecodedFrames frames = decoded_frames_render(arguments, "calm%d.png");
    DecodedFrames gif = decoded_frames_render(arguments, "calm.gif");
    assert_same_frames(&frames, &gif, 1);
    assert_still_pixels_stay(&frames, &gif);
    assert_shadow_is_smooth(decoded_frames_frame(&frames, 0), decoded_frames_frame(&gif, 0));
    decoded_frames_free(&frames);
    decoded_frames_free(&gif);
}

static void a_video_has_even_sides_its_holds_and_its_index_first(void **state) {
    (void)state;
    enum { FIRST_COUNT = 24, LAST_COUNT = 42 }; // at 30 a second
    DecodedFrames frames = decoded_frames_render(
        ARGS("R", "--size", "161x141", "--background", "white"), "video%d.png");
    DecodedFrames video =
        decoded_frames_render(ARGS("R", "--size", "161x141", "--background", "none"), "video.mp4");
    assert_int_equal(video.width, 162);
    assert_int_equal(video.height, 142);
    assert_int_equal(decoded_frames_count(&video), FIRST_COUNT + 9 + LAST_COUNT);
    for (int i = 0; i < (int)decoded_frames_count(&video); i++) {
        const int step = CLAMP(i + 1 - FIRST_COUNT, 0, 9);
        assert_near(decoded_frames_frame(&frames, (size_t)step),
                    decoded_frames_frame(&video, (size_t)i), 8);
    }
    Buffer file = read_file("video.mp4");
    assert_true(str_find(buffer_str(&file), "moov") < str_find(buffer_str(&file), "mdat"));
    assert_true(str_contains(buffer_str(&file), "avc1"));
    buffer_free(&file);
    decoded_frames_free(&frames);
    decoded_frames_free(&video);
}

static void assert_vectors_match_pixels(double tolerance, const char *const *arguments) {
    const char *words[16] = {"--size", "200x180"};
    for (size_t i = 0; arguments[i]; i++) {
        words[i + 2] = arguments[i];
    }
    DecodedFrames pixels = decoded_frames_render(words, "same.png");
    DecodedFrames vectors = decoded_frames_render(words, "same.svg");
    assert_same_frames(&pixels, &vectors, tolerance);
    decoded_frames_free(&pixels);
    decoded_frames_free(&vectors);
}

static void a_cubes_svg_looks_like_its_png(void **state) {
    (void)state;
    assert_vectors_match_pixels(CUBE_TOLERANCE,
                                ARGS("R U F", "--mask", "f2l", "--background", "navy"));
    assert_vectors_match_pixels(CUBE_TOLERANCE,
                                ARGS("R M", "--at", "1.5", "--hints", "--back-view"));
    assert_vectors_match_pixels(CUBE_TOLERANCE, ARGS("R U", "--view", "plan", "--arrows", "auto"));
    assert_vectors_match_pixels(CUBE_TOLERANCE,
                                ARGS("R U", "--view", "net", "-p", "4", "--supercube"));
    assert_vectors_match_pixels(CUBE_TOLERANCE, ARGS("R", "--camera", "0,0", "--at", "0.5"));
    assert_vectors_match_pixels(CUBE_TOLERANCE, ARGS("R", "--camera", "0,90"));
}

static void another_twisty_puzzles_svg_looks_like_its_png(void **state) {
    (void)state;
    for (const char *const *puzzle = ARGS("pyraminx", "skewb", "megaminx", "fto", "kilominx");
         *puzzle; puzzle++) {
        assert_vectors_match_pixels(CUBE_TOLERANCE, ARGS("-p", *puzzle, "U R", "--at", "1.5"));
    }
    assert_vectors_match_pixels(CUBE_TOLERANCE, ARGS("-p", "master-pyraminx", "R Uw", "--back-view",
                                                     "--background", "navy"));
}

static void a_boards_svg_looks_like_its_png(void **state) {
    (void)state;
    assert_vectors_match_pixels(BOARD_TOLERANCE,
                                ARGS("-p", "trigon", "--tiers", "4", "--mark", "2:3"));
    assert_vectors_match_pixels(BOARD_TOLERANCE, ARGS("-p", "checkers", "--players", "6"));
    assert_vectors_match_pixels(BOARD_TOLERANCE, ARGS("-p", "hex2048", "--view", "plan"));
}

static void a_plan_is_small_and_needs_no_opengl(void **state) {
    (void)state;
    Outcome outcome = run_program(ARGS("env", "MESA_GL_VERSION_OVERRIDE=2.1", CUBEHEX_PROGRAM,
                                       "render", "--case", "R U R' U' R' F R2 U' R' U' R U R' F' U",
                                       "--view", "plan", "--arrows", "auto", "-o", "plan.svg"),
                                  NULL);
    assert_int_equal(outcome.status, STATUS_OK);
    outcome_free(&outcome);
    Buffer file = read_file("plan.svg");
    assert_in_range(file.length, 1000, 6000);
    assert_false(str_contains(buffer_str(&file), "<image"));
    buffer_free(&file);
}

static void a_caption_stays_text(void **state) {
    (void)state;
    DecodedFrames picture =
        decoded_frames_render(ARGS("R // <b>&\"\1]]>", "--caption"), "caption.svg");
    Buffer file = read_file("caption.svg");
    assert_contains(file.data, "&lt;b&gt;&amp;&quot;");
    assert_false(str_contains(buffer_str(&file), "<b>"));
    buffer_free(&file);
    decoded_frames_free(&picture);
}

static Buffer caption_of(int turn_count, const char *size) {
    Buffer moves = {0};
    for (int i = 0; i < turn_count; i++) {
        buffer_add(&moves, str("R U' "));
    }
    buffer_add(&moves, str("B2"));
    assert_text(
        cubehex_output(ARGS("render", moves.data, "--caption", "--size", size, "-o", "long.svg")),
        "");
    buffer_free(&moves);
    return read_file("long.svg");
}

static void a_long_caption_shrinks_and_then_marks_its_cut(void **state) {
    (void)state;
    Buffer whole = caption_of(50, "512");
    assert_contains(whole.data, "B2<");
    assert_false(str_contains(buffer_str(&whole), "…"));
    Buffer cut = caption_of(50, "100");
    assert_contains(cut.data, "…");
    assert_contains(cut.data, "font-size=\"180\""); // in twentieths of a pixel
    buffer_free(&whole);
    buffer_free(&cut);
}

// At this width a band has 1,024 rows, counted from the bottom.
static void a_picture_drawn_in_bands_has_no_seam(void **state) {
    (void)state;
    enum { WIDTH = 4096, HEIGHT = 1501, SEAM = HEIGHT - 1024, STRIP = 8 };
    const char *const *arguments = ARGS("R", "--view=net", "--caption", "--size=4096x1501");
    DecodedFrames pixels = decoded_frames_render(arguments, "bands.png");
    DecodedFrames vectors = decoded_frames_render(arguments, "bands.svg");
    assert_same_frames(&pixels, &vectors, CUBE_TOLERANCE);
    const ptrdiff_t start = (ptrdiff_t)(SEAM - STRIP / 2) * WIDTH;
    assert_near((Image){WIDTH, STRIP, decoded_frames_frame(&pixels, 0).pixels + start},
                (Image){WIDTH, STRIP, decoded_frames_frame(&vectors, 0).pixels + start},
                CUBE_TOLERANCE);
    decoded_frames_free(&pixels);
    decoded_frames_free(&vectors);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_png_holds_exactly_its_pixels),
        cmocka_unit_test(a_clear_edge_keeps_its_colour),
        cmocka_unit_test(loops_show_the_numbered_frames),
        cmocka_unit_test(clear_loops_leave_no_trail),
        cmocka_unit_test(a_loop_of_one_pixel_keeps_its_length),
        cmocka_unit_test(a_gif_neither_flickers_nor_bands),
        cmocka_unit_test(a_video_has_even_sides_its_holds_and_its_index_first),
        cmocka_unit_test(a_cubes_svg_looks_like_its_png),
        cmocka_unit_test(another_twisty_puzzles_svg_looks_like_its_png),
        cmocka_unit_test(a_boards_svg_looks_like_its_png),
        cmocka_unit_test(a_plan_is_small_and_needs_no_opengl),
        cmocka_unit_test(a_long_caption_shrinks_and_then_marks_its_cut),
        cmocka_unit_test(a_caption_stays_text),
        cmocka_unit_test(a_picture_drawn_in_bands_has_no_seam),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
