#include "text/rows.h"

Span row_take(Fonts *fonts, Typeface face, Str text, size_t *offset, float width) {
    const size_t start = *offset;
    size_t last_break = start;
    for (float used = 0; *offset < text.length;) {
        const size_t at = *offset;
        const Codepoint character = utf8_next(text, offset);
        if (unicode_is_line_break(character)) {
            *offset += character == '\r' && utf8_at(text, *offset) == '\n';
            return span_of(start, at);
        }
        used += fonts_advance(fonts, face, character);
        if (unicode_is_space(character) && used <= width + 1) {
            last_break = *offset;
        } else if (used > width && at > start) {
            *offset = last_break > start ? last_break : at;
            break;
        }
    }
    return span_of(start, *offset);
}

void rows_wrap(Fonts *fonts, Typeface face, Str text, float width, Rows *rows) {
    rows->count = 0;
    size_t offset = 0;
    do {
        const Span row = row_take(fonts, face, text, &offset, width);
        ARRAY_PUSH(rows, row);
    } while (ARRAY_LAST(rows).end < text.length);
}

size_t rows_find(const Rows *rows, size_t offset) {
    size_t low = 0;
    for (size_t high = rows->count; high - low > 1;) {
        const size_t middle = low + (high - low) / 2;
        *(rows->items[middle].start <= offset ? &low : &high) = middle;
    }
    return low;
}
