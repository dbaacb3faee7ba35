#pragma once

#include "scene/frame.h"

extern const Artist TRIGON_ARTIST;

vec3s trigon_cell_position(int tiers, int32_t cell);
