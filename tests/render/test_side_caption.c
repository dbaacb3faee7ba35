// The caption of a wide picture, read from its scene.
#include "puzzles/list.h"
#include "scene/played_line.h"
#include "support/graphics/render_fixture.h"
#include "support/test.h"

enum { STEP_COUNT = 45 };

static const Rect WIDE = {0, 0, 1280, 720};

static void build(RenderFixture *fixture, size_t index, Rect picture) {
    Frame frame = frame_at(fixture->frame.puzzle, &fixture->timeline, index, 0);
    frame.view.has_caption = true;
    frame_build(&frame, picture, &fixture->scene);
}

static Str text_of(const Scene *scene, const Shape *shape) {
    return str_span(buffer_str(&scene->text), shape->label.text);
}

static const Shape *find_label(const Scene *scene, const char *part) {
    for (size_t i = 0; i < scene->shapes.count; i++) {
        const Shape *shape = &scene->shapes.items[i];
        if (shape->kind == SHAPE_LABEL && str_contains(text_of(scene, shape), part)) {
            return shape;
        }
    }
    return NULL;
}

static Shape label_with(const Scene *scene, const char *part) {
    const Shape *shape = find_label(scene, part);
    assert_non_null(shape);
    return shape ? *shape : (Shape){0};
}

// By the real fonts' widths, every label lies in the picture and clear of the puzzle.
static void assert_labels_fit(const Scene *scene, Fonts *fonts, Rect picture) {
    for (size_t i = 0; i < scene->shapes.count; i++) {
        const Shape *shape = &scene->shapes.items[i];
        if (shape->kind == SHAPE_LABEL) {
            const vec3s start = shape->pose.origin;
            const float size = shape->label.size;
            const float width = size * fonts_width(fonts, shape->label.face, text_of(scene, shape));
            assert_true(start.x >= scene->camera.viewport.width &&
                        start.x + width <= picture.width);
            assert_true(start.y >= size / 2 && start.y + size / 2 <= picture.height);
        }
    }
}

static void it_stands_beside_a_wide_picture_with_comments_unlike_moves(void **state) {
    RenderFixture *fixture = *state;
    render_fixture_load(fixture, "3x3", "R U // cross\nF2 /* pair */\nD' # last");
    build(fixture, 0, WIDE);
    const Scene *scene = &fixture->scene;
    const Shape moves = label_with(scene, "R U");
    assert_true(moves.pose.origin.x > WIDE.width / 2);
    assert_true(label_with(scene, "F2").pose.origin.x == moves.pose.origin.x);
    static const char *const COMMENTS[] = {"cross", "pair", "last"};
    for (size_t i = 0; i < COUNT_OF(COMMENTS); i++) {
        const Shape comment = label_with(scene, COMMENTS[i]);
        assert_true(str_is(text_of(scene, &comment), COMMENTS[i]));
        assert_true(comment.label.face != moves.label.face);
        assert_false(color_equal(comment.color, moves.color));
    }
    build(fixture, 0, FIXTURE_VIEWPORT);
    assert_true(label_with(scene, "R U").pose.origin.y > scene->camera.viewport.height);
    assert_false(color_equal(label_with(scene, "// cross").color, moves.color));
}

static void a_lesson_shows_the_whole_of_its_current_step(void **state) {
    static const Rect PICTURES[] = {{0, 0, 1280, 720}, {0, 0, 480, 320}, {0, 0, 2560, 720}};
    RenderFixture *fixture = *state;
    Buffer text = {0};
    for (int step = 0; step < STEP_COUNT; step++) {
        buffer_printf(&text,
                      "R // Title%d.: From%d. The white-orange edge is on top, at the front, with "
                      "white facing you. A half turn would put it in flipped. WWWW MMMM WWWW MMMM "
                      "WWWW MMMM WWWW. Then turn the top until the edge is on the right. To%d.\n",
                      step, step, step);
    }
    render_fixture_load(fixture, "3x3", text.data);
    Fonts *fonts = fonts_create();
    for (size_t i = 0; i < STEP_COUNT * COUNT_OF(PICTURES); i++) {
        static const char *const WORDS[] = {"Title", "From", "To"};
        const size_t step = i % STEP_COUNT;
        build(fixture, step + 1, PICTURES[i / STEP_COUNT]);
        assert_labels_fit(&fixture->scene, fonts, PICTURES[i / STEP_COUNT]);
        for (size_t word = 0; word < COUNT_OF(WORDS); word++) {
            buffer_resize(&text, 0);
            buffer_printf(&text, "%s%zu.", WORDS[word], step);
            assert_non_null(find_label(&fixture->scene, text.data));
            buffer_resize(&text, 0);
            buffer_printf(&text, "%s%zu.", WORDS[word], step > 0 ? step - 1 : 1);
            assert_int_equal(find_label(&fixture->scene, text.data) != NULL, word == 0);
        }
    }
    fonts_destroy(fonts);
    buffer_free(&text);
}

static void one_long_line_follows_its_current_move(void **state) {
    RenderFixture *fixture = *state;
    Buffer text = {0};
    for (int i = 0; i < 600; i++) {
        buffer_add(&text, str(i == 300 ? "B2 " : "R "));
    }
    buffer_add(&text, str("// and a comment that is far away from that move"));
    render_fixture_load(fixture, "3x3", text.data);
    build(fixture, 301, WIDE);
    const Shape current = label_with(&fixture->scene, "B2");
    assert_true(str_is(text_of(&fixture->scene, &current), "B2"));
    build(fixture, 1, WIDE);
    assert_null(find_label(&fixture->scene, "B2"));
    assert_non_null(find_label(&fixture->scene, "…"));
    buffer_free(&text);
}

static void assert_board_caption(const char *moves, uint32_t variation, const char *line,
                                 const char *second_move) {
    Options options = {0};
    const Rules *rules = rules_find(&PUZZLES, str("checkers"), &options, NULL);
    assert_true(options_resolve(rules, &options, NULL));
    Document document = document_create(rules, &options);
    buffer_set(&document.moves, str(moves));
    document.variation = variation;
    Timeline timeline = {0};
    assert_true(timeline_load(&timeline, &document, NULL));
    const Frame frame = frame_at(puzzle_view_of(rules), &timeline, 2, 0);
    Buffer text = {0};
    Span current = {0};
    assert_int_equal(caption_write_played_line(&frame, &text, &current), line[0] != 0);
    assert_true(str_equal(str_span(buffer_str(&text), current), str(second_move)));
    assert_string_equal(buffer_str(&text).data, line);
    buffer_free(&text);
    timeline_free(&timeline);
    document_free(&document);
}

static void a_board_shows_only_the_line_that_is_played(void **state) {
    (void)state;
    static const char TREE[] =
        "4-17! // bold (very)\n116-103 (115-102?! // aside\n5-18) // after\n3-16 // end";
    assert_board_caption(TREE, 0, "4-17! // bold (very)\n116-103 // after\n3-16 // end\n",
                         "116-103");
    assert_board_caption(TREE, 1, "4-17! // bold (very)\n115-102?! // aside\n5-18 ", "115-102");
    assert_board_caption("4-17 // no (variation)\n116-103", 0, "", "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_stands_beside_a_wide_picture_with_comments_unlike_moves),
        cmocka_unit_test(a_lesson_shows_the_whole_of_its_current_step),
        cmocka_unit_test(one_long_line_follows_its_current_move),
        cmocka_unit_test(a_board_shows_only_the_line_that_is_played),
    };
    return cmocka_run_group_tests(tests, render_fixture_setup, render_fixture_teardown);
}
