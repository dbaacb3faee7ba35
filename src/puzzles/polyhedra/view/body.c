#include "puzzles/polyhedra/view/body.h"

#include "puzzles/polyhedra/view/placement.h"
#include "puzzles/polyhedra/view/surface.h"
#include "scene/twisty/sticker_colors.h"

static const float BEVEL_OF_MARGIN = 0.68F;

// In bevels. The widest edge is a tetrahedron's: a sharper one would reach under the sticker.
static const float WIDEST_EDGE = 1.42F;
static const float WIDEST_SEAM = 1.15F;
static const float BACKING_OVERLAP = 0.55F;

static const float AREA_TOLERANCE = 1e-3F; // as a share

static const Color SEAM_COLOR = RGB(0x060607);
static const Color SILHOUETTE_COLOR = RGB(0x111215);

typedef struct Body {
    const Block *block;
    float bevel;
    Scene *scene;
    Surface surface;
} Body;

float body_bevel(const Model *model) {
    return BEVEL_OF_MARGIN * sticker_margin(model);
}

static PlacedPolygon place_side(const Body *body, const SurfaceSide *side) {
    const Vector *corners = side->outline.corners;
    PlacedPolygon placed = place_polygon(&side->outline, side->normal,
                                         vector_unit(vector_subtract(corners[1], corners[0])));
    placed.pose = pose_transformed(placed.pose, body->block->rotation);
    return placed;
}

// How far an edge's bevel reaches into the side.
static float bevel_width(const Body *body, SurfaceEdge edge, bool has_seams) {
    const float width = (float)sqrt((1 - edge.bend) / (1 + edge.bend));
    const float widest_seam = has_seams ? WIDEST_SEAM : 0;
    return body->bevel * fminf(width, edge.kind == EDGE_SEAM ? widest_seam : WIDEST_EDGE);
}

// The side of the piece's inner solid or, without seams, its share of the block's.
static PlacedPolygon inner_side(const Body *body, const SurfaceSide *side, bool has_seams) {
    const PlacedPolygon sharp = place_side(body, side);
    PlacedPolygon inner = sharp;
    inner.pose = pose_moved(sharp.pose, 0, 0, -body->bevel);
    for (size_t i = 0; i < sharp.count; i++) {
        const size_t before = (i + sharp.count - 1) % sharp.count;
        const vec2s shift = polygon_miter(polygon_normal(placed_corners(&sharp), before),
                                          bevel_width(body, side->edges[before], has_seams),
                                          polygon_normal(placed_corners(&sharp), i),
                                          bevel_width(body, side->edges[i], has_seams));
        inner.corners[i] = glms_vec2_sub(sharp.corners[i], shift);
    }
    return inner;
}

static vec3s corner_of(const PlacedPolygon *polygon, size_t index) {
    const vec2s corner = polygon_corner(placed_corners(polygon), index);
    return pose_point(polygon->pose, corner.x, corner.y, 0);
}

static void add_backing(const Body *body, Pose pose, Corners corners, float corner) {
    const float overlap = BACKING_OVERLAP * body->bevel;
    scene_add_mark(body->scene, pose, SEAM_COLOR,
                   outline_convex(body->scene, corners, -overlap, corner));
}

// Outlines are drawn in the plane through the middle that faces the eye, where perspective changes
// nothing. This is where a point is seen in it, and in z how much perspective enlarges it.
static vec3s project(const Camera *camera, vec3s point) {
    const vec3s seen = camera_to_view(camera, point);
    return glms_vec3_divs((vec3s){{seen.x, seen.y, 1}}, 1 - seen.z * camera->perspective);
}

// The outline of the whole block's inner solid.
static void draw_convex_backing(const Body *body, const Model *model) {
    const Camera *camera = &body->scene->camera;
    Vector corners[MAX_BLOCK_CORNERS];
    vec2s points[MAX_BLOCK_CORNERS];
    const size_t count = surface_corners(model, body->block, body->bevel, corners);
    for (size_t i = 0; i < count; i++) {
        const vec3s seen =
            project(camera, glms_mat3_mulv(body->block->rotation, world_of_vector(corners[i])));
        points[i] = (vec2s){{seen.x, seen.y}};
    }
    add_backing(body, pose_facing_eye(camera, glms_vec3_zero()),
                (Corners){points, polygon_hull(points, count)}, body->bevel);
}

// The outline of the ball as it moves along an edge of a piece's inner solid.
static void draw_silhouette_edge(const Body *body, vec3s from, vec3s to) {
    const Camera *camera = &body->scene->camera;
    const Pose plane = pose_facing_eye(camera, glms_vec3_zero());
    const vec3s start = project(camera, from);
    const vec3s end = project(camera, to);
    scene_add_line(body->scene, pose_point(plane, start.x, start.y, 0),
                   pose_point(plane, end.x, end.y, 0), pose_normal(plane),
                   body->bevel * (start.z + end.z), SILHOUETTE_COLOR);
}

static void draw_silhouette_corner(const Body *body, vec3s corner) {
    const Camera *camera = &body->scene->camera;
    const vec3s seen = project(camera, corner);
    scene_add_mark(body->scene,
                   pose_moved(pose_facing_eye(camera, glms_vec3_zero()), seen.x, seen.y, 0),
                   SILHOUETTE_COLOR, outline_circle(body->bevel * seen.z));
}

static void draw_silhouette(const Body *body, const SurfaceSide *side) {
    const PlacedPolygon inner = inner_side(body, side, true);
    for (size_t i = 0; i < inner.count; i++) {
        const size_t before = (i + inner.count - 1) % inner.count;
        if (side->edges[i].kind == EDGE_SILHOUETTE || side->edges[i].is_open) {
            draw_silhouette_edge(body, corner_of(&inner, i), corner_of(&inner, i + 1));
        } else if (side->is_on_silhouette[i] && side->edges[before].kind != EDGE_SILHOUETTE) {
            draw_silhouette_corner(body, corner_of(&inner, i));
        }
    }
}

static void draw_side(const Body *body, const SurfaceSide *side) {
    const PlacedPolygon sharp = place_side(body, side);
    const PlacedPolygon flat = inner_side(body, side, true);
    Shape shape = {SHAPE_PIECE_SIDE, sharp.pose, PLASTIC, NO_PICK,
                   .piece_side = {.bevel = body->bevel}};
    shape.piece_side.sharp = scene_keep_corners(body->scene, placed_corners(&sharp));
    shape.piece_side.flat = scene_keep_corners(body->scene, placed_corners(&flat));
    for (size_t i = 0; i < sharp.count; i++) {
        shape.piece_side.seams |= (uint32_t)(side->edges[i].kind == EDGE_SEAM) << i;
    }
    scene_add(body->scene, shape);
}

// Draws the surface over its backing, and empties it.
static void draw_surface(Body *body) {
    for (size_t i = 0; i < body->surface.count; i++) {
        draw_silhouette(body, &body->surface.items[i]);
    }
    for (size_t i = 0; i < body->surface.count; i++) {
        draw_side(body, &body->surface.items[i]);
    }
    body->surface.count = 0;
}

static void draw_convex_block(Body *body, const Model *model) {
    surface_add_inner(&body->surface, model, body->block);
    surface_add_outer(&body->surface, model, body->block);
    draw_convex_backing(body, model);
    draw_surface(body);
}

// The outer sides from `first` to before `end` lie in one face. If they make a convex polygon, they
// share one backing, which is quicker to draw.
static void draw_face_backing(const Body *body, size_t first, size_t end) {
    vec2s points[MAX_CORNERS * MAX_CORNERS];
    size_t count = 0;
    float area = 0;
    const Pose pose = inner_side(body, &body->surface.items[first], false).pose;
    for (size_t i = first; i < end && count + MAX_CORNERS <= COUNT_OF(points); i++) {
        const PlacedPolygon inner = inner_side(body, &body->surface.items[i], false);
        area += polygon_area(placed_corners(&inner));
        for (size_t k = 0; k < inner.count; k++) {
            const vec3s offset = glms_vec3_sub(corner_of(&inner, k), pose.origin);
            points[count++] =
                (vec2s){{glms_vec3_dot(offset, pose.right), glms_vec3_dot(offset, pose.up)}};
        }
    }
    const Corners hull = {points, polygon_hull(points, count)};
    if (polygon_area(hull) < area * (1 + AREA_TOLERANCE)) {
        add_backing(body, pose, hull, 0);
        return;
    }
    for (size_t i = first; i < end; i++) {
        const PlacedPolygon inner = inner_side(body, &body->surface.items[i], false);
        add_backing(body, inner.pose, placed_corners(&inner), 0);
    }
}

// Each inner side has a backing of its own. Those meet the outer ones if they shrink as the whole
// puzzle does to its inner solid.
static void draw_jagged_block(Body *body, const Model *model) {
    surface_add_inner(&body->surface, model, body->block);
    for (size_t i = 0; i < body->surface.count; i++) {
        SurfaceSide side = body->surface.items[i];
        for (size_t k = 0; k < side.outline.count; k++) {
            side.outline.corners[k] = vector_scale(side.outline.corners[k], 1 - body->bevel);
        }
        const PlacedPolygon shrunk = place_side(body, &side);
        add_backing(body, shrunk.pose, placed_corners(&shrunk), 0);
    }
    draw_surface(body);
    surface_add_outer(&body->surface, model, body->block);
    const SurfaceSide *sides = body->surface.items;
    for (size_t first = 0, end = 1; first < body->surface.count; end++) {
        if (end == body->surface.count || !vector_equal(sides[end].normal, sides[first].normal)) {
            draw_face_backing(body, first, end);
            first = end;
        }
    }
    draw_surface(body);
}

void body_draw(const Model *model, const Block *block, Scene *scene) {
    Body body = {.block = block, .bevel = body_bevel(model), .scene = scene};
    (has_convex_blocks(model) ? draw_convex_block : draw_jagged_block)(&body, model);
    ARRAY_FREE(&body.surface);
}
