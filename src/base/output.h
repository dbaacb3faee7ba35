// Safe file writes. A file is replaced only by renaming a complete new one over it, so a failure
// leaves the older one whole. A device or a pipe is written in place.
#pragma once

#include "base/report.h"

bool output_write(const char *path, Str bytes, Report *report);

// Makes the folders that lead to a file. If it cannot, writing the file will say why.
void output_make_folders(const char *path);
