#include "puzzles/polyhedra/rules/convex.h"

#include <assert.h>
#include <math.h>

// Further from the middle than any corner of a solid.
static const double FAR_AWAY = 16;

Vector vector_unit(Vector vector) {
    return vector_scale(vector, 1 / sqrt(vector_dot(vector, vector)));
}

bool vector_equal(Vector a, Vector b) {
    const Vector difference = vector_subtract(a, b);
    return vector_dot(difference, difference) < TOLERANCE * TOLERANCE;
}

int vector_alignment(Vector a, Vector b) {
    const double cosine = vector_dot(a, b);
    return (cosine > 1 - TOLERANCE) - (cosine < TOLERANCE - 1);
}

Vector vector_turn(Vector vector, Vector axis, double radians) {
    const Vector along = vector_scale(axis, vector_dot(vector, axis));
    const Vector across = vector_scale(vector_subtract(vector, along), cos(radians));
    const Vector ahead = vector_scale(vector_cross(vector, axis), sin(radians));
    return vector_add(along, vector_add(across, ahead));
}

Vector vector_in_axes(Vector vector, const Vector axes[3]) {
    return vector_add(vector_scale(axes[0], vector.x),
                      vector_add(vector_scale(axes[1], vector.y), vector_scale(axes[2], vector.z)));
}

HalfSpace half_space_opposite(HalfSpace space) {
    return (HalfSpace){vector_scale(space.normal, -1), -space.distance};
}

// How far outside the half-space a point is; exactly 0 on its boundary.
static double height_above(HalfSpace space, Vector point) {
    const double height = vector_dot(space.normal, point) - space.distance;
    return fabs(height) < TOLERANCE ? 0 : height;
}

static void add_corner(ConvexPolygon *polygon, Vector corner) {
    assert(polygon->count < MAX_CORNERS);
    if (polygon->count < MAX_CORNERS) {
        polygon->corners[polygon->count++] = corner;
    }
}

ConvexPolygon convex_clip(const ConvexPolygon *polygon, HalfSpace space) {
    ConvexPolygon inside = {0};
    for (size_t i = 0; i < polygon->count; i++) {
        const Vector from = polygon->corners[i];
        const Vector to = polygon->corners[i + 1 < polygon->count ? i + 1 : 0];
        const double from_height = height_above(space, from);
        const double to_height = height_above(space, to);
        if (from_height <= 0) {
            add_corner(&inside, from);
        }
        if (from_height * to_height < 0) {
            const double fraction = from_height / (from_height - to_height);
            add_corner(&inside,
                       vector_add(from, vector_scale(vector_subtract(to, from), fraction)));
        }
    }
    inside.count = inside.count < 3 ? 0 : inside.count;
    return inside;
}

// A triangle in the half-space's boundary that covers any side there.
static ConvexPolygon large_triangle(HalfSpace space) {
    const Vector slanted = fabs(space.normal.y) < 0.9 ? (Vector){0, 1, 0} : (Vector){0, 0, 1};
    const Vector right = vector_scale(vector_unit(vector_cross(slanted, space.normal)), FAR_AWAY);
    const Vector up = vector_cross(space.normal, right);
    const Vector middle = vector_scale(space.normal, space.distance);
    const Vector bottom = vector_subtract(middle, up);
    return (ConvexPolygon){
        3, {vector_add(middle, up), vector_subtract(bottom, right), vector_add(bottom, right)}};
}

ConvexPolygon convex_side(const HalfSpace *spaces, size_t count, size_t side) {
    ConvexPolygon polygon = large_triangle(spaces[side]);
    for (size_t i = 0; i < count && polygon.count > 0; i++) {
        if (i != side) {
            polygon = convex_clip(&polygon, spaces[i]);
        }
    }
    return polygon;
}

Vector convex_center(const ConvexPolygon *polygon) {
    Vector sum = {0};
    for (size_t i = 0; i < polygon->count; i++) {
        sum = vector_add(sum, polygon->corners[i]);
    }
    return polygon->count > 0 ? vector_scale(sum, 1 / (double)polygon->count) : sum;
}
