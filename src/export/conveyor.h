// Carries drawn images to a thread that encodes them, in order, while the next are being drawn.
#pragma once

#include "base/report.h"
#include "export/image.h"

typedef struct Print Print;

struct Print {
    Color *pixels; // room for an image, which the conveyor owns
    Image image;
    Buffer path;   // of a still
    double until;  // of a frame
    void *context; // for `encode`
    bool (*encode)(const Print *print, Report *report);
};

typedef struct Conveyor Conveyor;

// NULL on failure.
Conveyor *conveyor_create(size_t area, Report *report);
void conveyor_destroy(Conveyor *conveyor);

// Waits for a print to fill in and send. Returns NULL once an earlier one has failed.
Print *conveyor_take(Conveyor *conveyor, Report *report);
void conveyor_send(Conveyor *conveyor);

// Waits until all that was sent is encoded, or something has failed.
bool conveyor_drain(Conveyor *conveyor, Report *report);
