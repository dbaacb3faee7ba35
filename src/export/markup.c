#include "export/markup.h"

#include "base/unicode.h"

// XML has no way to write these two, or most control characters.
enum { FIRST_NONCHARACTER = 0xFFFE, LAST_NONCHARACTER = 0xFFFF };

void markup_add_text(Buffer *out, Str text) {
    static const char *const ENTITIES[] = {
        ['&'] = "&amp;", ['<'] = "&lt;", ['>'] = "&gt;", ['"'] = "&quot;"};
    for (size_t offset = 0; offset < text.length;) {
        const Codepoint character = utf8_next(text, &offset);
        if (character <= '>' && ENTITIES[character]) {
            buffer_add(out, str(ENTITIES[character]));
        } else if (character == '\n' || character == '\t' || character == '\r') {
            buffer_add_char(out, (char)character);
        } else if (unicode_is_control(character) || character == FIRST_NONCHARACTER ||
                   character == LAST_NONCHARACTER) {
            utf8_add(out, REPLACEMENT_CHARACTER);
        } else {
            utf8_add(out, character);
        }
    }
}
