// Where the lattice meets the world, and floats begin. The world has x right, y up and z to the
// front.
#pragma once

#include "lattice/lattice.h"
#include "scene/scene.h"

vec3s world_of_point(Point point);

// A right-handed turn about an axis.
mat3s world_turn(Axis axis, float degrees);

// A point of the hex plane, laid flat at y = 0 with north away from the front. Neighbours are one
// unit apart.
vec3s world_of_hex(Point point);
