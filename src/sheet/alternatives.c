#include "sheet/alternatives.h"

#include "notation/notation.h"

// A cell of more parts is one sequence.
enum { MAX_PARTS = 64 };

bool algorithms_solve_same_case(const SheetContext *context, Str first, Str other, Buffer *turns) {
    const Document *document = context->document;
    return document->rules->twisty && document->rules->twisty->solves_same_case(
                                          (MoveText){first, &document->options, ALL_MOVES},
                                          (MoveText){other, &document->options, ALL_MOVES}, turns);
}

// A comma may also be a prime, or part of a commutator such as "F: R, U".
static bool commas_separate(const SheetContext *context, Str cell) {
    const Rules *rules = context->document->rules;
    const OptionInfo *info = rules_find_option(rules, str("commas"));
    if (!info) {
        return false;
    }
    const int32_t commas = context->document->options.values[info - rules->options];
    return commas == COMMAS_SEPARATOR || (commas == COMMAS_AUTO && cell_has_prime(cell) &&
                                          str_find(cell, ":") >= str_find(cell, "["));
}

// Splits outside brackets and comments. A part without moves, such as a comment, joins the next.
static void split(const SheetContext *context, Str cell, bool at_commas, Texts *parts) {
    size_t start = 0;
    size_t breaks = 0;
    int depth = 0;
    bool is_in_comment = false;
    parts->count = 0;
    for (size_t i = 0; i <= cell.length && breaks <= MAX_PARTS; i++) {
        const int byte = i < cell.length ? (uint8_t)cell.data[i] : '\n';
        is_in_comment = byte != '\n' && (is_in_comment || str_starts(str_from(cell, i), "//"));
        depth += is_in_comment ? 0 : (byte == '[' || byte == '(') - (byte == ']' || byte == ')');
        if (depth > 0 || is_in_comment || (byte != '\n' && (byte != ',' || !at_commas))) {
            continue;
        }
        const Str part = str_trim(str_slice(cell, start, i));
        breaks++;
        if (cell_move_count(context, part, 1) > 0) {
            ARRAY_PUSH(parts, part);
            start = i + 1;
        }
    }
    if (start < cell.length && parts->count > 0) {
        Str *last = &ARRAY_LAST(parts);
        last->length = (size_t)(cell.data + cell.length - last->data);
    }
}

// A part that comes twice is a repeat, as in "R U R' U', R U R' U'".
static bool are_alternatives(const SheetContext *context, const Texts *parts) {
    bool are_alike = parts->count > 1;
    for (size_t i = 1; i < parts->count && are_alike; i++) {
        are_alike = !str_equal(parts->items[i], parts->items[i - 1]) &&
                    algorithms_solve_same_case(context, parts->items[0], parts->items[i], NULL);
    }
    return are_alike;
}

CellParts alternatives_split(const SheetContext *context, Str cell, Texts *algorithms) {
    Texts parts = {0};
    if (str_contains(cell, "\n")) {
        split(context, cell, false, &parts);
    }
    bool has_runs = parts.count > 1;
    bool are_alike = are_alternatives(context, &parts);
    if (!are_alike && str_contains(cell, ",") && commas_separate(context, cell)) {
        split(context, cell, true, &parts);
        are_alike = are_alternatives(context, &parts);
        // A lone comma gets a notice when the moves are read.
        has_runs |= parts.count > 2 && cell_move_count(context, parts.items[0], 2) > 1;
    }
    for (size_t i = 0; i < (are_alike ? parts.count : 1); i++) {
        ARRAY_PUSH(algorithms, are_alike ? parts.items[i] : cell);
    }
    ARRAY_FREE(&parts);
    return are_alike ? PARTS_ALTERNATIVES : has_runs ? PARTS_SEQUENCE : PARTS_ONE;
}
