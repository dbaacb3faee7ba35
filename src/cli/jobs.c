#include "cli/jobs.h"

#include <stdio.h>

#include "base/input.h"
#include "play/files.h"

enum { JSON_DIGITS = 15 };

void print_note(const Message *message) {
    Buffer text = {0};
    message_write(message, &text);
    fprintf(stderr, "cubehex: note: %s\n", text.data);
    buffer_free(&text);
}

static void print_notices(const Report *report) {
    for (size_t i = 0; i < report->notice_count; i++) {
        print_note(&report->notices[i]);
    }
}

Status print_report(const Report *report) {
    if (report->status != STATUS_OK) {
        Buffer text = {0};
        message_write(&report->error, &text);
        buffer_add_char(&text, '\n');
        message_write_caret(&report->error, &text);
        fprintf(stderr, "cubehex: %s", text.data);
        buffer_free(&text);
    }
    print_notices(report);
    return report->status;
}

void write_json(json_t *value, Buffer *out) {
    char *text = json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(JSON_DIGITS));
    buffer_add(out, str(text));
    free(text);
    json_decref(value);
}

static void print_line(Buffer *line) {
    buffer_add_char(line, '\n');
    fwrite(line->data, 1, line->length, stdout);
}

bool jobs_load(const Request *request, Document *document, Report *report) {
    document_copy(document, &request->document);
    return request->file ? document_read_file(document, request->file, report)
                         : document_read_text(document, buffer_str(&request->words), report);
}

static Status run_whole(const Request *request, Answer answer) {
    Report report = {0};
    Document document = {0};
    Buffer out = {0};
    if (jobs_load(request, &document, &report) && answer(request, &document, &out, &report) &&
        out.data) {
        print_line(&out);
    }
    buffer_free(&out);
    document_free(&document);
    return print_report(&report);
}

static void place_on_line(Message *message, size_t line_number) {
    message->place.line = line_number;
    message->place.column = MAX(message->place.column, 1);
}

static bool answer_line(const Request *request, Answer answer, Str line, Buffer *out,
                        Report *report) {
    Document document = {0};
    document_copy(&document, &request->document);
    const bool is_answered =
        document_read_text(&document, line, report) && answer(request, &document, out, report);
    document_free(&document);
    return is_answered;
}

static Status run_lines(const Request *request, Answer answer) {
    Report report = {0};
    LineReader reader;
    // A bad start would spoil every line alike, so it is an error of the whole run.
    State *start = document_start(&request->document, &report);
    free(start);
    if (report.status != STATUS_OK || !line_reader_open(&reader, request->file, &report)) {
        return print_report(&report);
    }
    Status status = STATUS_OK;
    Buffer line = {0};
    Buffer out = {0};
    for (LineResult result = LINE_READ;
         !ferror(stdout) && (result = line_reader_next(&reader, &line)) != LINE_END;) {
        report.notice_count = 0;
        buffer_resize(&out, 0);
        if (result == LINE_TOO_LONG) {
            report_error(&report, STATUS_BAD_INPUT,
                         "the line is past the limit of %d MiB; split it", MAX_INPUT_MIB);
        }
        if (result == LINE_TOO_LONG ||
            !answer_line(request, answer, buffer_str(&line), &out, &report)) {
            place_on_line(&report.error, reader.line_number);
            buffer_set(&out, str("error: "));
            message_write(&report.error, &out);
            status = STATUS_BAD_INPUT;
        }
        for (size_t i = 0; i < report.notice_count; i++) {
            place_on_line(&report.notices[i], reader.line_number);
        }
        print_notices(&report);
        print_line(&out);
    }
    buffer_free(&line);
    buffer_free(&out);
    report = (Report){0};
    return line_reader_close(&reader, &report) ? status : print_report(&report);
}

Status jobs_run(const Request *request, Answer answer) {
    return request->by_lines ? run_lines(request, answer) : run_whole(request, answer);
}
