// Taking paths apart, and getting a place ready to be written to.
#pragma once

#include "base/report.h"
#include "os/file.h"

// For "a/b/c.png", the name is "c.png", the stem "c" and the folder "a/b/". On Windows a backslash
// separates too, and a path may begin with a drive or a server's share.
const char *path_name(const char *path);
Str path_stem(const char *path);
Str path_folder(const char *path);

// Whether it begins at a root or, on Windows, with a drive.
bool path_is_absolute(Str path);

// Adds a name to the path of a folder, with a separator unless that ends in one.
void path_add_name(Buffer *path, Str name);

// Whether a file could be written there now.
bool path_check_writable(const char *path, Report *report);

// Makes a folder and its missing parents.
bool path_make_folder(Str folder, Report *report);
