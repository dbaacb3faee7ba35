#pragma once

#include "boards/hex2048/board.h"
#include "scene/frame.h"

extern const Artist HEX2048_ARTIST;

// The middle of a cell's floor. Slide mode turns the board 30° clockwise.
vec3s hex2048_cell_position(const Hex2048 *board, int32_t cell);
