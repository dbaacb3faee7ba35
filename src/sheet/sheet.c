#include "sheet/sheet.h"

#include "sheet/finish.h"
#include "sheet/list_notation.h"
#include "sheet/mention.h"
#include "sheet/read_any.h"
#include "sheet/timers.h"

static bool fail_without_cases(const Sheet *sheet, Str text, Report *report) {
    const SheetContext *context = &sheet->context;
    if (sheet->bad_count > 0) {
        return FAIL(report, STATUS_BAD_INPUT, "the table has no row that can be drawn");
    }
    if (str_trim(text).length == 0) {
        return FAIL(report, STATUS_BAD_INPUT, "the table is empty; write lines such as \"%s\"",
                    context->example);
    }
    if (sheet->has_header) {
        return FAIL(report, STATUS_BAD_INPUT,
                    "the table has no case under its header; give each case a row of its own");
    }
    if (context->column.length > 0) {
        Message *error = report_error(report, STATUS_BAD_USAGE, "the table has no column \"%.*s\"",
                                      STR_BRIEF(context->column));
        return FAIL_WITH_REMEDY(error, REMEDY_CHOOSE_COLUMN);
    }
    Message *error = report_error(
        report, STATUS_BAD_INPUT,
        "no column of the table holds moves; head one \"moves\", write lines such as \"%s\"",
        context->example);
    return FAIL_WITH_REMEDY(error, REMEDY_CHOOSE_PUZZLE);
}

bool sheet_read(Str text, const SheetContext *context, Sheet *sheet, Report *report) {
    sheet_begin(sheet, context);
    const Mention mention = mention_choose_puzzle(sheet, text);
    list_choose_notations(sheet, text);
    if (!read_any(sheet, text, report)) {
        return false;
    }
    const size_t count = sheet->cases.count + sheet->bad_count;
    mention_report(&mention, sheet);
    if (count > MAX_ROWS) {
        return fail_too_many_rows(report);
    }
    if (sheet->cases.count == 0) {
        return fail_without_cases(sheet, text, report);
    }
    if (sheet_is_named_by_times(sheet)) {
        sheet_notify(sheet, 0,
                     "the names look like a timer's results; if so, the moves are scrambles, and "
                     "each picture is of the position that one solves");
    }
    sheet_finish(sheet);
    return true;
}
