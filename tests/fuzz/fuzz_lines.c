// Reads a file line by line, as --lines does, and whole. Both ways must give the same lines.
#include "fuzz/scratch.h"
#include "os/input.h"

// Ends each line with a line feed, whichever way it ended.
static Buffer with_line_feeds(Str text) {
    Buffer lines = {0};
    for (size_t i = 0; i < text.length; i++) {
        const bool is_break = text.data[i] == '\r' || text.data[i] == '\n';
        buffer_add(&lines, is_break ? str("\n") : str_slice(text, i, i + 1));
        i += str_starts(str_from(text, i), "\r\n");
    }
    buffer_add(&lines, str(lines.length == 0 || str_ends(buffer_str(&lines), "\n") ? "" : "\n"));
    return lines;
}

// Returns whether every line could be decoded.
static bool read_lines(const char *path, Buffer *lines) {
    LineReader reader;
    Buffer line = {0};
    bool are_all_read = true;
    insist(line_reader_open(&reader, path, NULL), "the file opens");
    for (LineResult result = LINE_READ; result != LINE_END;) {
        Report report = {0};
        const bool has_line = line_reader_has_line(&reader);
        result = line_reader_next(&reader, &line, &report);
        insist(!has_line || result != LINE_END, "a line that is waiting can be had");
        are_all_read &= accepted(result != LINE_FAILED, &report);
        if (result == LINE_READ) {
            insist(utf8_is_valid(buffer_str(&line)), "a line is UTF-8");
            buffer_add(lines, buffer_str(&line));
            buffer_add_char(lines, '\n');
        }
    }
    insist(line_reader_close(&reader, NULL), "no read fails");
    buffer_free(&line);
    return are_all_read;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Str bytes = {(const char *)data, size};
    Buffer path = scratch_path("lines.txt");
    write_file(path.data, bytes);
    Buffer lines = {0};
    Buffer whole = {0};
    Report report = {0};
    const bool are_all_read = read_lines(path.data, &lines);
    // Each line of bytes is UTF-8 or Windows-1252 by itself, so a mixed file may differ.
    const bool may_be_mixed = encoding_detect(&bytes) == ENCODING_BYTES && !utf8_is_valid(bytes);
    if (accepted(input_read(path.data, &whole, &report), &report) && !may_be_mixed) {
        Buffer expected = with_line_feeds(buffer_str(&whole));
        insist(are_all_read, "a file that reads whole reads by lines");
        insist_same_text(&lines, &expected, "the lines are those of the whole file");
    }
    buffer_free(&whole);
    buffer_free(&lines);
    buffer_free(&path);
    return 0;
}
