// A 2x2 or 3x3 that is being painted in, sticker by sticker, and what is wrong with it so far.
#pragma once

#include "cube/cube.h"

enum { MOST_CANVAS_STICKERS = FACE_COUNT * 3 * 3, UNPAINTED = FACE_COUNT };

typedef struct Canvas {
    int size;
    uint8_t colors[MOST_CANVAS_STICKERS]; // each a Face, or UNPAINTED
} Canvas;

// Only a 3x3's centres are painted.
Canvas canvas_blank(int size);
Canvas canvas_of(const Cube *cube);

size_t canvas_sticker_count(const Canvas *canvas);

// It is negative for a colour that has been used too often, and counts down from 0 for UNPAINTED.
int canvas_left(const Canvas *canvas, unsigned color);

// One letter a sticker, as in a position, with "?" for none.
void canvas_write(const Canvas *canvas, Buffer *out);

// Reads a position, with "?" for a sticker that is missing. Any other text leaves the canvas alone.
bool canvas_read(Str text, Canvas *canvas);

// Returns false at the first fault, and marks the stickers of every piece that has one. Pieces that
// are not yet fully painted have none.
bool canvas_check(const Canvas *canvas, bool is_wrong[MOST_CANVAS_STICKERS], Report *report);
