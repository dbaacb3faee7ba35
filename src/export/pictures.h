// Writes a document as a still picture, or as one numbered picture a step.
#pragma once

#include "play/playback.h"
#include "scene/frame.h"

enum { MAX_FRAMES = 20000 };

typedef struct Export {
    const char *path; // its extension picks the format; a %d or %03d in it asks for frames
    int width;
    int height;
    Color background;
    View view;
    Overlay overlay;
    Pace pace;
    uint64_t limit;  // moves to play
    double fraction; // and how much of the next
} Export;

// Whether the file name asks for an animation.
bool export_is_animated(const char *path);

bool export_document(const Export *export, const Document *document, Report *report);
