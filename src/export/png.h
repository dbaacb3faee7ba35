#pragma once

#include "export/darkroom.h"

bool png_save(const char *path, Image image, Report *report);
