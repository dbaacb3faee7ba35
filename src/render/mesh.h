// Turns shapes into the quads that cover them. The shaders find the true edges inside.
#pragma once

#include "scene/scene.h"

// Positions and directions are in view space.
typedef struct MeshVertex {
    vec3s position;
    // In the shape's own axes. Outlines: the point on the top, then on the underside behind it.
    // Cubies: the point. Labels: the place in the atlas.
    float local[4];
    Color color;
    vec3s right;
    vec3s up;
    float size[4];  // outlines: reach, corner, polygon. Cubies: half the size, bevel
    float style[4]; // stroke, blur, bevel, gloss
} MeshVertex;

// Four vertices a quad, counter-clockwise.
typedef ARRAY(MeshVertex) Mesh;

void mesh_add_outline(Mesh *mesh, const Camera *camera, const Shape *shape);
void mesh_add_cubies(Mesh *mesh, const Camera *camera, const Shape *shape);

// Adds nothing and returns false if the atlas has no room for the label's glyphs.
bool mesh_add_label(Mesh *mesh, const Scene *scene, const Shape *shape, Fonts *fonts);
