#include "render/mesh.h"

static const float CORNERS[4][2] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};

// Seen edge on, a pixel covers a long stretch of a shape's plane; margins stop growing here.
static const float SHALLOWEST_VIEW = 0.12F;

static Pose view_pose(const Camera *camera, Pose pose) {
    return pose_transformed(pose, camera->rotation);
}

static MeshVertex vertex_like(Pose pose, Color color) {
    return (MeshVertex){.color = color, .right = pose.right, .up = pose.up};
}

// Towards the eye from a point in view space, in the axes of a pose. Not of unit length.
static vec3s local_eye(const Camera *camera, Pose pose, vec3s point) {
    const vec3s to_eye = glms_vec3_muladds(point, -camera->perspective, (vec3s){{0, 0, 1}});
    return (vec3s){{glms_vec3_dot(to_eye, pose.right), glms_vec3_dot(to_eye, pose.up),
                    glms_vec3_dot(to_eye, pose_normal(pose))}};
}

// How far a point of the underside appears shifted, in the plane of the top.
static vec2s parallax(vec3s eye, float depth) {
    return glms_vec2_scale((vec2s){{eye.x, eye.y}}, depth / fmaxf(fabsf(eye.z), SHALLOWEST_VIEW));
}

// A corner of a quad around the polygon. A triangle's tip is cut off where its rounding ends.
static vec2s hull_corner(const Outline *outline, float margin, int corner) {
    const float x = CORNERS[corner][0];
    const float y = CORNERS[corner][1];
    const float reach = outline->reach.x + margin;
    if (outline->polygon == POLYGON_BOX) {
        return (vec2s){{x * reach, y * (outline->reach.y + margin)}};
    }
    if (outline->polygon == POLYGON_HEXAGON) {
        return (vec2s){{x * reach * 2 / sqrtf(3), y * reach}};
    }
    const float height = y < 0 ? -reach : 2 * reach - outline->corner / 2;
    return (vec2s){{x * (2 * reach - height) / sqrtf(3), height}};
}

void mesh_add_outline(Mesh *mesh, const Camera *camera, const Shape *shape) {
    const Outline *outline = &shape->outline;
    const Pose pose = view_pose(camera, shape->pose);
    const vec3s eye = local_eye(camera, pose, pose.origin);
    const float pixel = (1 - pose.origin.z * camera->perspective) / camera->scale;
    const vec2s shift = parallax(eye, -outline->depth / 2);
    const float spread = outline->depth * outline_extent(outline) * camera->perspective;
    const float margin = (0.75F * pixel + 2 * spread) / fmaxf(fabsf(eye.z), SHALLOWEST_VIEW) +
                         outline->blur / 2 + glms_vec2_norm(shift);
    MeshVertex vertex = vertex_like(pose, shape->color);
    glm_vec4_ucopy(
        (vec4){outline->reach.x, outline->reach.y, outline->corner, (float)outline->polygon},
        vertex.size);
    glm_vec4_ucopy((vec4){outline->stroke, outline->blur, outline->bevel, outline->gloss},
                   vertex.style);
    for (int corner = 0; corner < 4; corner++) {
        const vec2s top = glms_vec2_add(hull_corner(outline, margin, corner), shift);
        vertex.position =
            glms_vec3_muladds(pose.up, top.y, glms_vec3_muladds(pose.right, top.x, pose.origin));
        const vec2s under =
            outline->depth > 0
                ? glms_vec2_sub(top,
                                parallax(local_eye(camera, pose, vertex.position), outline->depth))
                : top;
        glm_vec4_ucopy((vec4){top.x, top.y, under.x, under.y}, vertex.local);
        ARRAY_PUSH(mesh, vertex);
    }
}

void mesh_add_cubies(Mesh *mesh, const Camera *camera, const Shape *shape) {
    const Pose pose = view_pose(camera, shape->pose);
    const vec3s half = glms_vec3_scale(shape->cubies.counts, 0.5F);
    MeshVertex vertex = vertex_like(pose, shape->color);
    glm_vec4_ucopy((vec4){half.x, half.y, half.z, shape->cubies.bevel}, vertex.size);
    const float margin = 0.6F / camera->scale; // room for the smoothed edge
    for (int side = 0; side < 6; side++) {
        const int axis = side / 2;
        const float sign = side % 2 ? -1 : 1;
        MeshVertex quad[4];
        for (int corner = 0; corner < 4; corner++) {
            quad[corner] = vertex;
            float *local = quad[corner].local;
            local[axis] = sign * (half.raw[axis] + margin);
            for (int i = 0; i < 2; i++) {
                const int other = (axis + 1 + i) % 3;
                local[other] = CORNERS[corner][i] * (half.raw[other] + margin);
            }
            quad[corner].position = pose_point(pose, local[0], local[1], local[2]);
        }
        const bool faces_eye = sign * local_eye(camera, pose, quad[0].position).raw[axis] > 0;
        for (int corner = 0; faces_eye && corner < 4; corner++) {
            ARRAY_PUSH(mesh, quad[corner]);
        }
    }
}

// How a label's glyphs are drawn. Upright, flat text is rasterized at its exact size and set on
// whole pixels. Any other is scaled from one of a few sizes, so that zooming reuses the glyphs.
typedef struct Setting {
    Pose pose; // in view space, at the start of the baseline
    float pixels;
    float unit; // the size of a glyph's pixel
    bool is_exact;
} Setting;

static Setting setting_for(const Scene *scene, const Shape *shape, float width) {
    const Camera *camera = &scene->camera;
    const Label *label = &shape->label;
    const Pose start = pose_moved(shape->pose, -width * label->size * (float)label->align / 2,
                                  -label->size * CAPITAL_HEIGHT / 2, 0);
    Setting setting = {.pose = view_pose(camera, start),
                       .pixels = label->size / camera_pixel(camera, start.origin)};
    setting.is_exact = camera->perspective == 0 && setting.pose.right.x > 0.9999F &&
                       setting.pose.up.y > 0.9999F && setting.pixels <= LARGEST_GLYPH_PIXELS;
    if (setting.is_exact) {
        const float baseline = camera_project(camera, start.origin).y;
        setting.pose.origin.y += (baseline - roundf(baseline)) / camera->scale;
        setting.pixels = roundf(setting.pixels * 4) / 4;
        setting.unit = 1 / camera->scale;
    } else {
        setting.pixels =
            fminf(roundf(exp2f(ceilf(3 * log2f(1.2F * setting.pixels)) / 3)), LARGEST_GLYPH_PIXELS);
        setting.unit = label->size / fmaxf(setting.pixels, 1);
    }
    return setting;
}

static void add_glyph(Mesh *mesh, const Setting *setting, Color color, float pen,
                      const Glyph *glyph) {
    MeshVertex vertex = vertex_like(setting->pose, color);
    for (int corner = 0; corner < 4; corner++) {
        const float x = CORNERS[corner][0] < 0 ? 0 : (float)glyph->width;
        const float y = CORNERS[corner][1] < 0 ? (float)glyph->height : 0;
        vertex.position = pose_point(setting->pose, pen + ((float)glyph->left + x) * setting->unit,
                                     ((float)glyph->top - y) * setting->unit, 0);
        vertex.local[0] = ((float)glyph->atlas_x + x) / ATLAS_SIDE;
        vertex.local[1] = ((float)glyph->atlas_y + y) / ATLAS_SIDE;
        ARRAY_PUSH(mesh, vertex);
    }
}

bool mesh_add_label(Mesh *mesh, const Scene *scene, const Shape *shape, Fonts *fonts) {
    const Label *label = &shape->label;
    const Str text = str_span(buffer_str(&scene->text), label->text);
    const Setting setting = setting_for(scene, shape, fonts_width(fonts, label->face, text));
    const float start_pixel = scene->camera.center.x + setting.pose.origin.x * scene->camera.scale;
    const size_t first_vertex = mesh->count;
    float pen = 0;
    for (size_t offset = 0; offset < text.length;) {
        GlyphRequest request = {utf8_next(text, &offset), label->face, setting.pixels, 0};
        float snapped_pen = pen;
        if (setting.is_exact) {
            const float pixel = start_pixel + pen / setting.unit + 0.5F / GLYPH_PHASES;
            request.phase = MIN((int)((pixel - floorf(pixel)) * GLYPH_PHASES), GLYPH_PHASES - 1);
            snapped_pen = (floorf(pixel) - start_pixel) * setting.unit;
        }
        Glyph glyph;
        if (!unicode_is_blank(request.character)) {
            if (!fonts_glyph(fonts, request, &glyph)) {
                mesh->count = first_vertex;
                return false;
            }
            add_glyph(mesh, &setting, shape->color, snapped_pen, &glyph);
        }
        pen += label->size * fonts_advance(fonts, label->face, request.character);
    }
    return true;
}
