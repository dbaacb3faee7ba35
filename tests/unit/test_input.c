// Reading files whole and by lines, in each encoding and up to the size limit.
#include <string.h>

#include "os/input.h"
#include "support/process.h"
#include "support/test.h"

// For literals with NULs in them.
#define BYTES(literal)                                                                             \
    { literal, sizeof(literal) - 1 }

static const char PATH[] = "input.txt";

static void write_error(const Message *error, Buffer *out) {
    if (error->place.line > 0) {
        buffer_printf(out, "%zu:%zu: ", error->place.line, error->place.column);
    }
    buffer_add(out, str(error->text));
}

// Returns the lines of the file, or their errors, with a bar after each.
static Buffer lines_of(Str bytes) {
    write_file(PATH, bytes);
    LineReader reader;
    assert_true(line_reader_open(&reader, PATH, NULL));
    Buffer line = {0};
    Buffer all = {0};
    Report report = {0};
    LineResult result = LINE_READ;
    while ((result = line_reader_next(&reader, &line, &report)) != LINE_END) {
        if (result == LINE_READ) {
            buffer_add(&all, buffer_str(&line));
        } else {
            write_error(&report.error, &all);
        }
        buffer_add_char(&all, '|');
    }
    assert_true(line_reader_close(&reader, NULL));
    buffer_free(&line);
    return all;
}

static void every_encoding_reads_alike(void **state) {
    (void)state;
    static const Str FILES[] = {
        BYTES("R’\r\nU"),
        BYTES("\xEF\xBB\xBFR’\r\nU"),
        BYTES("R\x92\r\nU"),
        BYTES("\xFF\xFER\0\x19\x20\r\0\n\0U\0"),
        BYTES("\xFE\xFF\0R\x20\x19\0\r\0\n\0U"),
        BYTES("R\0\x19\x20\r\0\n\0U\0"),
    };
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        assert_text(lines_of(FILES[i]), "R’|U|");
        Buffer text = {0};
        assert_true(input_read(PATH, &text, NULL));
        assert_text(text, "R’\r\nU");
    }
}

static void rarer_characters_are_decoded(void **state) {
    (void)state;
    assert_text(lines_of(str("\x80\x85\x91\x96\x9F\xA0\xB2\xB4\xD7")), "€…‘–Ÿ\u00A0²´×|");
    assert_text(lines_of((Str)BYTES("\xFE\xFF\xD8\x3D\xDE\x00\xFF\x32")), "\U0001F600Ｒ|");
}

static void one_windows_byte_is_found_anywhere(void **state) {
    (void)state;
    for (int before = 0; before < 20; before++) {
        Buffer bytes = {0};
        Buffer text = {0};
        buffer_printf(&bytes, "%*s\x92%*s", before, "", 19 - before, "");
        assert_true(encoding_to_utf8(buffer_str(&bytes), &text, NULL));
        assert_int_equal(str_find(buffer_str(&text), "’"), before);
        buffer_free(&bytes);
        buffer_free(&text);
    }
}

#define NOT_WINDOWS(byte)                                                                          \
    "the text is not UTF-8, and its byte " byte " is not Windows-1252 either; save it as UTF-8"
#define NOT_UTF16 "the UTF-16 text has only half of a character here; save it again, as UTF-8"

static void a_file_that_cannot_be_decoded_is_refused_at_its_place(void **state) {
    (void)state;
    static const struct {
        Str bytes;
        const char *error;
    } CASES[] = {
        {BYTES("\x81"), "1:1: " NOT_WINDOWS("0x81")},
        {BYTES("R\x92 \x8DU"), "1:4: " NOT_WINDOWS("0x8D")},
        {BYTES("R\r\nU\x8F"), "2:2: " NOT_WINDOWS("0x8F")},
        {BYTES("R // \x90"), "1:6: " NOT_WINDOWS("0x90")},
        {BYTES("\x80\x80\x9D\x81"), "1:3: " NOT_WINDOWS("0x9D")},
        {BYTES("\xFF\xFE\0\xD8U\0"), "1:1: " NOT_UTF16},
        {BYTES("\xFE\xFF\0R\0\n\0U\xDC\0"), "2:2: " NOT_UTF16},
        {BYTES("\xFF\xFER\0U"), "1:2: " NOT_UTF16},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        write_file(PATH, CASES[i].bytes);
        Buffer text = {0};
        Report report = {0};
        assert_false(input_read(PATH, &text, &report));
        assert_int_equal(report.status, STATUS_BAD_INPUT);
        buffer_resize(&text, 0);
        write_error(&report.error, &text);
        assert_text(text, CASES[i].error);
    }
}

static void a_line_that_cannot_be_decoded_spoils_no_other(void **state) {
    (void)state;
    assert_text(lines_of(str("R\x81U\nF\x92")), "1:2: " NOT_WINDOWS("0x81") "|F’|");
    assert_text(lines_of((Str)BYTES("\xFF\xFE\0\xD8\n\0U\0")), "1:1: " NOT_UTF16 "|U|");
    assert_text(lines_of((Str)BYTES("\xFF\xFER\0\n\0U")), "R|1:1: " NOT_UTF16 "|");
}

static void every_line_ending_ends_one_line(void **state) {
    (void)state;
    assert_text(lines_of(str("")), "");
    assert_text(lines_of(str("\n")), "|");
    assert_text(lines_of(str("a\n\nb\r\rc\r\n\r\nd\r")), "a||b||c||d|");
    // U+0A0D has the bytes of a CRLF.
    assert_text(lines_of((Str)BYTES("\xFF\xFE\r\n")), "\u0A0D|");
}

// Three bytes a line put a CRLF across the end of a chunk, whatever power of two that is.
static void lines_cross_chunks_whole(void **state) {
    (void)state;
    Buffer file = {0};
    Buffer wanted = {0};
    for (int i = 0; i < 100000; i++) {
        buffer_add(&file, str("R\r\n"));
        buffer_add(&wanted, str("R|"));
    }
    assert_text(lines_of(buffer_str(&file)), wanted.data);
    buffer_free(&file);
    buffer_free(&wanted);
}

static void the_size_limit_is_exact_and_spoils_one_line(void **state) {
    (void)state;
    Buffer file = {0};
    memset(buffer_reserve(&file, MAX_INPUT_BYTES), 'R', MAX_INPUT_BYTES);
    buffer_resize(&file, MAX_INPUT_BYTES);
    write_file(PATH, buffer_str(&file));
    Buffer text = {0};
    Report report = {0};
    assert_true(input_read(PATH, &text, &report));
    buffer_add(&file, str("R\nU"));
    assert_text(lines_of(buffer_str(&file)), "the line is past the limit of 16 MiB; split it|U|");
    assert_false(input_read(PATH, &text, &report));
    assert_contains(report.error.text, "16 MiB");
    buffer_free(&text);
    buffer_free(&file);
}

static void an_unreadable_file_is_named(void **state) {
    (void)state;
    Buffer text = {0};
    Report report = {0};
    assert_false(input_read("absent.txt", &text, &report));
    assert_contains(report.error.text, "cannot read absent.txt");
    assert_false(input_read(".", &text, &report));
    assert_int_equal(report.status, STATUS_BAD_INPUT);
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_reads_alike),
        cmocka_unit_test(rarer_characters_are_decoded),
        cmocka_unit_test(one_windows_byte_is_found_anywhere),
        cmocka_unit_test(a_file_that_cannot_be_decoded_is_refused_at_its_place),
        cmocka_unit_test(a_line_that_cannot_be_decoded_spoils_no_other),
        cmocka_unit_test(every_line_ending_ends_one_line),
        cmocka_unit_test(lines_cross_chunks_whole),
        cmocka_unit_test(the_size_limit_is_exact_and_spoils_one_line),
        cmocka_unit_test(an_unreadable_file_is_named),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
