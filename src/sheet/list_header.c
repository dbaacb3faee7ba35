#include "sheet/list_header.h"

static Str member_text(const json_t *root, const char *key) {
    return str_trim(str(json_string_value(json_object_get(root, key))));
}

static bool read_puzzle(Sheet *sheet, const json_t *root, TextPosition position, Report *report) {
    if (!json_is_string(json_object_get(root, "puzzle")) || sheet->context.is_puzzle_chosen) {
        return true;
    }
    const Str name = member_text(root, "puzzle");
    const ListPuzzle puzzle = list_puzzle_named(&sheet->context, name);
    if (puzzle.rules) {
        sheet_set_puzzle(sheet, puzzle);
        return true;
    }
    Message *error =
        report_error(report, STATUS_BAD_INPUT,
                     "the table is for the puzzle \"%.*s\", which cubehex lacks", STR_BRIEF(name));
    if (error) {
        error->place = (Place){.line = position.line, .column = position.column};
    }
    return false;
}

// Stickers that go by numbers follow some other program's order, and are passed over.
static void read_grey_stickers(Sheet *sheet, const json_t *names) {
    const Document *document = &sheet->document;
    if (!json_is_string(json_array_get(names, 0)) || !document->rules->twisty) {
        return;
    }
    for (size_t i = 0; i < json_array_size(names); i++) {
        buffer_add(&sheet->mask, str(i == 0 ? "grey:" : ","));
        buffer_add(&sheet->mask, str(json_string_value(json_array_get(names, i))));
    }
    Report report = {0};
    if (!document->rules->twisty->check_mask(buffer_str(&sheet->mask), &document->options,
                                             &report)) {
        sheet_notify(sheet, 0, "the table's grey stickers are passed over: %s", report.error.text);
        buffer_free(&sheet->mask);
    }
}

bool list_header_read(Sheet *sheet, const json_t *root, TextPosition name_position,
                      Report *report) {
    if (!read_puzzle(sheet, root, name_position, report)) {
        return false;
    }
    const Str diagram = member_text(root, "diagramType");
    sheet->diagram = str_is(diagram, "2D")   ? DIAGRAM_FLAT
                     : str_is(diagram, "3D") ? DIAGRAM_SOLID
                                             : DIAGRAM_ANY;
    read_grey_stickers(sheet,
                       json_object_get(root, json_object_get(root, "gray") ? "gray" : "grey"));
    return true;
}
