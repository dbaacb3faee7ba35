// Vectors and convex polygons, from which a puzzle's pieces are cut. x is right, y up and z to the
// front. They serve only to derive a model and to draw it; a position is integers.
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { MAX_CORNERS = 12 };

// Lengths that differ by less are equal, so that rounding never decides anything.
#define TOLERANCE 1e-6

typedef struct Vector {
    double x;
    double y;
    double z;
} Vector;

// Its corners go counter-clockwise, seen from outside. It has none if it is empty.
typedef struct ConvexPolygon {
    size_t count;
    Vector corners[MAX_CORNERS];
} ConvexPolygon;

// The points whose dot product with the unit vector `normal` is at most `distance`.
typedef struct HalfSpace {
    Vector normal;
    double distance;
} HalfSpace;

static inline double vector_dot(Vector a, Vector b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vector vector_cross(Vector a, Vector b) {
    return (Vector){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline Vector vector_add(Vector a, Vector b) {
    return (Vector){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Vector vector_subtract(Vector a, Vector b) {
    return (Vector){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Vector vector_scale(Vector vector, double factor) {
    return (Vector){vector.x * factor, vector.y * factor, vector.z * factor};
}

Vector vector_unit(Vector vector);
bool vector_equal(Vector a, Vector b);

// For unit vectors: 1 if they point the same way, -1 if opposite ways, and otherwise 0.
int vector_alignment(Vector a, Vector b);

// Turns it about a unit vector: clockwise, seen from where that points.
Vector vector_turn(Vector vector, Vector axis, double radians);

// Takes its coordinates along three other axes.
Vector vector_in_axes(Vector vector, const Vector axes[3]);

// The other side of the same plane.
HalfSpace half_space_opposite(HalfSpace space);

// The part of a polygon that is inside a half-space.
ConvexPolygon convex_clip(const ConvexPolygon *polygon, HalfSpace space);

// The side of a convex solid that lies in the boundary of `spaces[side]`. The solid is where all
// the half-spaces meet.
ConvexPolygon convex_side(const HalfSpace *spaces, size_t count, size_t side);

// The mean of its corners.
Vector convex_center(const ConvexPolygon *polygon);
