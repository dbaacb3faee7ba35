#include "base/encoding.h"

#include <uchar.h>

#include "base/unicode.h"

enum {
    FIRST_WINDOWS_EXTRA = 0x80,
    LAST_WINDOWS_EXTRA = 0x9F,
    HIGH_SURROGATES = 0xD800,
    LOW_SURROGATES = 0xDC00,
    SURROGATE_COUNT = 0x400, // of each kind
    FIRST_PAIRED = 0x10000,
};

// Windows-1252 is Latin-1 but for these. iconv would need modules that small systems leave out.
static const char32_t WINDOWS_EXTRAS[] =
    U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";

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

static void decode_windows(Str bytes, Buffer *text) {
    for (size_t i = 0; i < bytes.length; i++) {
        const uint8_t byte = (uint8_t)bytes.data[i];
        const bool is_extra = byte >= FIRST_WINDOWS_EXTRA && byte <= LAST_WINDOWS_EXTRA;
        utf8_add(text, is_extra ? WINDOWS_EXTRAS[byte - FIRST_WINDOWS_EXTRA] : byte);
    }
}

static Codepoint unit_at(Str bytes, size_t offset, bool is_big) {
    if (offset + 2 > bytes.length) {
        return REPLACEMENT_CHARACTER;
    }
    const uint8_t *pair = (const uint8_t *)bytes.data + offset;
    return (Codepoint)pair[is_big ? 0 : 1] << 8 | pair[is_big ? 1 : 0];
}

static void decode_utf16(Str bytes, bool is_big, Buffer *text) {
    for (size_t offset = 0; offset < bytes.length; offset += 2) {
        const Codepoint unit = unit_at(bytes, offset, is_big);
        const Codepoint high = unit - HIGH_SURROGATES;
        const Codepoint low = unit_at(bytes, offset + 2, is_big) - LOW_SURROGATES;
        if (high < SURROGATE_COUNT && low < SURROGATE_COUNT) {
            utf8_add(text, FIRST_PAIRED + high * SURROGATE_COUNT + low);
            offset += 2;
        } else {
            utf8_add(text, high < 2 * SURROGATE_COUNT ? REPLACEMENT_CHARACTER : unit);
        }
    }
}

void encoding_decode(Encoding encoding, Str bytes, Buffer *text) {
    buffer_resize(text, 0);
    if (encoding != ENCODING_BYTES) {
        decode_utf16(bytes, encoding == ENCODING_UTF16_BIG, text);
    } else if (utf8_is_valid(bytes)) {
        buffer_add(text, bytes);
    } else {
        decode_windows(bytes, text);
    }
}

void encoding_to_utf8(Str bytes, Buffer *text) {
    const Encoding encoding = encoding_detect(&bytes);
    encoding_decode(encoding, bytes, text);
}
