#include "export/darkroom.h"

#include "platform/headless.h"
#include "render/renderer.h"

struct Darkroom {
    int width;
    int height;
    Headless *context;
    Fonts *fonts;
    Renderer *renderer;
};

Darkroom *darkroom_create(int width, int height, Report *report) {
    Darkroom *darkroom = allocate(1, sizeof *darkroom);
    *darkroom =
        (Darkroom){width, height, headless_create(report), fonts_create(), .renderer = NULL};
    if (darkroom->context) {
        darkroom->renderer = renderer_create(headless_function, darkroom->fonts, report);
    }
    if (!darkroom->renderer || !renderer_use_picture(darkroom->renderer, width, height, report)) {
        darkroom_destroy(darkroom);
        return NULL;
    }
    return darkroom;
}

void darkroom_destroy(Darkroom *darkroom) {
    if (darkroom) {
        renderer_destroy(darkroom->renderer);
        fonts_destroy(darkroom->fonts);
        headless_destroy(darkroom->context);
        free(darkroom);
    }
}

Image darkroom_develop(Darkroom *darkroom, const Scene *scene, Color background, Color *pixels) {
    renderer_draw_picture(darkroom->renderer, scene, background, pixels);
    return (Image){darkroom->width, darkroom->height, pixels};
}
