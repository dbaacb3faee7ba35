#pragma once

#include "base/report.h"
#include "export/image.h"

bool png_save(const char *path, Image image, Report *report);
