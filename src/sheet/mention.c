#include "sheet/mention.h"

#include <string.h>

#include "sheet/last_layer.h"
#include "sheet/read_any.h"
#include "sheet/read_json.h"

static Mention find_in_forms(const SheetContext *context, Str text, NameForms forms) {
    const ListPuzzle file = list_puzzle_mentioned(context, context->file_name, forms);
    const ListPuzzle title = list_puzzle_of_title(context, text, forms);
    Mention mention = {title, "title", .is_short = forms == SHORT_NAMES_TOO};
    if (file.rules) {
        mention.puzzle = file;
        mention.source = "file's name";
    }
    if (file.rules && !list_puzzle_equal(file, title)) {
        mention.other = title;
    }
    return mention;
}

// JSON has no title, and its key says more than the name of its file.
static Mention find_mention(const SheetContext *context, Str text) {
    const bool is_json = text_is_json(text);
    if (context->is_puzzle_chosen || (is_json && str_contains(text, "\"puzzle\""))) {
        return (Mention){0};
    }
    text = is_json ? str("") : text;
    const Mention full = find_in_forms(context, text, FULL_NAMES);
    if (full.puzzle.rules) {
        return full;
    }
    return find_in_forms(context, text, SHORT_NAMES_TOO);
}

typedef struct RowCounts {
    size_t good;
    size_t bad;
    size_t sampled;    // of the good ones
    size_t last_layer; // of those
} RowCounts;

// Reads the list for a puzzle or, if there is none, for the sheet's.
static RowCounts count_rows(const Sheet *sheet, Str text, ListPuzzle puzzle) {
    Sheet trial;
    sheet_begin_trial(&trial, sheet);
    sheet_set_puzzle(&trial, puzzle);
    read_any(&trial, text, NULL);
    RowCounts counts = {trial.cases.count, trial.bad_count, MIN(trial.cases.count, SAMPLE_ROWS), 0};
    for (size_t i = 0; i < counts.sampled; i++) {
        Document document = sheet_document(&trial, &trial.cases.items[i]);
        counts.last_layer += is_last_layer_case(&document);
        document_free(&document);
    }
    sheet_free(&trial);
    return counts;
}

// A megaminx can read most of a cube's last-layer algorithms, but many then break its lower layers.
static bool suits_usual_better(RowCounts mentioned, RowCounts usual) {
    const bool reads_better = usual.bad == 0 && usual.good > 2 * mentioned.good;
    const bool solves_better = usual.bad <= mentioned.bad && 2 * usual.last_layer > usual.sampled &&
                               3 * mentioned.last_layer <= 2 * usual.last_layer;
    return reads_better || solves_better;
}

Mention mention_choose_puzzle(Sheet *sheet, Str text) {
    Mention mention = find_mention(&sheet->context, text);
    if (!mention.puzzle.rules) {
        return mention;
    }
    const RowCounts mentioned = count_rows(sheet, text, mention.puzzle);
    const RowCounts usual = count_rows(sheet, text, (ListPuzzle){0});
    const bool is_usual = suits_usual_better(mentioned, usual);
    if (mention.is_short) {
        const bool suits = !is_usual && mentioned.good > 0 && mentioned.good >= usual.good;
        mention.use = suits ? MENTION_SUGGESTED : MENTION_IGNORED;
    } else {
        mention.use = is_usual ? MENTION_OVERRULED : MENTION_FOLLOWED;
        sheet_set_puzzle(sheet, is_usual ? (ListPuzzle){0} : mention.puzzle);
    }
    return mention;
}

static PuzzleNoun noun_of(ListPuzzle puzzle) {
    return rules_noun(puzzle.rules, &puzzle.options);
}

// Sends the report's one notice, with the advice to choose that puzzle, or any if it is NULL.
static void send(const Sheet *sheet, Report *report, const char *choice) {
    report->notices[0].remedy = (Remedy){.kind = REMEDY_CHOOSE_PUZZLE, .choice = choice};
    sheet_report(sheet, report);
}

static void report_use(const Mention *mention, const Sheet *sheet) {
    const PuzzleNoun used = rules_noun(sheet->document.rules, &sheet->document.options);
    const PuzzleNoun mentioned = noun_of(mention->puzzle);
    Report report = {0};
    if (mention->use == MENTION_SUGGESTED) {
        report_notice(&report, "the table is read for the %s, but its %s may mean the %s",
                      used.text, mention->source, mentioned.text);
        send(sheet, &report, mentioned.text);
    } else if (mention->use == MENTION_OVERRULED) {
        report_notice(&report,
                      "the table is read for the %s, which its moves suit better than the %s that "
                      "its %s mentions",
                      used.text, mentioned.text, mention->source);
        send(sheet, &report, mentioned.text);
    } else if (mention->other.rules) {
        const PuzzleNoun other = noun_of(mention->other);
        report_notice(&report,
                      "the table is read for the %s, which its file's name mentions, but its title "
                      "mentions the %s",
                      used.text, other.text);
        send(sheet, &report, other.text);
    } else {
        report_notice(&report, "the table is read for the %s, which its %s mentions", used.text,
                      mention->source);
        send(sheet, &report, NULL);
    }
}

// The list's own word, in a key or a column, is followed.
static void report_contradiction(const Sheet *sheet) {
    const SheetContext *context = &sheet->context;
    const ListPuzzle file = list_puzzle_mentioned(context, context->file_name, FULL_NAMES);
    if (!file.rules || context->is_puzzle_chosen) {
        return;
    }
    const PuzzleNoun named = noun_of(file);
    PuzzleNoun used = rules_noun(sheet->document.rules, &sheet->document.options);
    for (size_t i = 0; i < sheet->cases.count && (i == 0 || strcmp(used.text, named.text) != 0);
         i++) {
        used = rules_noun(sheet->cases.items[i].rules, &sheet->cases.items[i].options);
    }
    if (strcmp(used.text, named.text) != 0) {
        Report report = {0};
        report_notice(&report,
                      "the table says that it is for the %s, but its file's name mentions the %s",
                      used.text, named.text);
        send(sheet, &report, named.text);
    }
}

void mention_report(const Mention *mention, Sheet *sheet) {
    const size_t count = sheet->cases.count + sheet->bad_count;
    if (mention->use != MENTION_IGNORED && sheet->own_puzzle_count < MAX(count, 1)) {
        report_use(mention, sheet);
    } else {
        report_contradiction(sheet);
    }
    if (mention->is_short && mention->puzzle.rules) {
        sheet->short_names = (Tally){0}; // the title is a heading too, and has been dealt with
    }
}
