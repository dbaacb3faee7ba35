#pragma once

#include "base/str.h"

// Adds a space and a word, quoted for a POSIX shell if it needs that. The word ends in a NUL.
void write_shell_word(Str word, Buffer *out);
