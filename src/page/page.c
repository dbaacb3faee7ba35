#include "page/page.h"

#include "export/markup.h"
#include "notation/links/link_document.h"

extern const unsigned char sheet_style[], handout_style[], handout_script[];

#define GENERATOR_TAG "<meta name=\"generator\" content=\"cubehex\">\n"

void page_entry_link_to_twizzle(PageEntry *entry, const Document *document) {
    Buffer link = {0};
    const bool is_held =
        link_site_has_puzzle(document, SITE_TWIZZLE) &&
        rewrite_as_link(document, ALL_MOVES, (Rewrites){0}, SITE_TWIZZLE, &link, NULL) &&
        link.length <= LONGEST_LINK;
    buffer_resize(&link, is_held ? link.length : 0);
    ARRAY_PUSH(&entry->targets, link);
}

void page_entry_free(PageEntry *entry) {
    for (size_t i = 0; i < entry->targets.count; i++) {
        buffer_free(&entry->targets.items[i]);
    }
    ARRAY_FREE(&entry->targets);
}

static void add_base64(Buffer *out, const uint8_t *bytes, size_t count) {
    static const char DIGITS[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";
    enum { PADDING = 64 };
    const size_t length = (count + 2) / 3 * 4;
    char *text = buffer_reserve(out, length);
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

static void add_element(Buffer *out, const char *tag, Str text) {
    if (text.length > 0) {
        buffer_printf(out, "<%s>", tag);
        markup_add_text(out, text);
        buffer_printf(out, "</%s>", tag);
    }
}

// The length of the text's first word or, if that opens a short bracket, of the words up to its
// end.
static size_t unbroken_length(Str text) {
    enum { LONGEST_BRACKET_BYTES = 32 };
    int depth = 0;
    for (size_t i = 0; i <= text.length && i <= LONGEST_BRACKET_BYTES; i++) {
        const int byte = i < text.length ? text.data[i] : '\n';
        if (depth <= 0 && (byte == ' ' || byte == '\n')) {
            return MAX(i, 1);
        }
        if (byte == '\n') {
            break;
        }
        depth += (byte == '(' || byte == '[') - (byte == ')' || byte == ']');
    }
    size_t length = 1;
    while (length < text.length && text.data[length] != ' ' && text.data[length] != '\n') {
        length++;
    }
    return length;
}

// A short bracket is a trigger, which is read as one thing, so the style keeps it on one line.
static void add_moves(Buffer *out, Str moves) {
    buffer_add(out, str("<code>"));
    while (moves.length > 0) {
        const Str part = str_slice(moves, 0, unbroken_length(moves));
        if (part.length > 1 && str_contains(part, " ")) {
            add_element(out, "span", part);
        } else {
            markup_add_text(out, part);
        }
        moves = str_from(moves, part.length);
    }
    buffer_add(out, str("</code>"));
}

static void write_and_free(Page *page, Buffer *text) {
    output_add(&page->output, buffer_str(text));
    buffer_free(text);
}

bool page_open(Page *page, const char *path, Str title, Str player, Report *report) {
    *page = (Page){.group = SIZE_MAX, .player = player};
    if (!output_open(&page->output, path, report)) {
        return false;
    }
    Buffer text = {0};
    buffer_add(&text,
               str("<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n"
                   "<meta name=\"viewport\" content=\"width=device-width\">\n" GENERATOR_TAG));
    add_element(&text, "title", title);
    buffer_printf(&text, "\n<style>\n%s%s</style>\n</head>\n<body>\n", (const char *)sheet_style,
                  player.length > 0 ? (const char *)handout_style : "");
    add_element(&text, "h1", title);
    write_and_free(page, &text);
    return true;
}

static Str target_of(const PageEntry *entry, size_t algorithm) {
    return algorithm < entry->targets.count ? buffer_str(&entry->targets.items[algorithm])
                                            : str("");
}

static void open_play_button(Buffer *out, Str query, Str name) {
    buffer_add(out, str("<button data-play=\""));
    markup_add_text(out, query);
    buffer_add(out, str("\" aria-label=\"Play "));
    markup_add_text(out, name);
    buffer_add(out, str("\">"));
}

static void add_picture(Buffer *out, const Page *page, Str name, const PageEntry *entry) {
    const Str target = target_of(entry, 0);
    const char *end = "";
    if (target.length > 0 && page->player.length > 0) {
        open_play_button(out, target, name.length > 0 ? name : entry->moves);
        end = "</button>";
    } else if (target.length > 0) {
        buffer_add(out, str("<a title=\"Play it on Twizzle\" href=\""));
        markup_add_text(out, target);
        buffer_add(out, str("\">"));
        end = "</a>";
    }
    buffer_add(out, str("<img alt=\""));
    markup_add_text(out, name);
    buffer_printf(out, "\" src=\"data:%s;base64,", entry->media_type);
    add_base64(out, (const uint8_t *)entry->picture.data, entry->picture.length);
    buffer_printf(out, "\">%s", end);
}

static void add_algorithms(Buffer *out, const SheetCase *item, const PageEntry *entry) {
    const Algorithm *algorithms = item->algorithms.items;
    add_element(out, "small", buffer_str(&algorithms[0].note));
    add_moves(out, entry->moves);
    for (size_t i = 1; i < item->algorithms.count; i++) {
        buffer_add(out, str(i == 1 ? "<ul><li>" : "<li>"));
        if (target_of(entry, i).length > 0) {
            open_play_button(out, target_of(entry, i), buffer_str(&algorithms[i].moves));
            buffer_add(out, str("</button>"));
        }
        add_element(out, "small", buffer_str(&algorithms[i].note));
        add_moves(out, buffer_str(&algorithms[i].moves));
        buffer_add(out, str(i + 1 == item->algorithms.count ? "</li></ul>" : "</li>"));
    }
}

void page_add(Page *page, const Sheet *sheet, const SheetCase *item, const PageEntry *entry) {
    const Str name = buffer_str(&item->name);
    const Str notes = buffer_str(&item->notes);
    Buffer text = {0};
    if (item->group != page->group) {
        buffer_add(&text, str(page->group == SIZE_MAX ? "\n" : "</section>\n"));
        add_element(&text, "h2", buffer_str(&sheet->groups.items[item->group]));
        buffer_add(&text, str("\n<section>\n"));
        page->group = item->group;
    }
    buffer_add(&text, str("<figure>"));
    add_picture(&text, page, name, entry);
    buffer_add(&text, str("<figcaption>"));
    add_element(&text, "h3", name);
    add_element(&text, "h4", str_slice(notes, 0, entry->has_notes_in_heading ? notes.length : 0));
    add_element(&text, "small", entry->viewpoint);
    add_algorithms(&text, item, entry);
    add_element(&text, "p", str_slice(notes, 0, entry->has_notes_in_heading ? 0 : notes.length));
    buffer_add(&text, str("</figcaption></figure>\n"));
    write_and_free(page, &text);
}

// In base64, nothing in the player's script can be taken for markup.
static void add_player(Page *page) {
    Buffer text = {0};
    buffer_add(&text,
               str("<dialog aria-labelledby=\"playing\"><form method=\"dialog\">"
                   "<h3 id=\"playing\"></h3><label><input type=\"checkbox\"> 3D</label>"
                   "<button aria-label=\"Close\">&times;</button></form><div></div></dialog>\n"
                   "<script src=\"data:text/javascript;base64,"));
    add_base64(&text, (const uint8_t *)page->player.data, page->player.length);
    buffer_printf(&text, "\"></script>\n<script>\n%s</script>\n", (const char *)handout_script);
    write_and_free(page, &text);
}

bool page_close(Page *page, bool should_keep, Report *report) {
    if (!should_keep) {
        output_discard(&page->output);
        return false;
    }
    output_add(&page->output, str("</section>\n"));
    if (page->player.length > 0) {
        add_player(page);
    }
    output_add(&page->output, str("</body>\n</html>\n"));
    return output_commit(&page->output, report);
}

// A page of version 1.0 has no generator's tag, and is known by the start of its style.
bool page_is_ours(Str head) {
    head = str_slice(head, 0, str_find(head, "<body"));
    return str_contains(head, GENERATOR_TAG) ||
           str_contains(head, "<style>\n@page { margin: 12mm; }\nbody {\n  max-width: 1200px;");
}
