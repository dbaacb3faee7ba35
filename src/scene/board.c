#include "scene/board.h"

#include "lattice/hex.h"

static const Angle TILTED = {0, 54};
static const Angle STRAIGHT_DOWN = {0, 90};
static const float THICKNESS = 0.055F; // these three are shares of the reach
static const float CORNER = 0.08F;
static const float SHADOW_BLUR = 0.13F;
static const float SMALLEST_LABEL_PIXELS = 6.5F;

const Color MARK_RED = RGB(0xFF2D3F);

BoardColors board_colors(const View *view) {
    if (view->is_light) {
        return (BoardColors){RGB(0xB9C0CE), RGB(0xF4F6FA), RGB(0x4A5263)};
    }
    return (BoardColors){RGB(0x12141A), RGB(0x454C5D), RGB(0xC3C9D6)};
}

Pose board_pose(vec3s position, float height) {
    return (Pose){{{position.x, height, position.z}}, {{1, 0, 0}}, {{0, 0, -1}}};
}

static Pose base_pose(Base base, float height) {
    return pose_turned(board_pose(glms_vec3_zero(), height), base.is_pointed ? 30 : 0);
}

Framing board_framing(Base base, const View *view) {
    const bool is_plan = view->kind != VIEW_SOLID;
    Framing framing = {.angle = is_plan ? STRAIGHT_DOWN : TILTED,
                       .radius = base.reach * 2 / sqrtf(3),
                       .is_flat = is_plan};
    for (int corner = 0; corner < HEX_DIRECTIONS; corner++) {
        const Pose spoke = pose_turned(base_pose(base, 0), 60 * (float)corner);
        framing.points[framing.point_count++] =
            pose_point(spoke, framing.radius, 0, base.head_height);
        framing.points[framing.point_count++] =
            pose_point(spoke, framing.radius, 0, -2 * THICKNESS * base.reach);
    }
    return framing;
}

void board_draw_base(Base base, const View *view, Scene *scene) {
    const float thickness = THICKNESS * base.reach;
    Outline outline = {.polygon = POLYGON_HEXAGON,
                       .reach.x = 0.97F * base.reach,
                       .corner = 2 * CORNER * base.reach,
                       .blur = SHADOW_BLUR * base.reach};
    outline.stroke = 2.5F * outline.blur; // the slab hides the rest
    scene_add_mark(scene, base_pose(base, -1.8F * thickness),
                   color_fade(rgb(0), view->is_light ? 0.25F : 0.5F), outline);
    outline = (Outline){.polygon = POLYGON_HEXAGON,
                        .reach.x = base.reach,
                        .corner = CORNER * base.reach,
                        .depth = thickness,
                        .bevel = thickness / 3,
                        .gloss = 0.3F};
    scene_add_tile(scene, base_pose(base, 0), board_colors(view).slab, NO_PICK, outline);
}

bool board_can_label(const Scene *scene, float size) {
    return size * scene->camera.scale >= (scene->keeps_small_text ? 2 : SMALLEST_LABEL_PIXELS);
}

void board_draw_label(Scene *scene, Pose pose, Color color, float size, Str text) {
    if (board_can_label(scene, size)) {
        scene_add_label(scene, pose, color,
                        (Label){.face = TYPE_STRONG, .size = size, .align = ALIGN_CENTER}, text);
    }
}
