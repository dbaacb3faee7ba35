#include "base/encoding.h"

#include <iconv.h>

#include "base/memory.h"
#include "base/unicode.h"

enum { WORST_GROWTH = 3 };

static bool drop_prefix(Str *bytes, const char *prefix) {
    const bool found = str_starts(*bytes, prefix);
    *bytes = str_from(*bytes, found ? str(prefix).length : 0);
    return found;
}

Encoding encoding_detect(Str *bytes) {
    if (drop_prefix(bytes, "\xFF\xFE")) {
        return ENCODING_UTF16_LITTLE;
    }
    if (drop_prefix(bytes, "\xFE\xFF")) {
        return ENCODING_UTF16_BIG;
    }
    drop_prefix(bytes, "\xEF\xBB\xBF");
    // Without a mark, UTF-16 shows itself by the zero half of an ASCII character.
    if (bytes->length >= 2 && (bytes->data[0] == '\0') != (bytes->data[1] == '\0')) {
        return bytes->data[0] ? ENCODING_UTF16_LITTLE : ENCODING_UTF16_BIG;
    }
    return ENCODING_BYTES;
}

static void convert(const char *charset, size_t unit, Str bytes, Buffer *text) {
    iconv_t converter = iconv_open("UTF-8", charset);
    if ((intptr_t)converter == -1) {
        buffer_add(text, bytes);
        return;
    }
    char *const copy = duplicate(bytes.data, bytes.length); // iconv wants writable input
    char *input = copy;
    for (size_t left = bytes.length; left > 0;) {
        size_t room = WORST_GROWTH * left;
        char *output = buffer_room(text, room);
        iconv(converter, &input, &left, &output, &room);
        buffer_resize(text, (size_t)(output - text->data));
        if (left > 0) {
            const size_t skipped = MIN(unit, left);
            utf8_add(text, REPLACEMENT_CHARACTER);
            input += skipped;
            left -= skipped;
        }
    }
    free(copy);
    iconv_close(converter);
}

void encoding_decode(Encoding encoding, Str bytes, Buffer *text) {
    buffer_resize(text, 0);
    if (encoding != ENCODING_BYTES) {
        convert(encoding == ENCODING_UTF16_BIG ? "UTF-16BE" : "UTF-16LE", 2, bytes, text);
    } else if (utf8_is_valid(bytes)) {
        buffer_add(text, bytes);
    } else {
        convert("WINDOWS-1252", 1, bytes, text);
    }
}

void encoding_to_utf8(Str bytes, Buffer *text) {
    const Encoding encoding = encoding_detect(&bytes);
    encoding_decode(encoding, bytes, text);
}
