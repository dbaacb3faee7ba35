// Editing a field's text, and wrapping it into rows.
#include "support/test.h"
#include "text/rows.h"
#include "ui/editor.h"

static void type(Editor *editor, const char *text) {
    for (; *text; text++) {
        editor_insert(editor, (Str){text, 1});
    }
}

static void assert_span(Span span, size_t start, size_t end) {
    assert_int_equal(span.start, start);
    assert_int_equal(span.end, end);
}

static void typing_replaces_the_selection(void **state) {
    (void)state;
    Editor editor = {0};
    editor_reset(&editor, str("R U F"));
    editor_move(&editor, 3, false);
    editor_move(&editor, 2, true);
    assert_span(editor_selection(&editor), 2, 3);
    type(&editor, "D2");
    assert_string_equal(editor.text.data, "R D2 F");
    assert_span(editor_selection(&editor), 4, 4);
    editor_undo(&editor);
    assert_string_equal(editor.text.data, "R U F");
    editor_free(&editor);
}

static void undo_takes_a_word_and_an_edit_ends_redo(void **state) {
    (void)state;
    Editor editor = {0};
    type(&editor, "Rw2 Uw'");
    editor_undo(&editor);
    assert_string_equal(editor.text.data, "Rw2");
    editor_redo(&editor);
    assert_string_equal(editor.text.data, "Rw2 Uw'");
    editor_undo(&editor);
    type(&editor, " F");
    editor_redo(&editor);
    assert_string_equal(editor.text.data, "Rw2 F");
    editor_free(&editor);
}

static void the_caret_steps_over_whole_characters_and_words(void **state) {
    (void)state;
    static const size_t STOPS[] = {0, 1, 4, 6, 7, 8};
    Editor editor = {0};
    editor_reset(&editor, str("R’\r\nU2"));
    for (size_t i = 0; i < COUNT_OF(STOPS); i++) {
        editor_move(&editor, STOPS[i], false);
        assert_int_equal(editor_neighbor(&editor, -1, false), STOPS[i > 0 ? i - 1 : 0]);
        assert_int_equal(editor_neighbor(&editor, 1, false), STOPS[MIN(i + 1, 5)]);
    }
    assert_int_equal(editor_neighbor(&editor, -1, true), 6);
    assert_span(editor_word_at(&editor, 1), 0, 4);
    editor_free(&editor);
}

static void assert_rows(const char *text, float columns, const char *wanted) {
    Fonts *fonts = fonts_create();
    Rows rows = {0};
    rows_wrap(fonts, TYPE_MONO, str(text), (columns + 0.1F) * MONO_ADVANCE, &rows);
    Buffer found = {0};
    for (size_t i = 0; i < rows.count; i++) {
        buffer_add(&found, str_span(str(text), rows.items[i]));
        buffer_add_char(&found, '|');
        assert_int_equal(rows_find(&rows, rows.items[i].start), i);
    }
    assert_string_equal(found.data, wanted);
    buffer_free(&found);
    ARRAY_FREE(&rows);
    fonts_destroy(fonts);
}

static void rows_break_after_spaces_and_at_line_breaks(void **state) {
    (void)state;
    assert_rows("", 5, "|");
    assert_rows("R2 U2 F2", 5, "R2 U2 |F2|");
    assert_rows("R2 Uw2 F", 5, "R2 |Uw2 F|");
    assert_rows("RURURUR", 3, "RUR|URU|R|");
    assert_rows("R\r\n\nU\n", 5, "R||U||");
    assert_rows("RU", 0, "R|U|");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(typing_replaces_the_selection),
        cmocka_unit_test(undo_takes_a_word_and_an_edit_ends_redo),
        cmocka_unit_test(the_caret_steps_over_whole_characters_and_words),
        cmocka_unit_test(rows_break_after_spaces_and_at_line_breaks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
