// Writes a scene as vector shapes, without GL.
#pragma once

#include "scene/scene.h"

void svg_write(const Scene *scene, int width, int height, Color background, Buffer *out);
