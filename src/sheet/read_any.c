#include "sheet/read_any.h"

#include "sheet/delimited.h"
#include "sheet/read_grid.h"
#include "sheet/read_json.h"
#include "sheet/read_outline.h"
#include "sheet/read_rows.h"
#include "sheet/timers.h"

enum { SAMPLE_BYTES = 1 << 15 };

// How well a sample reads as a table with one delimiter.
typedef struct TableFit {
    char delimiter; // 0 if none fits
    int score;      // of its moves
    bool has_header;
    bool is_grid;
} TableFit;

static Str sample_of(Str text) {
    size_t end = 0;
    for (size_t lines = 0; lines < SAMPLE_ROWS && end < MIN(text.length, SAMPLE_BYTES); lines++) {
        take_line(text, &end);
    }
    return str_slice(text, 0, end);
}

// Of two that fit equally well, the earlier is chosen.
static TableFit choose_delimiter(const SheetContext *context, Str sample) {
    TableFit best = {0};
    for (const char *delimiter = "\t;,"; *delimiter && !best.is_grid; delimiter++) {
        Table table = delimited_split(sample, *delimiter);
        const Columns columns = columns_guess(context, &table);
        const bool has_header = columns.header != NO_ROW;
        if (grid_find(context, &table, &(Grid){0})) {
            best = (TableFit){*delimiter, .is_grid = true};
        } else if (columns_fit(&columns) &&
                   (!best.delimiter || has_header > best.has_header ||
                    (has_header == best.has_header && columns_score(&columns) > best.score))) {
            best = (TableFit){*delimiter, columns_score(&columns), .has_header = has_header};
        }
        table_free(&table);
    }
    return best;
}

// Whether it has moves before ", ", and not a name such as "F". The rest may be mistyped.
static bool begins_as_commutator(const SheetContext *context, Str line) {
    const Str start = str_slice(line, 0, str_find(line, ", "));
    return start.length < line.length && !text_has_delimiter(start) &&
           (cell_has_prime(start) || str_contains(start, " ") || str_ends(start, "2")) &&
           (cell_score(context, start) > SCORE_NONE ||
            (cell_has_prime(start) && cell_has_some_moves(context, start)));
}

// Whether it has a label or a bullet, as "Comm: [R, U]" and "- [R, U]" have.
static bool is_surely_a_line(const Block *block) {
    const Str label = block->parts.label;
    const Str moves = block->parts.moves;
    return label.length > 0 ? block->parts.is_marked && !text_has_delimiter(label)
                            : block->has_markup &&
                                  !text_has_delimiter(str_slice(moves, 0, str_find(moves, ", ")));
}

// Whether it has a tab, or a name before a comma. Even "Sexy" parses as moves.
static bool is_surely_a_row(const SheetContext *context, const Block *block) {
    const Str moves = block->parts.moves;
    const Str start = str_slice(moves, 0, str_find(moves, ","));
    return str_contains(block->line.text, "\t") ||
           (cell_word_count(start) == 1 && !cell_is_mostly_moves(context, start));
}

// Prose and moves have commas too, so the lines may read better whole.
static bool reads_better_by_lines(const SheetContext *context, Str sample, TableFit table) {
    Outline outline = outline_split(context, sample);
    int score = 0;
    int sure_score = 0;
    for (size_t i = 0; i < outline.blocks.count; i++) {
        const Block *block = &outline.blocks.items[i];
        if (block->kind == BLOCK_TABLE) {
            const Columns columns = columns_guess(context, &block->table);
            const int own = columns_fit(&columns) ? columns_score(&columns) : 0;
            score += own;
            sure_score += block->table.has_header ? own : 0;
        } else if (block->kind == BLOCK_MOVES && !is_surely_a_row(context, block)) {
            const bool is_commutator = begins_as_commutator(context, block->line.text);
            const int own =
                (int)(is_commutator ? SCORE_CERTAIN : cell_score(context, block->parts.moves));
            score += own;
            sure_score += is_commutator || is_surely_a_line(block) ? own : 0;
        }
    }
    outline_free(&outline);
    return score > (table.has_header ? 2 : 1) * table.score ||
           (sure_score > 0 && (table.has_header ? sure_score : score) >= table.score);
}

bool fail_too_many_rows(Report *report) {
    return FAIL(report, STATUS_BAD_INPUT, "the table is past the limit of 100,000 rows; split it");
}

static bool read_delimited(Sheet *sheet, Str text, char delimiter, Report *report) {
    Table table = delimited_split(text, delimiter);
    bool is_read = table.rows.count <= MAX_ROWS || fail_too_many_rows(report);
    Grid grid;
    if (is_read && grid_find(&sheet->context, &table, &grid)) {
        read_grid(sheet, &grid, str(""));
    } else if (is_read) {
        const Columns columns = columns_guess(&sheet->context, &table);
        is_read = !columns_fit(&columns) || read_rows(sheet, &columns, str(""), report);
    }
    table_free(&table);
    return is_read;
}

// Lines of "name: moves" have two columns, and their first line may be a header.
static bool lines_have_column(const SheetContext *context, Str text) {
    const Str header = str_trim(take_line(str_trim(text), &(size_t){0}));
    return context->column.length == 0 || str_contains(text, "|") ||
           column_is_requested(context, header, 0) || column_is_requested(context, header, 1);
}

static bool read_lines(Sheet *sheet, Str text, Report *report) {
    if (!lines_have_column(&sheet->context, text)) {
        return true;
    }
    Outline outline = outline_split(&sheet->context, text);
    const bool is_read = outline.blocks.count <= MAX_ROWS ? read_outline(sheet, &outline, report)
                                                          : fail_too_many_rows(report);
    outline_free(&outline);
    return is_read;
}

bool read_any(Sheet *sheet, Str text, Report *report) {
    const SheetContext *context = &sheet->context;
    if (context->delimiter) {
        return read_delimited(sheet, text, context->delimiter, report);
    }
    if (context->column.length == 0 && text_is_from_timer(text)) {
        return FAIL(report, STATUS_BAD_INPUT,
                    "this is a timer's record of solves, and its scrambles are not cases; give a "
                    "table of algorithms, with lines such as \"%s\"",
                    context->example);
    }
    if (text_is_json(text)) {
        return read_json(sheet, text, report);
    }
    const Str sample = sample_of(text);
    const TableFit table = choose_delimiter(context, sample);
    const bool is_table =
        table.is_grid || (table.delimiter && (!lines_have_column(context, text) ||
                                              !reads_better_by_lines(context, sample, table)));
    return is_table ? read_delimited(sheet, text, table.delimiter, report)
                    : read_lines(sheet, text, report);
}
