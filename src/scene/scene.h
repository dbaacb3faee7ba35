// A scene is a list of shapes, which the GL renderer and the SVG writer paint in order.
//
// Build one with `scene_begin`, the `scene_add` functions and `scene_finish`. There is no depth
// buffer: shapes are grouped into parts, each listed back to front, and the parts are sorted by
// depth. The world has x right, y up and z to the front.
#pragma once

#include "base/memory.h"
#include "lattice/lattice.h"
#include "scene/camera.h"
#include "scene/polygon.h"
#include "text/fonts.h"

// A position, and the unit vectors of a shape's own x and y. Its z comes out of its front.
typedef struct Pose {
    vec3s origin;
    vec3s right;
    vec3s up;
} Pose;

static inline vec3s pose_normal(Pose pose) {
    return glms_vec3_cross(pose.right, pose.up);
}

static inline vec3s pose_point(Pose pose, float x, float y, float z) {
    const vec3s in_plane =
        glms_vec3_muladds(pose.up, y, glms_vec3_muladds(pose.right, x, pose.origin));
    return glms_vec3_muladds(pose_normal(pose), z, in_plane);
}

Pose pose_moved(Pose pose, float x, float y, float z);
Pose pose_turned(Pose pose, float degrees); // counter-clockwise, in its own plane
Pose pose_transformed(Pose pose, mat3s rotation);
Pose pose_facing_eye(const Camera *camera, vec3s origin);
Pose pose_on_screen(vec2s center); // upright under a flat camera

typedef enum ShapeKind {
    SHAPE_BLOCKS, // a box made of bevelled unit cubes
    SHAPE_TILE,   // a lit outline: a solid object, or a hollow in one
    SHAPE_MARK,   // an unlit outline: a shadow, a highlight, an arrow or a control
    SHAPE_LABEL,
    SHAPE_PIECE_SIDE, // one side of a bevelled piece of any convex shape
    SHAPE_GRID,       // rows of equal square tiles or marks, which cost no more than one large one
} ShapeKind;

// A triangle points up, and a hexagon has a flat top. A box with the largest corner is a circle.
typedef enum Polygon { POLYGON_BOX, POLYGON_TRIANGLE, POLYGON_HEXAGON, POLYGON_CONVEX } Polygon;

// Within a part, consecutive tiles that have no depth must not overlap.
typedef struct Outline {
    Polygon polygon;
    union {
        vec2s half_size; // from the centre to the sides; only a box uses y
        Span corners;    // of a convex one: the centres of its round corners; see `outline_convex`
    };
    float corner; // radius
    float stroke; // marks: draw only a rim this wide
    float blur;   // marks: the width of the soft edge
    float depth;  // tiles: the thickness below the top; a convex one has none
    float bevel;  // tiles: the width of the rounded rim, at most `corner`; negative sinks it
    float gloss;  // tiles: 0 to 1
} Outline;

typedef struct Blocks {
    vec3s counts;
    float bevel;
} Blocks;

// A piece is an inner solid, swept by a ball of the bevel's radius. This only shades one side:
// the silhouette and the seams are marks that come before it. Consecutive sides must not overlap.
typedef struct PieceSide {
    Span sharp; // its corners, if it had no bevel
    Span flat;  // those of the inner solid, one for each
    float bevel;
    uint32_t seams; // a bit for each side that lies against another piece
} PieceSide;

// Its cells are one unit apart, and count row by row from the top left. The shape's pick id is the
// first cell's, and its colour is not used.
typedef struct Grid {
    ShapeKind cell_kind;
    int32_t columns;
    int32_t rows;
    int32_t pick_stride;  // from a cell's pick id to that of the cell below
    uint32_t first_color; // in the scene's colours, which have one for each cell
    float half_size;      // below 0.5; these three are as in a cell's outline
    float corner;
    float bevel;
} Grid;

typedef enum Align { ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT } Align;

// A label's pose is at half the height of its capitals.
typedef struct Label {
    Typeface face;
    float size;
    Align align;
    Span text; // in the scene's own buffer
} Label;

// What a click on a shape means; each puzzle numbers its own, from 1.
typedef int32_t Pick;

enum { NO_PICK = 0 };

typedef struct Shape {
    ShapeKind kind;
    Pose pose;
    Color color;
    Pick pick;
    union {
        Blocks blocks;
        Outline outline;
        Label label;
        PieceSide piece_side;
        Grid grid;
    };
} Shape;

typedef struct ScenePart {
    size_t first;
    size_t count;
    float depth; // the deepest is painted first; equals keep their order
    Rect clip;   // in pixels
    Camera camera;
} ScenePart;

// All zeros is empty.
typedef struct Scene {
    Camera camera; // the latest, which is the main one
    ARRAY(Shape) shapes;
    ARRAY(ScenePart) parts;
    ARRAY(vec2s) corners; // of convex outlines and the sides of pieces
    ARRAY(Color) colors;  // of the cells of grids
    Buffer text;
    bool keeps_small_text; // set for exported pictures, which may be enlarged later
} Scene;

#define DEPTH_BACKMOST INFINITY
#define DEPTH_FOREMOST (-INFINITY)

// Empties the scene, and begins its backmost part.
void scene_begin(Scene *scene, Camera camera);
void scene_use_camera(Scene *scene, Camera camera); // begins a backmost part too
void scene_begin_part(Scene *scene, float depth);
void scene_begin_clipped_part(Scene *scene, float depth, Rect clip);
void scene_finish(Scene *scene);
void scene_free(Scene *scene);

// The depth of a point, for sorting a part that is small enough to count as one.
float scene_depth_of(const Scene *scene, vec3s point);

// An outline that lies wholly outside the clip is left out.
void scene_add(Scene *scene, Shape shape);
void scene_add_tile(Scene *scene, Pose pose, Color color, Pick pick, Outline outline);
void scene_add_mark(Scene *scene, Pose pose, Color color, Outline outline);
void scene_add_label(Scene *scene, Pose pose, Color color, Label label, Str text);

// Adds a shape of another scene, with its text, its corners or its colours.
void scene_add_copy(Scene *scene, const Scene *other, Shape shape);

// The scene keeps a copy. What `scene_corners` returns is valid until more are kept.
Span scene_keep_corners(Scene *scene, Corners corners);
Corners scene_corners(const Scene *scene, Span span);

static inline size_t grid_cell_count(const Grid *grid) {
    return (size_t)grid->columns * (size_t)grid->rows;
}

static inline const Color *grid_colors(const Scene *scene, const Grid *grid) {
    return scene->colors.items + grid->first_color;
}

// A cell of a grid, as a shape of its own.
Shape grid_cell(const Scene *scene, const Shape *grid, int row, int column);

// A line with round ends, in the plane that is perpendicular to `normal`.
void scene_add_line(Scene *scene, vec3s from, vec3s to, vec3s normal, float width, Color color);

Outline outline_box(float half_width, float half_height, float corner);
Outline outline_polygon(Polygon polygon, float half_size, float corner);
Outline outline_circle(float radius);
Outline outline_ring(float radius, float stroke);

// Any convex polygon, with its sides moved in by `inset`, or out if that is negative. Its corners
// are less round if they would not fit. The outline is for this scene only, and for any number of
// shapes.
Outline outline_convex(Scene *scene, Corners polygon, float inset, float corner);

// From the centre to the farthest point. Not for a convex outline.
float outline_extent(const Outline *outline);

// The frontmost shape under a pixel that has a pick id, or NULL. Narrow gaps count as hits.
const Shape *scene_pick(const Scene *scene, vec2s pixel);

// The pick id of that shape or, in a grid, of its cell. NO_PICK if there is none.
Pick scene_pick_id(const Scene *scene, vec2s pixel);

const Camera *scene_camera_of(const Scene *scene, const Shape *shape);

vec3s world_of_point(Point point);

// A right-handed turn about an axis.
mat3s world_turn(Axis axis, float degrees);

// A point of the hex plane, laid flat at y = 0 with north away from the front. Neighbours are one
// unit apart.
vec3s world_of_hex(Point point);
