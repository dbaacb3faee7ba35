// Finds a font file that has a character: the embedded ones first, then the system's.
#pragma once

#include <ft2build.h>
#include FT_FREETYPE_H

#include "text/fonts.h"

typedef struct Faces Faces;

Faces *faces_create(void);
void faces_destroy(Faces *faces);

// Falls back on the wanted face, which then shows an empty box. NULL only if FreeType fails.
FT_Face faces_find(Faces *faces, Typeface wanted, Codepoint character);
