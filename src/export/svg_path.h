// Projects outlines into SVG path data. The picture's coordinates are whole numbers, several to a
// pixel, and each is written relative to the last, which keeps files small.
#pragma once

#include "scene/scene.h"

typedef struct SvgPen {
    Buffer *out;
    const Camera *camera;
    float units; // in a pixel
    long x;
    long y;
} SvgPen;

vec2s svg_project(const SvgPen *pen, vec3s point);

// A length in the world, near a point and facing the eye, in the picture's units.
float svg_length(const SvgPen *pen, vec3s point, float length);

// The points are in the picture's units.
void svg_move(SvgPen *pen, vec2s point);
void svg_line(SvgPen *pen, vec2s point);
void svg_polygon(SvgPen *pen, const vec2s *points, size_t count);

// The convex hull of the points, which it reorders.
void svg_hull(SvgPen *pen, vec2s *points, size_t count);

// An outline, with its sides moved in by `inset`.
void svg_outline(SvgPen *pen, Pose pose, const Outline *outline, float inset);

// The point of an outline that lies farthest in a direction of its own plane.
vec2s outline_farthest(const Outline *outline, vec2s direction);
