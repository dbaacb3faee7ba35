// The moves, set under a picture, with the current one lit.
#pragma once

#include "scene/frame.h"

// Draws the frame's caption along the bottom of the viewport, and cuts that strip off it.
void caption_draw(const Frame *frame, Rect *viewport, Scene *scene);
