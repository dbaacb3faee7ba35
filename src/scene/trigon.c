#include "scene/trigon.h"

#include "boards/trigon/position.h"
#include "boards/trigon/rules.h"
#include "scene/board.h"
#include "scene/world.h"

// A triangle's side is 1.
static const float INRADIUS = 0.288675F;
static const float CELL_HEIGHT = 0.05F;

// None is near the red of a mark.
static const Color AREA_COLORS[HEX_DIRECTIONS] = {RGB(0x5B8CFF), RGB(0x38BDF8), RGB(0x2DD4BF),
                                                  RGB(0x86E08A), RGB(0xC9D3EA), RGB(0xA78BFA)};

static Base base_of(int tiers) {
    return (Base){.reach = (float)tiers * sqrtf(3) / 2 * 1.045F + 0.14F,
                  .head_height = CELL_HEIGHT};
}

static Framing framing(const Frame *frame) {
    return board_framing(base_of(((const Trigon *)frame->moment.before)->tiers), &frame->view);
}

static Pose upright_pose(Point centroid, float height) {
    return board_pose(glms_vec3_divs(world_of_hex(centroid), TRIANGLE_SCALE), height);
}

vec3s trigon_cell_position(int tiers, int32_t cell) {
    return upright_pose(triangle_centroid(tiers, cell), CELL_HEIGHT).origin;
}

static Pose triangle_pose(Point centroid, float height) {
    return pose_turned(upright_pose(centroid, height), centroid_points_up(centroid) ? 0 : 180);
}

static void draw_cell(const Frame *frame, int tiers, Triangle cell, Scene *scene) {
    Color color = board_colors(&frame->view).cell;
    if (frame->view.has_tints) {
        color = color_mix(color, AREA_COLORS[triangle_address(tiers, cell).area - 1], 0.5F);
    }
    if (frame->overlay.hovered == pick_of_cell(cell)) {
        color = color_mix(color, board_colors(&frame->view).ink, 0.3F);
    }
    const Outline outline = {.polygon = POLYGON_TRIANGLE,
                             .reach.x = INRADIUS - 0.024F,
                             .corner = 0.075F,
                             .depth = CELL_HEIGHT,
                             .bevel = 0.035F,
                             .gloss = 0.25F};
    scene_add_tile(scene, triangle_pose(triangle_centroid(tiers, cell), CELL_HEIGHT), color,
                   pick_of_cell(cell), outline);
}

static void draw_labels(const Frame *frame, int tiers, Scene *scene) {
    Buffer text = {0};
    for (Triangle cell = 0; cell < triangle_count(tiers); cell++) {
        buffer_resize(&text, 0);
        if (frame->view.has_ids) {
            buffer_printf(&text, "%d", triangle_address(tiers, cell).id);
        } else {
            triangle_write_name(tiers, cell, &text);
        }
        const float size = fminf(0.28F, 0.8F / (float)text.length);
        board_draw_label(scene, upright_pose(triangle_centroid(tiers, cell), CELL_HEIGHT),
                         board_colors(&frame->view).ink, size, buffer_str(&text));
    }
    buffer_free(&text);
}

// The outline stays a few pixels wide, so that it can be found on the largest board.
static void draw_mark(Point centroid, Scene *scene) {
    const float width = fmaxf(0.07F, 2 / scene->camera.scale);
    Outline outline = {
        .polygon = POLYGON_TRIANGLE, .reach.x = INRADIUS + width - 0.05F, .corner = 0.1F};
    scene_add_mark(scene, triangle_pose(centroid, CELL_HEIGHT), color_fade(MARK_RED, 0.18F),
                   outline);
    outline.stroke = width;
    scene_add_mark(scene, triangle_pose(centroid, CELL_HEIGHT), MARK_RED, outline);
}

static void draw(const Frame *frame, Scene *scene) {
    const int tiers = ((const Trigon *)frame->moment.before)->tiers;
    board_draw_base(base_of(tiers), &frame->view, scene);
    for (Triangle cell = 0; cell < triangle_count(tiers); cell++) {
        draw_cell(frame, tiers, cell, scene);
    }
    if (frame->overlay.marked != NO_PICK) {
        draw_mark(triangle_centroid(tiers, cell_of_pick(frame->overlay.marked)), scene);
    }
    if (frame->view.has_labels || frame->view.has_ids) {
        draw_labels(frame, tiers, scene);
    }
}

const Artist TRIGON_ARTIST = {&TRIGON_RULES, framing, draw};
