// `cubehex sheet` draws each case of a table of algorithms, and a page with them all.
#include <stdio.h>

#include "cli/batch.h"
#include "cli/case_source.h"
#include "cli/picture_options.h"
#include "cli/progress_meter.h"
#include "cli/puzzle_flags.h"
#include "cli/sheet_player.h"
#include "cli/sheet_view.h"
#include "export/svg.h"
#include "os/input.h"
#include "os/paths.h"
#include "page/folder.h"
#include "page/page.h"
#include "puzzles/cube/cases/library.h"
#include "puzzles/cube/rules/rules.h"
#include "sheet/sheet.h"

typedef struct SheetOptions {
    PictureOptions picture;
    size_t format; // an index into FORMATS
    Str column;
    Str set; // of the library, in place of a table
    const char *player_folder;
    bool overwrites;
} SheetOptions;

static const Color PAPER = RGB(0xFFFFFF);

typedef struct SheetJob {
    const Invocation *call;
    const PictureOptions *picture;
    const Format *format;
    Buffer player; // its script, or empty
    const Sheet *sheet;
    bool is_from_library;
    Exporter exporter;
    Page page;
    size_t drawn_count;
} SheetJob;

static const char *choose_view(const SheetJob *job, const SheetCase *item, const Document *document,
                               ViewRequest *view) {
    *view = picture_view_request(job->picture, job->call);
    return sheet_fit_view((ShownCase){job->sheet, item, document, job->is_from_library}, view);
}

// An alternative is played from the position that it solves itself, which may differ by a turn of
// U.
static void add_targets(const SheetJob *job, const SheetCase *item, const Document *first,
                        PageEntry *entry) {
    if (job->player.length == 0) {
        page_entry_link_to_twizzle(entry, first);
        return;
    }
    for (size_t i = 0; i < item->algorithms.count; i++) {
        Buffer query = {0};
        Document document;
        if (sheet_read_algorithm(job->sheet, item, i, &document, NULL)) {
            ViewRequest view;
            choose_view(job, item, &document, &view);
            player_query_write(&view, &document, &query);
        }
        ARRAY_PUSH(&entry->targets, query);
        document_free(&document);
    }
}

// A still goes on the page as vector shapes, which print sharp and are a twentieth of a PNG.
static bool add_to_page(SheetJob *job, const SheetCase *item, const Export *export,
                        const Document *document, const char *viewpoint, Report *report) {
    const Format *format = job->format->encoder ? job->format : format_of(".svg", NULL);
    const Exporter *exporter = &job->exporter;
    Buffer picture = {0};
    if (format->is_vector) {
        svg_write(&exporter->scene, exporter->width, exporter->height, export->background,
                  &picture);
    }
    const bool is_there = format->is_vector || input_read_bytes(export->path, &picture, report);
    if (is_there) {
        PageEntry entry = {.moves = buffer_str(&document->moves),
                           .media_type = format->media_type,
                           .picture = buffer_str(&picture),
                           .viewpoint = str(viewpoint),
                           .has_notes_in_heading = job->is_from_library};
        add_targets(job, item, document, &entry);
        page_add(&job->page, job->sheet, item, &entry);
        page_entry_free(&entry);
    }
    buffer_free(&picture);
    return is_there;
}

static bool draw_case(SheetJob *job, const SheetCase *item, Report *report) {
    Buffer path = {0};
    folder_write_path(job->call->game.output, item->file.data, job->format->extension, &path);
    Document document = sheet_document(job->sheet, item);
    ViewRequest view;
    const char *viewpoint = choose_view(job, item, &document, &view);
    Export export;
    bool is_drawn =
        picture_export(job->picture, job->call, &view, path.data, &document, &export, report);
    if (job->format->encoder && !flag_is_given(job->call, "background")) {
        export_set_background(&export, &PAPER);
    }
    is_drawn = is_drawn && exporter_write(&job->exporter, &export, &document, report) &&
               add_to_page(job, item, &export, &document, viewpoint, report);
    report->notice_count = 0; // they were told when the row was read
    document_free(&document);
    buffer_free(&path);
    return is_drawn;
}

// An animation can be too long although its moves are valid, and that too spoils only its row.
static bool draw_cases(SheetJob *job, Report *report) {
    const Sheet *sheet = job->sheet;
    for (size_t i = 0; i < sheet->cases.count && !progress_is_cancelled(job->exporter.progress);
         i++) {
        progress_set(job->exporter.progress, i, sheet->cases.count);
        const SheetCase *item = &sheet->cases.items[i];
        if (draw_case(job, item, report)) {
            job->drawn_count++;
            continue;
        }
        if (report->status != STATUS_BAD_INPUT) {
            return false;
        }
        report->error.place = (Place){.line = item->line, .column = 1};
        print_report(report);
        *report = (Report){0};
    }
    return !progress_is_cancelled(job->exporter.progress) && exporter_flush(&job->exporter, report);
}

// The table's own title, or else its file's name.
static bool write_title(const Sheet *sheet, const char *path, Buffer *title, Report *report) {
    const Str stem = path_stem(path);
    const Str own = buffer_str(&sheet->title);
    const bool has_name = stem.length > 0 && !str_is(stem, "-");
    const Str bytes = own.length > 0 ? own : has_name ? stem : str("Algorithms");
    return encoding_to_utf8(bytes, title, NULL) ||
           FAIL(report, STATUS_BAD_INPUT,
                "the name of %s is neither UTF-8 nor Windows-1252; rename the file", path);
}

static bool check_folder(const SheetJob *job, Report *report) {
    Buffer path = {0};
    const bool is_safe = !folder_has_file_at_risk(job->call->game.output, job->sheet,
                                                  job->format->extension, &path) ||
                         FAIL(report, STATUS_BAD_USAGE,
                              "%s is already there, in a folder that sheet did not make; choose "
                              "another folder, or write over it with --force",
                              path.data);
    buffer_free(&path);
    return is_safe;
}

static void notice_name_of_file(const char *folder, Report *report) {
    if (str_ends(str(folder), ".pdf") || str_ends(str(folder), ".html")) {
        report_notice(report,
                      "%s is a folder, and the page is its index.html; for a PDF, print that page "
                      "from a browser",
                      folder);
    }
}

static void write_sheet(SheetJob *job, const char *table_path, Report *report) {
    const char *folder = job->call->game.output;
    Buffer title = {0};
    Buffer path = {0};
    folder_write_path(folder, "index", ".html", &path);
    ProgressMeter meter;
    job->exporter = picture_exporter(job->picture, progress_meter_begin(&meter, "pictures"));
    const bool is_written =
        write_title(job->sheet, table_path, &title, report) &&
        path_make_folder(str(folder), report) &&
        page_open(&job->page, path.data, buffer_str(&title), buffer_str(&job->player), report) &&
        page_close(&job->page, draw_cases(job, report) && job->drawn_count > 0, report);
    exporter_free(&job->exporter);
    progress_meter_end(&meter);
    if (is_written) {
        print_line(stdout, buffer_str(&path));
        notice_name_of_file(folder, report);
    }
    buffer_free(&title);
    buffer_free(&path);
}

static bool read_table(const Invocation *call, const char *path, Sheet *sheet, Report *report) {
    const SheetOptions *options = call->options;
    return case_source_read_table(call, path, options->column, true, sheet, report) &&
           (sheet->has_named_puzzle ||
            puzzle_check_name(call->game.start.rules, &call->given, report));
}

static bool choose_set(const Invocation *call, SheetJob *job, Report *report) {
    const SheetOptions *options = call->options;
    const CaseSetId set = library_find_set(options->set);
    if (set == CASE_SET_COUNT) {
        return FAIL(report, STATUS_BAD_USAGE,
                    "there is no set \"%.*s\"; give one of: " CASE_SET_NAMES,
                    STR_BRIEF(options->set));
    }
    job->sheet = library_sheet(set);
    job->is_from_library = true;
    const Document *start = &call->game.start;
    return (start->rules == &CUBE_RULES && document_is_blank(start) &&
            options_equal(&start->options, &job->sheet->document.options) &&
            options->column.length == 0) ||
           FAIL(report, STATUS_BAD_USAGE,
                "--set draws the library's cases on a solved 3x3; leave out --column, the puzzle, "
                "its options and any start");
}

static Status run(const Invocation *call) {
    const SheetOptions *options = call->options;
    Report report = {0};
    const char *path = call->game.file ? call->game.file : call->first_word;
    if ((path != NULL) == (options->set.length > 0) || call->word_count > 1 || !call->game.output) {
        report_error(&report, STATUS_BAD_USAGE,
                     "sheet needs one table and a folder, as in `cubehex sheet algs.csv -o algs` "
                     "or `cubehex sheet --set oll -o oll`");
        return print_report(&report);
    }
    Sheet table = {0};
    SheetJob job = {call, &options->picture, &FORMATS[options->format], .sheet = &table};
    // A bad start would spoil every row alike.
    State *start = document_start(&call->game.start, &report);
    if (start &&
        (!options->player_folder ||
         player_script_read(options->player_folder, &job.player, &report)) &&
        (path ? read_table(call, path, &table, &report) : choose_set(call, &job, &report)) &&
        (options->overwrites || check_folder(&job, &report))) {
        write_sheet(&job, path ? path : "", &report);
        const size_t count = job.sheet->cases.count + job.sheet->bad_count;
        if (report.status == STATUS_OK && job.drawn_count < count) {
            report_error(&report, STATUS_BAD_INPUT, "only %zu of the %zu rows could be drawn",
                         job.drawn_count, count);
        }
    }
    free(start);
    sheet_free(&table);
    buffer_free(&job.player);
    return print_report(&report);
}

static void add_flags(void *data, Flags *flags) {
    SheetOptions *options = data;
    flags_set_help(flags, "file", "read the table from this file; - is standard input");
    flags_set_help(flags, "output", "where to write the pictures and index.html")->argument =
        "FOLDER";
    FLAG(flags, "set", "NAME",
         "in place of a table, the library's f2l, oll, pll, 2-look-oll or 2-look-pll",
         flag_parse_word, &options->set, .suggestions = CASE_SET_NAMES);
    FLAG(flags, "format", "png|svg|gif|webp", "the pictures' format (default png)",
         flag_parse_choice, &options->format);
    case_source_add_column_flag(&options->column, flags);
    FLAG(flags, "player", "FOLDER",
         "play each case when clicked, with the player in this folder, such as build/web",
         flag_parse_path, &options->player_folder);
    FLAG(flags, "force", NULL, "write over files in a folder that sheet did not make",
         flag_parse_switch, &options->overwrites);
    picture_add_flags(&options->picture, false, flags);
}

const Verb SHEET_VERB = {
    .name = "sheet",
    .arguments = "FILE",
    .summary = "turn a table of algorithms into pictures and a page to print",
    .examples =
        "  cubehex sheet algs.csv -o algs                      CSV, TSV, Markdown, JSON or lines\n"
        "  cubehex sheet --set pll -o pll                      the library's own cases\n"
        "  cubehex sheet l4e.csv -p pyraminx -o l4e\n"
        "  cubehex sheet oll.csv -o oll --view plan --mask oll --format svg\n"
        "  cubehex sheet pll.tsv -o pll --view plan --arrows auto --column \"Main alg\"\n",
    .options_bytes = sizeof(SheetOptions),
    .add_flags = add_flags,
    .puzzles = FOR_ANY,
    .uses = USES_ANY_POSITION | USES_DRAWING | USES_FRACTION | USES_LIST,
    .run = run,
};
