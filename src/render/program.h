// One shader program for each kind of shape.
#pragma once

#include <glad/gl.h>

#include "base/report.h"
#include "scene/scene.h"

typedef struct Program {
    GLuint name;
    GLint to_clip;
    GLint lens;
} Program;

bool program_build(ShapeKind kind, Program *program, Report *report);
