#include "window/twisty/cases/handout.h"

#include "base/unicode.h"
#include "export/exporter.h"
#include "export/svg.h"
#include "os/paths.h"
#include "page/page.h"

void handout_write_name(const CaseTable *table, Buffer *out) {
    buffer_add(out, table->is_built_in ? buffer_str(&table->name) : path_stem(table->name.data));
}

// Returns the camera in words, or NULL.
static const char *write_picture(Tab *tab, const Sheet *sheet, const Document *document,
                                 const State *start, Buffer *svg) {
    Frame frame = {.puzzle = tab->panel->view,
                   .document = document,
                   .moment = {.before = start, .after = start},
                   .view.is_light = true};
    const char *viewpoint = case_hooks(tab)->choose_view(tab, sheet, &frame);
    Scene scene = {.keeps_small_text = true};
    frame_build(&frame, (Rect){0, 0, DEFAULT_PICTURE_SIDE, DEFAULT_PICTURE_SIDE}, &scene);
    svg_write(&scene, DEFAULT_PICTURE_SIDE, DEFAULT_PICTURE_SIDE, (Color){0}, svg);
    scene_free(&scene);
    return viewpoint;
}

static void add_case(Tab *tab, Page *page, const CaseTable *table, const SheetCase *item,
                     const State *start) {
    Document document = sheet_document(table->sheet, item);
    if (item->mask.length > 0) {
        buffer_set(&document.extras[tab->panel->twisty->mask_extra], buffer_str(&item->mask));
    }
    Buffer picture = {0};
    const char *viewpoint = write_picture(tab, table->sheet, &document, start, &picture);
    PageEntry entry = {.moves = buffer_str(&document.moves),
                       .media_type = format_of(".svg", NULL)->media_type,
                       .picture = buffer_str(&picture),
                       .viewpoint = str(viewpoint),
                       .has_notes_in_heading = table->is_built_in};
    page_entry_link_to_twizzle(&entry, &document);
    page_add(page, table->sheet, item, &entry);
    page_entry_free(&entry);
    buffer_free(&picture);
    document_free(&document);
}

static bool open_page(Page *page, const CaseTable *table, const char *path, Report *report) {
    Buffer name = {0};
    Buffer title = {0};
    handout_write_name(table, &name);
    text_add_printable(&title,
                       buffer_str(table->sheet->title.length > 0 ? &table->sheet->title : &name));
    const bool is_open = page_open(page, path, buffer_str(&title), str(""), report);
    buffer_free(&name);
    buffer_free(&title);
    return is_open;
}

static void notice_left_out(size_t bad_count, size_t foreign_count, Report *report) {
    const size_t count = bad_count + foreign_count;
    if (count > 0) {
        report_notice(report, "it leaves out %zu case%s %s", count, PLURAL(count),
                      bad_count == 0       ? "of another puzzle"
                      : foreign_count == 0 ? "with an error"
                                           : "with an error or of another puzzle");
    }
}

bool handout_write(Tab *tab, CaseTable *table, const char *path, Report *report) {
    const size_t count = table->sheet->cases.count;
    if (count > MAX_HANDOUT_CASES) {
        return FAIL(report, STATUS_BAD_INPUT,
                    "this table has %zu cases, and a handout holds %d; split the table, or give it "
                    "to `cubehex sheet`",
                    count, MAX_HANDOUT_CASES);
    }
    Page page;
    if (!open_page(&page, table, path, report)) {
        return false;
    }
    size_t left_out = 0;
    for (size_t i = 0; i < count; i++) {
        const State *start = case_table_start(tab, table, i);
        if (start) {
            add_case(tab, &page, table, &table->sheet->cases.items[i], start);
        }
        left_out += !start;
    }
    notice_left_out(table->sheet->bad_count, left_out, report);
    const bool has_cases =
        left_out < count || FAIL(report, STATUS_BAD_INPUT, "all its cases are of another puzzle");
    return page_close(&page, has_cases, report);
}
