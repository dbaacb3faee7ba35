// Turns scenes into pixels without a display, with the renderer that the window uses. It belongs
// to the thread that made it.
#pragma once

#include "export/image.h"
#include "scene/frame.h"

typedef struct Darkroom Darkroom;

// NULL on failure.
Darkroom *darkroom_create(int width, int height, Report *report);
void darkroom_destroy(Darkroom *darkroom);

// The image is written to `pixels`, which has room for it.
Image darkroom_develop(Darkroom *darkroom, const Scene *scene, Color background, Color *pixels);
