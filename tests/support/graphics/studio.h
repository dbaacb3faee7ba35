// A darkroom for a group of tests, with the game that it shows.
#pragma once

#include "support/graphics/pixels.h"

enum { STUDIO_SIDE = 384 };

#define STUDIO_VIEWPORT ((Rect){0, 0, STUDIO_SIDE, STUDIO_SIDE})

typedef struct Studio {
    Darkroom *darkroom;
    Timeline timeline;
    Frame frame;
    Scene scene; // of the latest picture
    Color pixels[STUDIO_SIDE * STUDIO_SIDE];
} Studio;

// A cmocka group's setup and teardown. The state is a Studio.
int studio_enter(void **state);
int studio_leave(void **state);

// Shows the position after the moves, in the usual view. `puzzle` is a name that -p takes.
void studio_load(Studio *studio, const char *puzzle, const char *moves);

// Draws the frame on a clear background. The image is valid until the next call.
Image studio_shoot(Studio *studio);
Image studio_shoot_on(Studio *studio, Color background);
