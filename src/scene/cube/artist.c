#include "scene/cube/artist.h"

#include "cube/cube.h"
#include "cube/rules.h"
#include "scene/world.h"

// A cubie is one unit wide.
static const float CUBIE_BEVEL = 0.085F;
static const float STICKER_REACH = 0.405F;
static const Color PLASTIC = RGB(0x15161A);
static const Angle USUAL_ANGLE = {33, 29};

// Layers that turn together, or rest together.
typedef struct Block {
    Axis axis;
    int low;
    int high;
    mat3s rotation;
} Block;

static Framing framing(const Frame *frame) {
    const float size = (float)((const Cube *)frame->moment.before)->layout->size;
    const bool is_plan = frame->view.kind != VIEW_SOLID;
    return (Framing){.angle = is_plan ? (Angle){0, 90} : USUAL_ANGLE,
                     .radius = size * sqrtf(3) / 2};
}

static void draw_shadow(const Frame *frame, float size, Scene *scene) {
    const Pose ground = {{{0, -0.64F * size, 0}}, {{1, 0, 0}}, {{0, 0, -1}}};
    const float height_of_eye = camera_to_eye(&scene->camera, glms_vec3_zero()).y;
    const float strength =
        (frame->view.is_light ? 0.3F : 0.55F) * glm_smoothstep(0, 0.3F, height_of_eye);
    scene_add_mark(scene, ground, color_fade(rgb(0), strength),
                   (Outline){.reach = {{0.43F * size, 0.43F * size}},
                             .corner = 0.25F * size,
                             .blur = 0.34F * size});
}

static Pose sticker_pose(const Layout *layout, size_t facelet) {
    const FaceInfo *face = &FACES[layout_facelet_face(layout, facelet)];
    const Point position =
        point_add(layout->slots[layout->facelet_slots[facelet]].position, face->normal);
    return (Pose){glms_vec3_scale(world_of_point(position), 0.5F), world_of_point(face->across),
                  glms_vec3_negate(world_of_point(face->down))};
}

static void draw_face(const Cube *cube, const Block *block, Face face, Scene *scene) {
    const Layout *layout = cube->layout;
    const size_t area = layout->facelet_count / FACE_COUNT;
    const Pose plane = pose_transformed(sticker_pose(layout, face * area), block->rotation);
    if (glms_vec3_dot(pose_normal(plane), camera_to_eye(&scene->camera, plane.origin)) <= 0) {
        return;
    }
    const Outline outline = {
        .reach = {{STICKER_REACH, STICKER_REACH}}, .corner = 0.12F, .bevel = 0.03F, .gloss = 0.3F};
    for (size_t facelet = face * area; facelet < (face + 1) * area; facelet++) {
        const Point position = layout->slots[layout->facelet_slots[facelet]].position;
        const int layer = (point_along(position, block->axis) + layout->size - 1) / 2;
        if (layer >= block->low && layer <= block->high) {
            scene_add_tile(scene, pose_transformed(sticker_pose(layout, facelet), block->rotation),
                           FACES[cube_color(cube, facelet)].color, (Pick)facelet + 1, outline);
        }
    }
}

// Blocks are stacked along one axis, so the farther a block is from the eye along that axis, the
// earlier it is painted, however it is turned.
static float block_depth(const Scene *scene, const Block *block, float middle) {
    const Camera *camera = &scene->camera;
    const float eye =
        camera_to_eye(camera, glms_vec3_zero()).raw[block->axis] / camera->perspective;
    return fabsf(eye - middle) - (float)(block->high - block->low + 1) / 2;
}

static void draw_block(const Cube *cube, Block block, Scene *scene) {
    if (block.low > block.high) {
        return;
    }
    const int size = cube->layout->size;
    const float middle = (float)(block.low + block.high + 1 - size) / 2;
    Shape body = {SHAPE_CUBIES,
                  {.right.x = 1, .up.y = 1},
                  PLASTIC,
                  NO_PICK,
                  .cubies = {glms_vec3_broadcast((float)size), CUBIE_BEVEL}};
    body.pose.origin.raw[block.axis] = middle;
    body.pose = pose_transformed(body.pose, block.rotation);
    body.cubies.counts.raw[block.axis] = (float)(block.high - block.low + 1);
    scene_begin_part(scene, block_depth(scene, &block, middle));
    scene_add(scene, body);
    for (Face face = 0; face < FACE_COUNT; face++) {
        draw_face(cube, &block, face, scene);
    }
}

// A turn in progress is the resting cube with one block part of the way round.
static void draw(const Frame *frame, Scene *scene) {
    const Cube *cube = (const Cube *)frame->moment.before;
    const int size = cube->layout->size;
    Slab slab = {AXIS_X, 0, size - 1, 0};
    if (frame->moment.progress > 0) {
        slab = turn_slab(turn_from_move(frame->moment.move), size);
    }
    const float degrees = 90 * (float)fmod((double)slab.quarters * frame->moment.progress, 4);
    const mat3s rest = glms_mat3_identity();
    draw_shadow(frame, (float)size, scene);
    draw_block(cube, (Block){slab.axis, 0, slab.low - 1, rest}, scene);
    draw_block(cube, (Block){slab.axis, slab.low, slab.high, world_turn(slab.axis, degrees)},
               scene);
    draw_block(cube, (Block){slab.axis, slab.high + 1, size - 1, rest}, scene);
}

const Artist CUBE_ARTIST = {&CUBE_RULES, framing, draw};
