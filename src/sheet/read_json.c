#include "sheet/read_json.h"

#include "base/unicode.h"
#include "os/input.h"
#include "sheet/list_header.h"
#include "sheet/markdown.h"
#include "sheet/titles.h"

enum { MAX_DEPTH = 16 };

typedef struct JsonReader {
    Sheet *sheet;
    json_t *positions; // where each string first occurs, as [line, column]
    json_t *sequences; // the strings that `join_single_moves` made
    uint32_t line;     // of the last string that was looked up
} JsonReader;

// What the objects round a value say of it.
typedef struct JsonPath {
    Str name;
    Str group;
    json_t *parent;
    int depth;
} JsonPath;

// Drops the comments above the JSON, and a Markdown fence round it.
static Str json_of(Str text) {
    for (;;) {
        text = str_trim(text);
        size_t next = 0;
        const Str line = take_line(text, &next);
        if (!markdown_is_fence(line) && !str_starts(line, "//")) {
            return str_ends(text, "```") ? str_slice(text, 0, text.length - 3) : text;
        }
        text = str_from(text, next);
    }
}

// Move text never has a quotation mark straight after its opening brackets.
bool text_is_json(Str text) {
    text = json_of(text);
    Str rest = text;
    while (str_starts(rest, "[") || str_starts(rest, "{")) {
        rest = str_trim(str_from(rest, 1));
    }
    return rest.length < text.length && str_starts(rest, "\"");
}

// Jansson keeps no places, so the strings are found again in the text, which is valid JSON.
static json_t *find_strings(Str text, size_t first) {
    json_t *positions = json_object();
    Locator locator = {.text = text};
    for (size_t start = first + str_find(str_from(text, first), "\""); start < text.length;) {
        size_t end = start + 1;
        while (text.data[end] != '"') {
            end += text.data[end] == '\\' ? 2 : 1;
        }
        json_t *string = json_loadb(text.data + start, end + 1 - start, JSON_DECODE_ANY, NULL);
        const TextPosition at = locate(&locator, start + 1);
        if (string && !json_object_get(positions, json_string_value(string))) {
            json_object_set_new(positions, json_string_value(string),
                                json_pack("[ii]", (int)at.line, (int)at.column));
        }
        json_decref(string);
        start = end + 1 + str_find(str_from(text, end + 1), "\"");
    }
    return positions;
}

static Cell cell_of(JsonReader *reader, const char *string) {
    const json_t *at = json_object_get(reader->positions, str(string).data);
    reader->line = at ? (uint32_t)json_integer_value(json_array_get(at, 0)) : reader->line;
    return (Cell){str_trim(str(string)),
                  .position = {reader->line, (uint32_t)json_integer_value(json_array_get(at, 1))}};
}

// A string, or the first of a list of them.
static Str text_of(const json_t *value) {
    return str_trim(
        str(json_string_value(json_is_array(value) ? json_array_get(value, 0) : value)));
}

static MoveScore score_of(const JsonReader *reader, const json_t *value) {
    return cell_score(&reader->sheet->context, text_of(value));
}

// A list such as ["R", "U", "R'"] becomes one string. Any other value is returned as it is.
static json_t *join_single_moves(JsonReader *reader, json_t *value) {
    const SheetContext *context = &reader->sheet->context;
    bool is_sequence = context->document->rules->twisty && json_array_size(value) > 1;
    Buffer moves = {0};
    for (size_t i = 0; is_sequence && i < json_array_size(value); i++) {
        const char *move = json_string_value(json_array_get(value, i));
        is_sequence = move && cell_move_count(context, str(move), 2) == 1;
        buffer_printf(&moves, "%s ", is_sequence ? move : "");
    }
    if (is_sequence) {
        value = json_string(moves.data);
        json_array_append_new(reader->sequences, value);
    }
    buffer_free(&moves);
    return value;
}

// The text or number under the most usual key for the role.
static json_t *member_for(json_t *object, ColumnRole role) {
    json_t *best = NULL;
    int best_rank = INT32_MAX;
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(object, key, value) {
        const int rank = title_rank(str(key), role);
        if (rank > 0 && rank < best_rank && (text_of(value).length > 0 || json_is_integer(value))) {
            best = value;
            best_rank = rank;
        }
    }
    return best;
}

// Adds the algorithms under a key such as "algs": a string, a list of strings or of objects without
// names, or an object whose keys are the moves.
static void collect(JsonReader *reader, json_t *value, Str note, CaseDraft *draft) {
    const char *key = NULL;
    size_t index = 0;
    json_t *item = NULL;
    value = join_single_moves(reader, value);
    if (json_is_string(value)) {
        draft_add(draft, cell_of(reader, json_string_value(value)), note);
    }
    json_array_foreach(value, index, item) {
        item = join_single_moves(reader, item);
        if (json_is_string(item)) {
            draft_add(draft, cell_of(reader, json_string_value(item)), index == 0 ? note : str(""));
        } else if (json_is_object(item) && !member_for(item, COLUMN_NAME)) {
            draft_add(draft, cell_of(reader, json_string_value(member_for(item, COLUMN_MOVES))),
                      text_of(member_for(item, COLUMN_NOTES)));
        }
    }
    json_object_foreach(value, key, item) {
        if (cell_is_mostly_moves(&reader->sheet->context, str(key)) &&
            score_of(reader, item) == SCORE_NONE && !member_for(item, COLUMN_MOVES)) {
            draft_add(draft, cell_of(reader, key), text_of(member_for(item, COLUMN_NOTES)));
        }
    }
}

static bool is_key_of_moves(const JsonReader *reader, const char *key) {
    const Str requested = str_trim(reader->sheet->context.column);
    return requested.length > 0 ? str_equal_nocase(str(key), requested)
                                : title_role(str(key)) == COLUMN_MOVES;
}

static void collect_members(JsonReader *reader, json_t *object, Str note, CaseDraft *draft) {
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(object, key, value) {
        if (is_key_of_moves(reader, key)) {
            collect(reader, value, note, draft);
        }
    }
}

// Whether its keys are names, of which some only look like titles, as "Sexy move" does.
static bool has_named_moves(const JsonReader *reader, json_t *object) {
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(object, key, value) {
        if (title_role(str(key)) == COLUMN_COUNT && !title_is_setup(str(key)) &&
            !is_key_of_moves(reader, key) && score_of(reader, value) == SCORE_CERTAIN) {
            return true;
        }
    }
    return false;
}

// Whether it has a name, and nothing but empty values where its moves would be.
static bool lacks_moves(const JsonReader *reader, json_t *object) {
    size_t empty = 0;
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(object, key, value) {
        if (is_key_of_moves(reader, key) && json_array_size(value) + json_object_size(value) > 0) {
            return false;
        }
        empty += is_key_of_moves(reader, key) && !json_is_number(value);
    }
    return empty > 0 && member_for(object, COLUMN_NAME);
}

// Returns false if the object is no case. Its variants, such as one for each slot, are
// alternatives.
static bool read_case(JsonReader *reader, json_t *object, JsonPath path) {
    const json_t *name = member_for(object, COLUMN_NAME);
    const Str group = text_of(member_for(object, COLUMN_GROUP));
    if (!name && (path.depth == 0 || has_named_moves(reader, object))) {
        return false;
    }
    CaseDraft draft = {.group = group.length > 0 ? group : path.group,
                       .mask = text_of(json_object_get(object, "mask")),
                       .notes = text_of(member_for(object, COLUMN_NOTES)),
                       .puzzle = text_of(json_object_get(object, "puzzle"))};
    collect_members(reader, object, str(""), &draft);
    size_t index = 0;
    json_t *variant = NULL;
    json_array_foreach(json_object_get(object, "variants"), index, variant) {
        collect(reader, json_is_string(variant) ? variant : NULL, str(""), &draft);
        collect_members(reader, variant, text_of(member_for(variant, COLUMN_NAME)), &draft);
    }
    if (draft.algorithms.count == 0 && !lacks_moves(reader, object)) {
        return false;
    }
    Buffer number = {0};
    buffer_printf(&number, "%lld", json_integer_value(name));
    draft.name = text_of(name).length > 0        ? text_of(name)
                 : path.name.length > 0 || !name ? path.name
                                                 : buffer_str(&number);
    draft.line = draft.algorithms.count > 0
                     ? draft.algorithms.items[0].cell.position.line
                     : cell_of(reader, json_string_value(name)).position.line;
    sheet_add(reader->sheet, &draft);
    buffer_free(&number);
    return true;
}

static void read_string(JsonReader *reader, const json_t *string, Str name, Str group) {
    const Cell cell = cell_of(reader, json_string_value(string));
    if (cell_is_mostly_moves(&reader->sheet->context, cell.text)) {
        CaseDraft draft = {cell.position.line, name, .group = group};
        draft_add(&draft, cell, str(""));
        sheet_add(reader->sheet, &draft);
    } else if (cell.text.length > 0) {
        tally_add(&reader->sheet->passed_over, cell.position.line);
    }
}

// Strings are a name and its moves, or one case's algorithms, or else a case each.
static void read_strings(JsonReader *reader, json_t *list, JsonPath path) {
    CaseDraft draft = {.name = path.name, .group = path.group};
    collect(reader, list, str(""), &draft);
    const bool is_pair = json_array_size(list) == 2 && score_of(reader, list) != SCORE_CERTAIN &&
                         score_of(reader, json_array_get(list, 1)) == SCORE_CERTAIN;
    if (is_pair) {
        read_string(reader, json_array_get(list, 1), text_of(list), path.group);
    } else if (path.name.length > 0 && draft.algorithms.count > 0 &&
               score_of(reader, list) == SCORE_CERTAIN &&
               draft_is_one_case(reader->sheet, &draft)) {
        draft.line = draft.algorithms.items[0].cell.position.line;
        sheet_add(reader->sheet, &draft);
    } else {
        size_t index = 0;
        json_t *item = NULL;
        json_array_foreach(list, index, item) {
            if (json_is_string(item)) {
                read_string(reader, item, str(""), path.name.length > 0 ? path.name : path.group);
            }
        }
    }
    ARRAY_FREE(&draft.algorithms);
}

// In a grid, the keys of a row are also those of the rows.
static bool is_row_of_grid(json_t *object, const json_t *parent) {
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(object, key, value) {
        if (json_is_string(value) && json_is_object(json_object_get(parent, key))) {
            return true;
        }
    }
    return false;
}

// Whether the key tells of the list, as "puzzle" and "subsets" do, and holds no case.
static bool is_about_list(const JsonReader *reader, const char *key, const json_t *value) {
    const bool is_text = json_is_string(value) || json_is_string(json_array_get(value, 0));
    const ColumnRole role = title_role(str(key));
    return word_rank(
               str(key),
               "puzzle setup setups scramble scrambles subsets groups gray grey diagramType") > 0
               ? is_text
               : role != COLUMN_COUNT && role != COLUMN_MOVES && is_text &&
                     score_of(reader, value) != SCORE_CERTAIN;
}

static void read_value(JsonReader *reader, json_t *value, JsonPath path);

// NOLINTNEXTLINE(misc-no-recursion): MAX_DEPTH limits it
static void read_members(JsonReader *reader, json_t *object, JsonPath path) {
    const Str own_name = text_of(json_object_get(object, "name"));
    const Str name = str_brief(path.depth > 0 && own_name.length > 0 ? own_name : path.name);
    const bool is_row = is_row_of_grid(object, path.parent);
    json_t *cases = json_object_get(object, "cases");
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(object, key, value) {
        if (cases ? value != cases : is_about_list(reader, key, value)) {
            continue;
        }
        const bool is_generic = !json_is_string(value) &&
                                word_rank(str(key), "cases algs algorithms data items sets") > 0;
        Buffer own = {0};
        buffer_printf(&own, "%.*s %s", is_row ? (int)name.length : 0, name.data,
                      is_generic ? "" : key);
        read_value(reader, value,
                   (JsonPath){str_trim(buffer_str(&own)),
                              name.length > 0 && !is_row ? name : path.group, object,
                              path.depth + 1});
        buffer_free(&own);
    }
}

// NOLINTNEXTLINE(misc-no-recursion): MAX_DEPTH limits it
static void read_value(JsonReader *reader, json_t *value, JsonPath path) {
    value = join_single_moves(reader, value);
    if (path.depth > MAX_DEPTH) {
        tally_add(&reader->sheet->passed_over, MAX(reader->line, 1));
    } else if (json_is_string(value)) {
        read_string(reader, value, path.name, path.group);
    } else if (json_is_object(value) && !read_case(reader, value, path)) {
        read_members(reader, value, path);
    } else if (json_is_string(json_array_get(value, 0))) {
        read_strings(reader, value, path);
    } else {
        size_t index = 0;
        json_t *item = NULL;
        json_array_foreach(value, index, item) {
            read_value(reader, item,
                       (JsonPath){str(""), path.name.length > 0 ? path.name : path.group,
                                  .depth = path.depth + 1});
        }
    }
}

bool read_json(Sheet *sheet, Str text, Report *report) {
    if (!input_check_json(text, NULL)) {
        return FAIL(report, STATUS_BAD_INPUT,
                    "the table is past the limit of 100,000 JSON values; split it");
    }
    const Str json = json_of(text);
    const size_t first = (size_t)(json.data - text.data);
    json_error_t error;
    json_t *root = json_loadb(json.data, json.length, JSON_REJECT_DUPLICATES, &error);
    if (!root) {
        const size_t end = MIN(first + (size_t)MAX(error.position, 0), text.length);
        return FAIL_AT(report, text, span_of(utf8_previous(text, end), end),
                       "the JSON is damaged: %s; mend it", error.text);
    }
    JsonReader reader = {sheet, find_strings(text, first), json_array(), 1};
    const Cell puzzle = cell_of(&reader, json_string_value(json_object_get(root, "puzzle")));
    const bool is_game = str_is(text_of(json_object_get(root, "format")), "cubehex");
    const bool is_read =
        is_game ? FAIL(report, STATUS_BAD_INPUT, "this is a saved game, not a table of algorithms")
                : list_header_read(sheet, root, puzzle.position, report);
    if (is_read) {
        read_value(&reader, root, (JsonPath){str(""), str(""), .depth = 0});
        const json_t *title =
            json_object_get(root, json_object_get(root, "title") ? "title" : "name");
        buffer_set(&sheet->title, text_of(title));
    }
    json_decref(reader.positions);
    json_decref(reader.sequences);
    json_decref(root);
    return is_read;
}
