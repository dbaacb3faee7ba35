// A cube as its stickers: faces U R F D L B, each row by row, each letter the face on which that
// sticker began.
#pragma once

#include "cube/cube.h"

void position_write(const Cube *cube, Buffer *out);

// Draws the unfolded cube for a terminal.
void position_write_net(const Cube *cube, bool in_color, Buffer *out);

// Reads face letters or colour letters (WRGYOB), in either case, with any spacing. It accepts
// whatever can be put together from a real cube's pieces, solvable or not. Returns NULL on failure.
Cube *position_read(Str text, int size, Report *report);

// Returns the size of the cube whose position this text looks like, or 0 if it reads as moves.
int position_size(Str text);

// The same, but it allows for a sticker or two being lost, added or mistyped.
int position_likely_size(Str text);

// Whether text that may be either is a position, if perhaps a faulty one: letters only, at least
// 40 of them or 24 for a 2x2, and not spaced out like moves.
bool position_is_meant(Str text, int size);

// Where a face lies in the unfolded cube, counted in faces.
typedef struct NetPlace {
    int column;
    int row;
} NetPlace;

enum { NET_COLUMNS = 4, NET_ROWS = 3 };

extern const NetPlace NET_PLACES[FACE_COUNT];
