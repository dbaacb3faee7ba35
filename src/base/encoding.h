// Turns bytes, as people's programs save them, into UTF-8.
#pragma once

#include "base/str.h"

typedef enum Encoding {
    ENCODING_BYTES, // UTF-8 if it is valid, and Windows-1252 if not
    ENCODING_UTF16_LITTLE,
    ENCODING_UTF16_BIG,
} Encoding;

// Judges by the first bytes of a file, and drops a byte-order mark from them.
Encoding encoding_detect(Str *bytes);

// Replaces `text`. What cannot be decoded becomes U+FFFD, so that a reader can point at it.
void encoding_decode(Encoding encoding, Str bytes, Buffer *text);

// Both steps, for a whole file or argument.
void encoding_to_utf8(Str bytes, Buffer *text);
