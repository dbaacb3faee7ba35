// Turns shapes into the quads that cover them. The shaders find the true edges inside.
//
// A software renderer pays for every instruction at every pixel, so all that is the same across a
// shape is worked out here, in the shape's own axes.
#pragma once

#include "scene/scene.h"

// An outline's axes are the normals of its three bands, with its own normal fourth.
typedef struct MeshVertex {
    vec3s position; // x, y and w in clip space
    vec3s local;    // the point; for a glyph, its place in the atlas
    vec3s beyond;   // tiles: the point of the underside behind it. Cubies: the way to the eye
    Color color;
    float size[4];  // reaches less the corner radius, and that radius. Cubies: half sizes, bevel
    float style[4]; // a pixel's size; how open the bands are; stroke and blur, or 1/bevel and gloss
    float light[4]; // the way to the light
    float glint[4]; // the normal that mirrors the light into the eye
} MeshVertex;

typedef struct Mesh {
    ARRAY(MeshVertex) vertices; // four a quad
    const Camera *camera;
    vec2s frame; // in pixels
} Mesh;

// Sets a vertex's position from a point in view space, and adds it.
void mesh_add_vertex(Mesh *mesh, MeshVertex *vertex, vec3s point);

// A large outline is drawn as a rim around a plain inside, which costs far less a pixel.
typedef enum OutlinePiece { OUTLINE_WHOLE, OUTLINE_RIM, OUTLINE_INSIDE } OutlinePiece;

bool mesh_is_large(const Camera *camera, const Shape *shape);
void mesh_add_outline(Mesh *mesh, const Shape *shape, OutlinePiece piece);
void mesh_add_cubies(Mesh *mesh, const Shape *shape);
