// Draws scenes with OpenGL 3.3 core. Every call needs the context that the renderer was made in
// to be current.
#pragma once

#include "base/report.h"
#include "scene/scene.h"

typedef struct Renderer Renderer;

typedef void (*GlFunction)(void);
typedef GlFunction (*GlLoader)(const char *name);

// Borrows the fonts. Returns NULL on failure.
Renderer *renderer_create(GlLoader loader, Fonts *fonts, Report *report);
void renderer_destroy(Renderer *renderer);

// Starts a frame of this many pixels in the window.
void renderer_clear(Renderer *renderer, int width, int height, Color background);
void renderer_draw(Renderer *renderer, const Scene *scene);

// Draws pictures of this size from now on, and not to a window.
bool renderer_use_picture(Renderer *renderer, int width, int height, Report *report);

// Draws a whole picture and copies it out, top row first, not premultiplied.
void renderer_draw_picture(Renderer *renderer, const Scene *scene, Color background, Color *pixels);

// Waits until all drawing is done. Returns false if any of it failed.
bool renderer_finish(const Renderer *renderer);
