// Turns frames into pixels without a display, with the renderer that the window uses.
#pragma once

#include "scene/frame.h"

typedef struct Image {
    int width;
    int height;
    const Color *pixels; // top row first
} Image;

typedef struct Darkroom Darkroom;

// NULL on failure.
Darkroom *darkroom_create(int width, int height, Report *report);
void darkroom_destroy(Darkroom *darkroom);

// The image is valid until the next call.
Image darkroom_develop(Darkroom *darkroom, const Frame *frame, Color background);
