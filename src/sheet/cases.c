#include "sheet/cases.h"

#include <stdarg.h>
#include <stdio.h>
#include <utf8proc.h>

#include "game/files.h"
#include "sheet/alternatives.h"
#include "sheet/file_names.h"

static Buffer copy_of(Str text) {
    Buffer copy = {0};
    if (text.length > 0) {
        buffer_add(&copy, text);
    }
    return copy;
}

// "Corners" and "corners" are one group, however their accents are encoded. A short name keeps its
// case, since "UFR" and "UFr" are different stickers.
static void write_group_key(Str group, Buffer *key) {
    enum { LONGEST_STICKER = 3 };
    utf8proc_uint8_t *folded = NULL;
    const utf8proc_ssize_t length =
        group.length <= LONGEST_STICKER
            ? -1
            : utf8proc_map((const utf8proc_uint8_t *)group.data, (utf8proc_ssize_t)group.length,
                           &folded, UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD);
    buffer_add(key, length < 0 ? group : (Str){(const char *)folded, (size_t)length});
    free(folded);
}

static size_t index_of_group(Sheet *sheet, Str group) {
    Buffer key = {0};
    write_group_key(group, &key);
    const json_t *known = json_object_getn(sheet->group_indexes, key.data, key.length);
    const size_t index = known ? (size_t)json_integer_value(known) : sheet->groups.count;
    if (!known) {
        json_object_setn_new_nocheck(sheet->group_indexes, key.data, key.length,
                                     json_integer((json_int_t)index));
        ARRAY_PUSH(&sheet->groups, copy_of(group));
    }
    buffer_free(&key);
    return index;
}

void sheet_begin(Sheet *sheet, const SheetContext *context) {
    *sheet = (Sheet){*context, document_clone(context->document), .file_names = json_object(),
                     .group_indexes = json_object()};
    sheet->context.document = &sheet->document;
    index_of_group(sheet, str(""));
}

void sheet_begin_trial(Sheet *trial, const Sheet *sheet) {
    sheet_begin(trial, &sheet->context);
    trial->context.listener = NULL;
    trial->has_named_puzzle = sheet->has_named_puzzle;
}

static void case_free(SheetCase *item) {
    for (size_t i = 0; i < item->algorithms.count; i++) {
        buffer_free(&item->algorithms.items[i].moves);
        buffer_free(&item->algorithms.items[i].note);
    }
    ARRAY_FREE(&item->algorithms);
    buffer_free(&item->name);
    buffer_free(&item->notes);
    buffer_free(&item->mask);
    buffer_free(&item->file);
}

void sheet_free(Sheet *sheet) {
    for (size_t i = 0; i < sheet->cases.count; i++) {
        case_free(&sheet->cases.items[i]);
    }
    for (size_t i = 0; i < sheet->groups.count; i++) {
        buffer_free(&sheet->groups.items[i]);
    }
    ARRAY_FREE(&sheet->cases);
    ARRAY_FREE(&sheet->groups);
    ARRAY_FREE(&sheet->notations);
    buffer_free(&sheet->title);
    buffer_free(&sheet->mask);
    document_free(&sheet->document);
    json_decref(sheet->file_names);
    json_decref(sheet->group_indexes);
}

static void use_puzzle(Sheet *sheet, ListPuzzle puzzle) {
    if (puzzle.rules) {
        sheet->document.rules = puzzle.rules;
        sheet->document.options = puzzle.options;
    }
}

void sheet_set_puzzle(Sheet *sheet, ListPuzzle puzzle) {
    use_puzzle(sheet, puzzle);
    sheet->has_named_puzzle = true;
}

const Options *sheet_find_notation(const Sheet *sheet, ListPuzzle puzzle) {
    for (size_t i = 0; i < sheet->notations.count; i++) {
        if (list_puzzle_equal(sheet->notations.items[i].puzzle, puzzle)) {
            return &sheet->notations.items[i].options;
        }
    }
    return NULL;
}

void sheet_report(const Sheet *sheet, const Report *report) {
    if (sheet->context.listener) {
        sheet->context.listener(sheet->context.listener_context, report);
    }
}

void sheet_notify(const Sheet *sheet, uint32_t line, const char *format, ...) {
    char text[MESSAGE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    Report report = {0};
    report_notice(&report, "%s", text);
    report.notices[0].place = (Place){.line = line, .column = 1};
    sheet_report(sheet, &report);
}

void sheet_notify_dropped_columns(const Sheet *sheet, const Table *table) {
    if (table->first_dropped.line > 0) {
        sheet_notify(sheet, table->first_dropped.line,
                     "the columns past the limit of %d are left out; split the table", MAX_COLUMNS);
    }
}

void sheet_refuse(Sheet *sheet, uint32_t line, const char *cause) {
    Report report = {0};
    report_error(&report, STATUS_BAD_INPUT, "%s", cause);
    report.error.place = (Place){.line = line, .column = 1};
    sheet_report(sheet, &report);
    sheet->bad_count++;
}

void tally_add(Tally *tally, uint32_t line) {
    tally->first_line = tally->count++ == 0 ? line : tally->first_line;
}

void draft_add(CaseDraft *draft, Cell cell, Str note) {
    if (cell.text.length > 0) {
        ARRAY_PUSH(&draft->algorithms, (DraftAlgorithm){cell, note});
    }
}

// Most must solve the first one's case. A long list is a set of cases even so: the twelve of a ZBLL
// set all finish the same top face.
bool draft_is_one_case(const Sheet *sheet, const CaseDraft *draft) {
    enum { MOST_ALTERNATIVES = 10 };
    const DraftAlgorithm *algorithms = draft->algorithms.items;
    const size_t count = draft->algorithms.count;
    size_t alike = MIN(count, 1);
    for (size_t i = 1; i < count && count <= MOST_ALTERNATIVES; i++) {
        alike += algorithms_solve_same_case(&sheet->context, algorithms[0].cell.text,
                                            algorithms[i].cell.text, NULL);
    }
    return 2 * alike > count;
}

bool sheet_read_algorithm(const Sheet *sheet, const SheetCase *item, size_t index,
                          Document *document, Report *report) {
    *document = document_clone(&sheet->document);
    document->rules = item->rules;
    document->options = item->options;
    const bool is_read = document_read_text(
        sheet->context.puzzles, document, buffer_str(&item->algorithms.items[index].moves), report);
    document->is_case = document->rules->twisty != NULL;
    return is_read;
}

void case_write_name(const SheetCase *item, Buffer *out) {
    if (item->name.length > 0) {
        buffer_add(out, buffer_str(&item->name));
    } else {
        buffer_printf(out, "%zu", item->number);
    }
}

Document sheet_document(const Sheet *sheet, const SheetCase *item) {
    Document document;
    sheet_read_algorithm(sheet, item, 0, &document, NULL);
    return document;
}

static bool check_case(const Sheet *sheet, const SheetCase *item, Report *report) {
    if (item->algorithms.count == 0) {
        return FAIL(report, STATUS_BAD_INPUT,
                    "the row \"%.*s\" has no moves; add them, or remove it",
                    STR_BRIEF(buffer_str(&item->name)));
    }
    const Str moves = buffer_str(&item->algorithms.items[0].moves);
    if (cell_is_formula_error(moves)) {
        return FAIL(
            report, STATUS_BAD_INPUT,
            "\"%.*s\" is a spreadsheet's error, not moves; mend the cell, and save the table again",
            STR_BRIEF(moves));
    }
    Document document;
    State *end = NULL;
    const bool is_valid =
        sheet_read_algorithm(sheet, item, 0, &document, report) &&
        (end = document_state(&document, ALL_MOVES, report)) &&
        (!document.is_case ||
         document.rules->twisty->check_mask(buffer_str(&item->mask), &document.options, report));
    if (is_valid && document.is_case && cell_move_count(&sheet->context, moves, 1) == 0 &&
        !text_is_whole_game(sheet->context.puzzles, moves)) {
        report_notice(report, "\"%.*s\" turns nothing, so the picture is of the start",
                      STR_BRIEF(moves));
    }
    free(end);
    document_free(&document);
    return is_valid;
}

// A message about the moves gets its place in the whole text, and any other the start of the row.
static void place_in_text(const CaseDraft *draft, Place *place) {
    if (place->line == 0 || draft->algorithms.count == 0) {
        *place = (Place){.line = draft->line, .column = 1};
        return;
    }
    const TextPosition moves = draft->algorithms.items[0].cell.position;
    place->column += place->line == 1 ? moves.column - 1 : 0;
    place->line += moves.line - 1;
}

// Sends the listener the case's notices, and any error.
static bool check_and_report(const Sheet *sheet, const SheetCase *item, const CaseDraft *draft) {
    Report report = {0};
    const bool is_valid = check_case(sheet, item, &report);
    report.status = is_valid ? STATUS_OK : STATUS_BAD_INPUT;
    for (size_t i = 0; i < report.notice_count; i++) {
        place_in_text(draft, &report.notices[i].place);
    }
    // A line's number is not its row's in a spreadsheet whose cells have several lines.
    if (!is_valid && item->name.length > 0 && item->algorithms.count > 0) {
        char source[MESSAGE_BYTES];
        snprintf(source, sizeof source, "the case \"%.*s\"", STR_BRIEF(buffer_str(&item->name)));
        report_within(&report, source);
    }
    if (!is_valid) {
        place_in_text(draft, &report.error.place);
    }
    sheet_report(sheet, &report);
    return is_valid;
}

// Adds to an alternative's note the turns that fit it to the picture. Returns false if none do.
static bool align_with_first(const Sheet *sheet, const SheetCase *item, Algorithm *other) {
    Buffer turns = {0};
    const bool is_same =
        algorithms_solve_same_case(&sheet->context, buffer_str(&item->algorithms.items[0].moves),
                                   buffer_str(&other->moves), &turns);
    if (turns.length > 0) {
        buffer_printf(&other->note, "%s %s", other->note.length > 0 ? ", after" : "After",
                      turns.data);
    }
    buffer_free(&turns);
    return is_same;
}

static void add_algorithms(Sheet *sheet, const DraftAlgorithm *source, SheetCase *item) {
    const uint32_t line = source->cell.position.line;
    Texts texts = {0};
    const CellParts parts = alternatives_split(&sheet->context, source->cell.text, &texts);
    if (parts != PARTS_ONE) {
        tally_add(parts == PARTS_SEQUENCE ? &sheet->sequences : &sheet->alternatives, line);
    }
    for (size_t i = 0; i < texts.count; i++) {
        Algorithm algorithm = {copy_of(texts.items[i]), copy_of(i == 0 ? source->note : str(""))};
        // This takes most of the time of reading, and neither a trial nor the library needs it.
        if (sheet->context.listener && item->algorithms.count > 0 &&
            !align_with_first(sheet, item, &algorithm) && i == 0) {
            tally_add(&sheet->other_cases, line);
        }
        ARRAY_PUSH(&item->algorithms, algorithm);
    }
    ARRAY_FREE(&texts);
}

static ListPuzzle puzzle_of_headings(const Sheet *sheet, const CaseDraft *draft, NameForms forms) {
    const ListPuzzle puzzle = list_puzzle_mentioned(&sheet->context, draft->group, forms);
    if (puzzle.rules) {
        return puzzle;
    }
    return list_puzzle_mentioned(&sheet->context, sheet->section, forms);
}

static ListPuzzle puzzle_of_case(Sheet *sheet, const CaseDraft *draft) {
    const SheetContext *context = &sheet->context;
    if (context->is_puzzle_chosen || (sheet->has_named_puzzle && draft->puzzle.length == 0)) {
        return (ListPuzzle){0};
    }
    if (draft->puzzle.length > 0) {
        const ListPuzzle named = list_puzzle_named(context, draft->puzzle);
        sheet->own_puzzle_count += named.rules != NULL;
        return named;
    }
    const ListPuzzle puzzle = puzzle_of_headings(sheet, draft, FULL_NAMES);
    if (puzzle.rules) {
        tally_add(&sheet->other_puzzles, draft->line);
    } else if (puzzle_of_headings(sheet, draft, SHORT_NAMES_TOO).rules) {
        tally_add(&sheet->short_names, draft->line);
    }
    return puzzle;
}

void sheet_add(Sheet *sheet, CaseDraft *draft) {
    const ListPuzzle usual = {sheet->document.rules, sheet->document.options};
    use_puzzle(sheet, puzzle_of_case(sheet, draft));
    const Options *notation =
        sheet_find_notation(sheet, (ListPuzzle){sheet->document.rules, sheet->document.options});
    if (notation) {
        sheet->document.options = *notation;
    }
    const bool has_list_mask = draft->mask.length == 0 && sheet->mask.length > 0;
    SheetCase item = {.name = copy_of(draft->name),
                      .notes = copy_of(draft->notes),
                      .mask = copy_of(has_list_mask ? buffer_str(&sheet->mask) : draft->mask),
                      .has_list_mask = has_list_mask,
                      .rules = sheet->document.rules,
                      .options = sheet->document.options,
                      .number = sheet->cases.count + sheet->bad_count + 1,
                      .line = draft->line};
    const bool has_room = item.number <= MAX_ROWS;
    for (size_t i = 0; i < draft->algorithms.count && has_room; i++) {
        add_algorithms(sheet, &draft->algorithms.items[i], &item);
    }
    if (has_room && check_and_report(sheet, &item, draft)) {
        char number[24];
        snprintf(number, sizeof number, "%zu", item.number);
        file_name_for(buffer_str(&item.name), str(number), sheet->file_names, &item.file);
        item.group = index_of_group(sheet, draft->group);
        ARRAY_PUSH(&sheet->cases, item);
    } else {
        sheet->bad_count++;
        case_free(&item);
    }
    ARRAY_FREE(&draft->algorithms);
    use_puzzle(sheet, usual);
}
