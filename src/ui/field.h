// A text field in the monospaced font, of one row or several.
#pragma once

#include "text/rows.h"
#include "ui/editor.h"
#include "ui/ui.h"

// All zeros is an empty one.
typedef struct Field {
    Editor editor;
    Rows rows;
    float rows_width; // what `rows` was wrapped for
    uint64_t rows_revision;
    size_t top_row;
    size_t followed; // the offset last scrolled into view
} Field;

typedef struct FieldLook {
    const char *placeholder;
    float font_size;
    bool is_focused;
    Span lit;
    bool has_error;
    Span error;
    bool dims_comments;
} FieldLook;

typedef enum FieldAnswer {
    FIELD_IGNORED,
    FIELD_HANDLED,
    FIELD_EDITED,
    FIELD_COMMIT,
    FIELD_CANCEL
} FieldAnswer;

void field_free(Field *field);
Str field_text(const Field *field);

// Takes a key or a character. Only a field that `takes_lines` accepts a line break.
FieldAnswer field_event(Field *field, const Event *event, bool takes_lines, Window *window);

// The height that shows the whole text, within a number of rows.
float field_height(Ui *ui, Field *field, float width, float font_size, size_t most_rows);

// The offset of the character under the pointer, or of the row's end.
size_t field_character_at(const Ui *ui, const Field *field, Rect rect, float font_size);

// Draws the field; while it is focused, the pointer moves the caret and selects.
void ui_field(Ui *ui, Field *field, Rect rect, FieldLook look);

// Widths and places along a row are in shares of the font size. The monospaced font needs no file
// to measure them, so `fonts` may be NULL.
void field_wrap(Field *field, Fonts *fonts, float width);
float field_place_of(const Field *field, Span row, size_t offset);
size_t field_offset_at(const Field *field, size_t row_index, float place);
