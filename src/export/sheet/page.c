#include "export/sheet/page.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "export/markup.h"

enum { CHUNK_BYTES = 3 << 14 }; // whole groups of three, so that only the last is padded

extern const unsigned char sheet_style[];

void page_picture_path(const char *folder, const SheetEntry *entry, const Format *format,
                       Buffer *path) {
    buffer_resize(path, 0);
    buffer_printf(path, "%s/%s%s", folder, entry->file.data, format->extension);
}

static void add_base64(Buffer *out, const uint8_t *bytes, size_t count) {
    static const char DIGITS[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";
    enum { PADDING = 64 };
    const size_t length = (count + 2) / 3 * 4;
    char *text = buffer_room(out, length);
    for (size_t i = 0; i < count; i += 3) {
        const size_t left = count - i;
        const unsigned bits = (unsigned)bytes[i] << 16 |
                              (left > 1 ? (unsigned)bytes[i + 1] << 8 : 0) |
                              (left > 2 ? bytes[i + 2] : 0);
        *text++ = DIGITS[bits >> 18];
        *text++ = DIGITS[bits >> 12 & 63];
        *text++ = DIGITS[left > 1 ? bits >> 6 & 63 : PADDING];
        *text++ = DIGITS[left > 2 ? bits & 63 : PADDING];
    }
    buffer_resize(out, out->length + length);
}

static bool add_picture(Buffer *out, const char *path, Report *report) {
    FILE *file = fopen(path, "rbe");
    uint8_t chunk[CHUNK_BYTES];
    for (size_t count = 0; file && (count = fread(chunk, 1, sizeof chunk, file)) > 0;) {
        add_base64(out, chunk, count);
    }
    const bool is_read =
        (file && !ferror(file)) ||
        FAIL(report, STATUS_SYSTEM, "cannot read %s back: %s", path, strerror(errno));
    if (file) {
        fclose(file);
    }
    return is_read;
}

static void add_element(Buffer *out, const char *tag, Str text) {
    if (text.length > 0) {
        buffer_printf(out, "<%s>", tag);
        markup_add_text(out, text);
        buffer_printf(out, "</%s>", tag);
    }
}

static bool add_entry(Buffer *out, const Sheet *sheet, const SheetEntry *entry, const char *folder,
                      const Format *format, Report *report) {
    Buffer path = {0};
    page_picture_path(folder, entry, format, &path);
    buffer_add(out, str("<figure><img alt=\""));
    markup_add_text(out, sheet_cell(sheet, entry, ROLE_NAME));
    buffer_printf(out, "\" src=\"data:%s;base64,", format->media_type);
    const bool is_added = add_picture(out, path.data, report);
    buffer_add(out, str("\"><figcaption>"));
    add_element(out, "h3", sheet_cell(sheet, entry, ROLE_NAME));
    Document document = sheet_document(sheet, entry);
    add_element(out, "code", buffer_str(&document.moves));
    document_free(&document);
    buffer_add(out, str("</figcaption></figure>\n"));
    buffer_free(&path);
    return is_added;
}

static void add_head(Buffer *out, Str title) {
    buffer_add(out, str("<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n"
                        "<meta name=\"viewport\" content=\"width=device-width\">\n"));
    add_element(out, "title", title);
    buffer_printf(out, "\n<style>\n%s</style>\n</head>\n<body>\n", (const char *)sheet_style);
    add_element(out, "h1", title);
}

bool page_write(const Sheet *sheet, Str title, const char *folder, const Format *format,
                Report *report) {
    Buffer text = {0};
    buffer_printf(&text, "%s/index.html", folder);
    Output output;
    const bool is_open = output_open(&output, text.data, report);
    buffer_resize(&text, 0);
    add_head(&text, title);
    bool is_whole = is_open;
    for (size_t i = 0; is_whole && i < sheet->entries.count; i++) {
        const SheetEntry *entry = &sheet->entries.items[i];
        if (i == 0 || entry->group_order != entry[-1].group_order) {
            buffer_add(&text, str(i == 0 ? "\n" : "</section>\n"));
            add_element(&text, "h2", sheet_cell(sheet, entry, ROLE_GROUP));
            buffer_add(&text, str("\n<section>\n"));
        }
        is_whole = add_entry(&text, sheet, entry, folder, format, report);
        buffer_add(&text,
                   str(i + 1 == sheet->entries.count ? "</section>\n</body>\n</html>\n" : ""));
        output_add(&output, buffer_str(&text));
        buffer_resize(&text, 0);
    }
    buffer_free(&text);
    if (is_open && !is_whole) {
        output_discard(&output);
    }
    return is_whole && output_commit(&output, report);
}
