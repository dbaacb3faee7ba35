#include "scene/scene.h"

Pose pose_moved(Pose pose, float x, float y, float z) {
    pose.origin = pose_point(pose, x, y, z);
    return pose;
}

Pose pose_turned(Pose pose, float degrees) {
    const float cosine = cosf(glm_rad(degrees));
    const float sine = sinf(glm_rad(degrees));
    return (Pose){pose.origin,
                  glms_vec3_muladds(pose.up, sine, glms_vec3_scale(pose.right, cosine)),
                  glms_vec3_muladds(pose.right, -sine, glms_vec3_scale(pose.up, cosine))};
}

Pose pose_transformed(Pose pose, mat3s rotation) {
    return (Pose){glms_mat3_mulv(rotation, pose.origin), glms_mat3_mulv(rotation, pose.right),
                  glms_mat3_mulv(rotation, pose.up)};
}

Pose pose_facing_eye(const Camera *camera, vec3s origin) {
    const vec3s normal = camera_to_eye(camera, origin);
    const vec3s right = glms_vec3_crossn(camera_to_world(camera, (vec3s){{0, 1, 0}}), normal);
    return (Pose){origin, right, glms_vec3_cross(normal, right)};
}

Pose pose_on_screen(vec2s center) {
    return (Pose){{{center.x, center.y, 0}}, {{1, 0, 0}}, {{0, -1, 0}}};
}

void scene_begin(Scene *scene, Camera camera) {
    scene->shapes.count = 0;
    scene->parts.count = 0;
    scene->corners.count = 0;
    scene->colors.count = 0;
    scene->text.length = 0;
    scene_use_camera(scene, camera);
}

void scene_use_camera(Scene *scene, Camera camera) {
    scene->camera = camera;
    scene_begin_part(scene, DEPTH_BACKMOST);
}

void scene_begin_part(Scene *scene, float depth) {
    scene_begin_clipped_part(scene, depth, scene->camera.viewport);
}

void scene_begin_clipped_part(Scene *scene, float depth, Rect clip) {
    if (scene->parts.count > 0 && ARRAY_LAST(&scene->parts).count == 0) {
        scene->parts.count--;
    }
    ARRAY_PUSH(&scene->parts, (ScenePart){scene->shapes.count, 0, depth, clip, scene->camera});
}

static int compare_parts(const void *left, const void *right) {
    const ScenePart *a = left;
    const ScenePart *b = right;
    if (a->depth != b->depth) {
        return a->depth > b->depth ? -1 : 1;
    }
    return (a->first > b->first) - (a->first < b->first);
}

void scene_finish(Scene *scene) {
    qsort(scene->parts.items, scene->parts.count, sizeof(ScenePart), compare_parts);
}

void scene_free(Scene *scene) {
    ARRAY_FREE(&scene->shapes);
    ARRAY_FREE(&scene->parts);
    ARRAY_FREE(&scene->corners);
    ARRAY_FREE(&scene->colors);
    buffer_free(&scene->text);
}

float scene_depth_of(const Scene *scene, vec3s point) {
    return -camera_to_view(&scene->camera, point).z;
}

Outline outline_box(float half_width, float half_height, float corner) {
    return (Outline){.half_size = {{half_width, half_height}}, .corner = corner};
}

Outline outline_polygon(Polygon polygon, float half_size, float corner) {
    return (Outline){.polygon = polygon, .half_size.x = half_size, .corner = corner};
}

Outline outline_circle(float radius) {
    return outline_ring(radius, 0);
}

Outline outline_ring(float radius, float stroke) {
    return (Outline){.half_size = {{radius, radius}}, .corner = radius, .stroke = stroke};
}

Span scene_keep_corners(Scene *scene, Corners corners) {
    for (size_t i = 0; i < corners.count; i++) {
        ARRAY_PUSH(&scene->corners, corners.items[i]);
    }
    return span_of(scene->corners.count - corners.count, scene->corners.count);
}

Corners scene_corners(const Scene *scene, Span span) {
    if (span.start == span.end) {
        return (Corners){0};
    }
    return (Corners){scene->corners.items + span.start, span.end - span.start};
}

Outline outline_convex(Scene *scene, Corners polygon, float inset, float corner) {
    vec2s inner[MAX_POLYGON_CORNERS];
    Outline outline = {.polygon = POLYGON_CONVEX};
    size_t count = 0;
    for (int halvings = 0; count == 0 && polygon.count > 2 && halvings < 4; halvings++) {
        outline.corner = fmaxf(ldexpf(corner, -halvings), -inset);
        count = polygon_inset(polygon, inset + outline.corner, inner);
    }
    outline.corners = scene_keep_corners(scene, (Corners){inner, count});
    return outline;
}

static float convex_extent(const Scene *scene, const Outline *outline) {
    const Corners inner = scene_corners(scene, outline->corners);
    float farthest = 0;
    for (size_t i = 0; i < inner.count; i++) {
        farthest = fmaxf(farthest, glms_vec2_norm(inner.items[i]));
    }
    return farthest + outline->corner;
}

float outline_extent(const Outline *outline) {
    return outline->polygon == POLYGON_BOX ? glms_vec2_norm(outline->half_size)
                                           : 2 * outline->half_size.x;
}

static bool is_visible(const Scene *scene, vec3s origin, float extent) {
    const float margin = 2 * extent / camera_pixel(&scene->camera, origin);
    const Rect clip = rect_inset(ARRAY_LAST(&scene->parts).clip, -margin, -margin);
    return rect_contains(clip, camera_project(&scene->camera, origin));
}

void scene_add(Scene *scene, Shape shape) {
    if (shape.kind == SHAPE_TILE || shape.kind == SHAPE_MARK) {
        const Outline *outline = &shape.outline;
        const bool is_convex = outline->polygon == POLYGON_CONVEX;
        const float extent = is_convex ? convex_extent(scene, outline) : outline_extent(outline);
        if ((is_convex && outline->corners.start == outline->corners.end) ||
            !is_visible(scene, shape.pose.origin, extent + outline->blur + outline->depth)) {
            return;
        }
    }
    ARRAY_PUSH(&scene->shapes, shape);
    ARRAY_LAST(&scene->parts).count++;
}

void scene_add_tile(Scene *scene, Pose pose, Color color, Pick pick, Outline outline) {
    scene_add(scene, (Shape){SHAPE_TILE, pose, color, pick, .outline = outline});
}

void scene_add_mark(Scene *scene, Pose pose, Color color, Outline outline) {
    if (color.alpha > 0) {
        scene_add(scene, (Shape){SHAPE_MARK, pose, color, NO_PICK, .outline = outline});
    }
}

void scene_add_label(Scene *scene, Pose pose, Color color, Label label, Str text) {
    if (text.length > 0 && is_visible(scene, pose.origin, label.size * (float)text.length)) {
        label.text = span_of(scene->text.length, scene->text.length + text.length);
        buffer_add(&scene->text, text);
        scene_add(scene, (Shape){SHAPE_LABEL, pose, color, NO_PICK, .label = label});
    }
}

void scene_add_copy(Scene *scene, const Scene *other, Shape shape) {
    if (shape.kind == SHAPE_LABEL) {
        scene_add_label(scene, shape.pose, shape.color, shape.label,
                        str_span(buffer_str(&other->text), shape.label.text));
        return;
    }
    if (shape.kind == SHAPE_PIECE_SIDE) {
        shape.piece_side.sharp =
            scene_keep_corners(scene, scene_corners(other, shape.piece_side.sharp));
        shape.piece_side.flat =
            scene_keep_corners(scene, scene_corners(other, shape.piece_side.flat));
    } else if (shape.kind == SHAPE_GRID) {
        const Color *colors = grid_colors(other, &shape.grid);
        shape.grid.first_color = (uint32_t)scene->colors.count;
        for (size_t i = 0; i < grid_cell_count(&shape.grid); i++) {
            ARRAY_PUSH(&scene->colors, colors[i]);
        }
    } else if (shape.kind != SHAPE_BLOCKS && shape.outline.polygon == POLYGON_CONVEX) {
        shape.outline.corners =
            scene_keep_corners(scene, scene_corners(other, shape.outline.corners));
    }
    scene_add(scene, shape);
}

Shape grid_cell(const Scene *scene, const Shape *grid, int row, int column) {
    const Grid *cells = &grid->grid;
    return (Shape){cells->cell_kind,
                   pose_moved(grid->pose, (float)column - (float)(cells->columns - 1) / 2,
                              (float)(cells->rows - 1) / 2 - (float)row, 0),
                   grid_colors(scene, cells)[row * cells->columns + column],
                   grid->pick == NO_PICK ? NO_PICK : grid->pick + row * cells->pick_stride + column,
                   .outline = {.half_size = glms_vec2_fill(cells->half_size),
                               .corner = cells->corner,
                               .bevel = cells->bevel}};
}

void scene_add_line(Scene *scene, vec3s from, vec3s to, vec3s normal, float width, Color color) {
    const vec3s along = glms_vec3_normalize(glms_vec3_sub(to, from));
    const Pose pose = {glms_vec3_center(from, to), along, glms_vec3_crossn(normal, along)};
    const float length = glms_vec3_distance(from, to);
    if (length > 0) {
        scene_add_mark(scene, pose, color, outline_box((length + width) / 2, width / 2, width / 2));
    }
}

const Camera *scene_camera_of(const Scene *scene, const Shape *shape) {
    const size_t index = (size_t)(shape - scene->shapes.items);
    for (size_t i = 0; i < scene->parts.count; i++) {
        const ScenePart *part = &scene->parts.items[i];
        if (index >= part->first && index < part->first + part->count) {
            return &part->camera;
        }
    }
    return &scene->camera;
}

vec3s world_of_point(Point point) {
    return (vec3s){{(float)point.x, (float)point.y, (float)point.z}};
}

mat3s world_turn(Axis axis, float degrees) {
    vec3s direction = {0};
    direction.raw[axis] = 1;
    return glms_mat4_pick3(glms_rotate_make(glm_rad(degrees), direction));
}

vec3s world_of_hex(Point point) {
    return (vec3s){{(float)(point.x - point.z) / 2, 0, (float)point.y * sqrtf(3) / 2}};
}
