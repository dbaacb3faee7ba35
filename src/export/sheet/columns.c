#include "export/sheet/columns.h"

#include <ctype.h>
#include <string.h>

#include "play/files.h"

enum { SAMPLE_BYTES = 1 << 15, SAMPLE_ROWS = 100, LONGEST_NAME_IN_MOVES = 5 };

// A short name such as "Ub" or "F2L" reads as moves too, and so counts for less.
enum { SCORE_MAYBE = 1, SCORE_SURELY = 2, SCORE_HEADER = SAMPLE_ROWS * SCORE_SURELY };

// The likeliest come first.
static const char *const SYNONYMS[ROLE_COUNT] = {
    [ROLE_MOVES] = "moves algorithm algorithms alg algs algo algos solution sequence formula move "
                   "notation algorithme algorithmus algoritmo commutator comm turns",
    [ROLE_NAME] = "name case title label nom nome nombre fall pattern id number no nr #",
    [ROLE_GROUP] = "group set subset subgroup category section family shape type algset grupo "
                   "groupe gruppe",
    [ROLE_MASK] = "mask stage stickering",
};

typedef struct Survey {
    Table table;
    size_t width;
    int scores[MOST_COLUMNS];
    size_t first_with_moves; // row
    size_t header;           // row, or NO_COLUMN
    size_t rival;            // a column of moves as good as the best
    int merit;
    Columns columns;
} Survey;

static int score_cell(const Document *blank, Str cell) {
    if (cell.length == 0 || text_is_whole_game(cell)) {
        return cell.length == 0 ? 0 : SCORE_SURELY;
    }
    State *start = blank->rules->start(&blank->options, str(""), NULL);
    Plays plays = {0};
    const bool has_moves =
        blank->rules->read(start, (Script){cell, &blank->options, 1}, &plays, NULL) &&
        plays.count > 0;
    ARRAY_FREE(&plays);
    free(start);
    const bool is_long = cell.length > LONGEST_NAME_IN_MOVES || str_contains(cell, " ");
    return !has_moves ? 0 : is_long ? SCORE_SURELY : SCORE_MAYBE;
}

static bool is_word_byte(char byte) {
    return isalnum((uint8_t)byte) || byte == '#' || (uint8_t)byte > 0x7F;
}

static Str word_at_end(Str text, bool is_last) {
    size_t start = 0;
    size_t end = text.length;
    while (start < end && !is_word_byte(text.data[is_last ? end - 1 : start])) {
        is_last ? end-- : start++;
    }
    size_t length = 0;
    while (start + length < end &&
           is_word_byte(text.data[is_last ? end - 1 - length : start + length])) {
        length++;
    }
    return is_last ? str_slice(text, end - length, end) : str_slice(text, start, start + length);
}

// From 1, or 0 if the word is not one of the role's.
static int rank_of_word(Str word, Role role) {
    int rank = 1;
    for (Str rest = str(SYNONYMS[role]); rest.length > 0; rank++) {
        const Str synonym = str_cut(&rest, " ");
        if (synonym.length == word.length &&
            strncasecmp(synonym.data, word.data, word.length) == 0) {
            return rank;
        }
    }
    return 0;
}

// "Alg name" is a name, by its last word. "Alg 2", "Alg2" and "Moves (OH)" go by their first.
static int rank_of_title(Str title, Role role) {
    const Str last = word_at_end(title, true);
    for (Role other = 0; other < ROLE_COUNT; other++) {
        if (rank_of_word(last, other) > 0) {
            return other == role ? rank_of_word(last, role) : 0;
        }
    }
    Str first = word_at_end(title, false);
    while (first.length > 0 && isdigit((uint8_t)first.data[first.length - 1])) {
        first.length--;
    }
    return role == ROLE_MOVES ? rank_of_word(first, role) : 0;
}

static bool is_titled(Str title, Str choice) {
    return title.length == choice.length && strncasecmp(title.data, choice.data, title.length) == 0;
}

static void score_columns(Survey *survey, const Document *blank) {
    const Table *table = &survey->table;
    survey->first_with_moves = table->rows.count;
    for (size_t row = MIN(table->rows.count, SAMPLE_ROWS); row-- > 0;) {
        const size_t count = table->rows.items[row].cell_count;
        const bool is_unlabelled =
            table->dialect == DIALECT_LABELS && table_cell(table, row, 0).length == 0;
        survey->width = MAX(survey->width, count);
        for (size_t column = 0; column < count && (count > 1 || table->dialect == DIALECT_LINES);
             column++) {
            const int score = table->dialect != DIALECT_LABELS || column == 1
                                  ? score_cell(blank, table_cell(table, row, column))
                                  : 0;
            survey->scores[column] += is_unlabelled ? MIN(score, SCORE_MAYBE) : score;
            survey->first_with_moves = score > 0 ? row : survey->first_with_moves;
        }
    }
}

// A header's own cell may read as moves, as "ELL" does, so the first such row is a candidate too.
static void find_header(Survey *survey, Str choice) {
    const Table *table = &survey->table;
    int most = 0;
    survey->header = NO_COLUMN;
    for (size_t row = 0;
         row <= survey->first_with_moves && row < MIN(table->rows.count, SAMPLE_ROWS); row++) {
        int known = 0;
        bool names_moves = false;
        for (size_t column = 0; column < survey->width; column++) {
            const Str title = table_cell(table, row, column);
            names_moves |= rank_of_title(title, ROLE_MOVES) > 0 ||
                           (choice.length > 0 && is_titled(title, choice));
            for (Role role = ROLE_NAME; role < ROLE_COUNT; role++) {
                known += rank_of_title(title, role) > 0;
            }
        }
        const bool is_wide = table_filled_count(table, row) >= MIN(survey->width, 2);
        const bool is_data = row == survey->first_with_moves && (!names_moves || survey->width < 3);
        if (is_wide && !is_data && known + 2 * names_moves > most) {
            most = known + 2 * names_moves;
            survey->header = row;
        }
    }
}

static Str title_of(const Survey *survey, size_t column) {
    return survey->header == NO_COLUMN ? str("")
                                       : table_cell(&survey->table, survey->header, column);
}

static size_t column_titled(const Survey *survey, Role role) {
    size_t best = NO_COLUMN;
    for (size_t column = 0; column < survey->width; column++) {
        const int rank = rank_of_title(title_of(survey, column), role);
        if (rank > 0 && column != survey->columns.of[ROLE_MOVES] &&
            (best == NO_COLUMN || rank < rank_of_title(title_of(survey, best), role))) {
            best = column;
        }
    }
    return best;
}

static void choose_moves(Survey *survey) {
    const bool is_named = column_titled(survey, ROLE_MOVES) != NO_COLUMN;
    size_t best = NO_COLUMN;
    size_t second = NO_COLUMN;
    for (size_t column = 0; column < survey->width; column++) {
        const Str title = title_of(survey, column);
        if (is_named ? rank_of_title(title, ROLE_MOVES) == 0
                     : survey->scores[column] == 0 || rank_of_title(title, ROLE_NAME) > 0) {
            continue;
        }
        if (best == NO_COLUMN || survey->scores[column] > survey->scores[best]) {
            second = best;
            best = column;
        } else if (second == NO_COLUMN || survey->scores[column] > survey->scores[second]) {
            second = column;
        }
    }
    survey->columns.of[ROLE_MOVES] = best;
    survey->rival = second != NO_COLUMN && 4 * survey->scores[second] > 3 * survey->scores[best]
                        ? second
                        : NO_COLUMN;
}

static void take_choice(Survey *survey, Str choice) {
    uint64_t number = 0;
    str_to_number(choice, &number);
    for (size_t column = survey->width; column-- > 0;) {
        if (is_titled(title_of(survey, column), choice) || number == column + 1) {
            survey->columns.of[ROLE_MOVES] = column;
        }
    }
}

// Without a header, the first other column is the name, and one just after the moves is the group.
static void assign_other_roles(Survey *survey) {
    Columns *columns = &survey->columns;
    const size_t moves = columns->of[ROLE_MOVES];
    for (Role role = ROLE_NAME; role < ROLE_COUNT; role++) {
        columns->of[role] = column_titled(survey, role);
    }
    const size_t first = moves == 0 ? 1 : 0;
    if (columns->of[ROLE_NAME] == NO_COLUMN && survey->scores[first] <= survey->scores[moves] &&
        first != columns->of[ROLE_GROUP] && first != columns->of[ROLE_MASK] &&
        rank_of_title(title_of(survey, first), ROLE_MOVES) == 0) {
        columns->of[ROLE_NAME] = first;
    }
    if (survey->header == NO_COLUMN && survey->width == 3 && moves == 1 &&
        2 * survey->scores[2] <= survey->scores[moves]) {
        columns->of[ROLE_GROUP] = 2;
    }
}

static void find_first_row(Survey *survey) {
    const Table *table = &survey->table;
    Columns *columns = &survey->columns;
    if (survey->header != NO_COLUMN) {
        columns->first_row = survey->header + 1;
        columns->count = table->rows.items[survey->header].cell_count;
    }
    while (survey->header == NO_COLUMN && survey->width > 1 &&
           columns->first_row < survey->first_with_moves &&
           table_filled_count(table, columns->first_row) == 1) {
        columns->first_row++;
    }
    columns->has_title = columns->first_row > 0 && survey->header != 0;
}

static Survey survey_as(Str sample, Dialect dialect, const Document *blank, Str choice) {
    Survey survey = {.table = table_split(sample, dialect),
                     .rival = NO_COLUMN,
                     .columns = {.dialect = dialect, .of = {NO_COLUMN}, .count = NO_COLUMN}};
    score_columns(&survey, blank);
    find_header(&survey, choice);
    if (choice.length > 0) {
        take_choice(&survey, choice);
    } else {
        choose_moves(&survey);
    }
    const size_t moves = survey.columns.of[ROLE_MOVES];
    if (moves != NO_COLUMN && (survey.width > 1 || dialect == DIALECT_LINES)) {
        assign_other_roles(&survey);
        find_first_row(&survey);
        const bool has_header = survey.header != NO_COLUMN && survey.width > 1;
        survey.merit = 1 + survey.scores[moves] + (has_header ? SCORE_HEADER : 0);
    }
    return survey;
}

static void write_column(const Survey *survey, size_t column, Buffer *out) {
    const Str title = title_of(survey, column);
    buffer_printf(out, title.length > 0 ? "%zu (%.*s)" : "%zu%.*s", column + 1, STR_BRIEF(title));
}

static bool check_survey(const Survey *survey, Str choice, Report *report) {
    if (survey->merit == 0 && choice.length > 0) {
        return FAIL(
            report, STATUS_BAD_USAGE,
            "the table has no column \"%.*s\"; give --column its header, or its number from 1",
            STR_BRIEF(choice));
    }
    if (survey->merit == 0) {
        return FAIL(report, STATUS_BAD_INPUT,
                    "no column of the table holds moves; head one \"moves\", write lines such as "
                    "\"Sune: R U R' U R U2 R'\", or set -p for a larger cube");
    }
    if (survey->rival == NO_COLUMN) {
        return true;
    }
    const size_t moves = survey->columns.of[ROLE_MOVES];
    Buffer both = {0};
    write_column(survey, MIN(moves, survey->rival), &both);
    buffer_add(&both, str(" and "));
    write_column(survey, MAX(moves, survey->rival), &both);
    report_error(report, STATUS_BAD_INPUT,
                 "the column of moves is ambiguous: columns %s both hold moves; name one, as in "
                 "--column %zu",
                 both.data, moves + 1);
    buffer_free(&both);
    return false;
}

bool columns_find(Str text, const Document *blank, Str choice, Columns *columns, Report *report) {
    Str sample = str_slice(text, 0, MIN(text.length, SAMPLE_BYTES));
    while (sample.length < text.length && text.data[sample.length] != '\n' &&
           text.data[sample.length] != '\r') {
        sample.length++;
    }
    Survey best = {0};
    for (Dialect dialect = 0; dialect < DIALECT_COUNT; dialect++) {
        Survey survey = survey_as(sample, dialect, blank, str_trim(choice));
        table_free(survey.merit > best.merit ? &best.table : &survey.table);
        if (survey.merit > best.merit) {
            best = survey;
        }
    }
    const bool is_found = check_survey(&best, choice, report);
    *columns = best.columns;
    table_free(&best.table);
    return is_found;
}
