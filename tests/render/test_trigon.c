#include "boards/trigon/position.h"
#include "scene/trigon.h"
#include "support/graphics/studio.h"
#include "support/test.h"

static int area_of(Studio *studio, Hue hue) {
    return image_patch(studio_shoot(studio), hue, STUDIO_VIEWPORT).area;
}

static void pieces_lie_on_their_cells_and_can_be_picked(void **state) {
    static const Hue HUES[MAX_COLORS] = {HUE_BLUE, HUE_YELLOW, HUE_RED, HUE_GREEN};
    Studio *studio = *state;
    studio_load(studio, "trigon",
                "r12,r13,s13,r14,s14,r15 r4,q5,r5,p6,q6,p7 j12,k12,l12,m12,n12,o12 "
                "y7,z7,x8,y8,w9,x9 PL=1");
    studio->frame.view.kind = VIEW_PLAN;
    const Image image = studio_shoot(studio);
    const Trigon *board = (const Trigon *)studio->frame.moment.before;
    for (Triangle cell = 0; cell < triangle_count(USUAL_TIERS); cell++) {
        const Spot spot = centroid_spot(USUAL_TIERS, triangle_centroid(USUAL_TIERS, cell));
        const int color = trigon_color_at(board, spot);
        const vec2s pixel =
            camera_project(&studio->scene.camera, trigon_cell_position(USUAL_TIERS, cell));
        const Shape *picked = scene_pick(&studio->scene, pixel);
        assert_int_equal(picked ? picked->pick : NO_PICK, pick_of_cell(cell));
        if (picked && color != NOBODY) {
            assert_int_equal(hue_of(picked->color), HUES[color - 1]);
        }
    }
    for (int color = 0; color < MAX_COLORS; color++) {
        assert_true(image_patch(image, HUES[color], STUDIO_VIEWPORT).area > 300);
    }
}

static void every_cell_is_named_or_none_is(void **state) {
    Studio *studio = *state;
    studio_load(studio, "trigon", "");
    studio->frame.view = (View){.kind = VIEW_PLAN, .has_labels = true};
    for (int side = 200; side <= 800; side += 50) {
        frame_build(&studio->frame, (Rect){0, 0, (float)side, (float)side}, &studio->scene);
        int count = 0;
        for (size_t i = 0; i < studio->scene.shapes.count; i++) {
            count += studio->scene.shapes.items[i].kind == SHAPE_LABEL;
        }
        assert_true(count == triangle_count(USUAL_TIERS) || (count == 0 && side < 500));
    }
}

static void a_ghost_is_crossed_only_where_it_may_not_lie(void **state) {
    Studio *studio = *state;
    studio_load(studio, "trigon", "r15");
    Overlay *overlay = &studio->frame.overlay;
    overlay->has_ghost = true;
    const Spot bottom_start = {3, 17};
    const Spot top_start = {14, 17};
    overlay->ghost =
        step_to_move((Step){STEP_PLAY, 2, placement_covering(USUAL_TIERS, &bottom_start, 1)});
    assert_true(area_of(studio, HUE_YELLOW) > 0);
    assert_int_equal(area_of(studio, HUE_RED), 0);
    overlay->ghost =
        step_to_move((Step){STEP_PLAY, 2, placement_covering(USUAL_TIERS, &top_start, 1)});
    assert_true(area_of(studio, HUE_RED) > 0);
}

static void only_a_player_sees_the_open_corners(void **state) {
    Studio *studio = *state;
    studio_load(studio, "trigon", "r15");
    assert_int_equal(area_of(studio, HUE_YELLOW), 0);
    studio->frame.overlay.has_guides = true;
    assert_true(area_of(studio, HUE_YELLOW) > 0);
}

static void a_piece_falls_into_place(void **state) {
    Studio *studio = *state;
    studio_load(studio, "trigon", "r12,r13,s13,r14,s14,r15");
    float last_y = 0;
    for (int quarter = 1; quarter < 4; quarter++) {
        studio->frame.moment = timeline_moment(&studio->timeline, 0, (float)quarter / 4);
        const float y = image_patch(studio_shoot(studio), HUE_BLUE, STUDIO_VIEWPORT).center.y;
        assert_true(y > last_y);
        last_y = y;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pieces_lie_on_their_cells_and_can_be_picked),
        cmocka_unit_test(every_cell_is_named_or_none_is),
        cmocka_unit_test(a_ghost_is_crossed_only_where_it_may_not_lie),
        cmocka_unit_test(only_a_player_sees_the_open_corners),
        cmocka_unit_test(a_piece_falls_into_place),
    };
    return cmocka_run_group_tests(tests, studio_enter, studio_leave);
}
