#include "play/record.h"

#include <string.h>

#include "boards/trigon/rules.h"
#include "play/puzzles.h"
#include "play/sgf.h"

enum { COLORS = 4, FEWEST_PLAYERS = 2 };

static const char *const VARIANTS[COLORS + 1] = {
    [2] = "Blokus Trigon Two-Player", [3] = "Blokus Trigon Three-Player", [4] = "Blokus Trigon"};

// Early records name the colours.
static const char *const MOVE_NAMES[][COLORS] = {{"1", "2", "3", "4"},
                                                 {"BLUE", "YELLOW", "RED", "GREEN"}};

// The setup properties, in the order in which they act within a node. Move text spells them alike.
static const char *const SETUP_NAMES[] = {"AE", "A1", "A2", "A3", "A4", "PL"};

// The moves and setups of other variants, which must not pass for unknown properties.
static const char *const TWO_COLOR_NAMES[] = {"B", "W", "AB", "AW"};

// One move or setup step of a record.
typedef struct Step {
    int color; // NOBODY for a setup step
    Buffer text;
} Step;

typedef ARRAY(Step) Steps;

static void truncate_steps(Steps *steps, size_t count) {
    while (steps->count > count) {
        buffer_free(&steps->items[--steps->count].text);
    }
}

static void free_steps(Steps *steps) {
    truncate_steps(steps, 0);
    ARRAY_FREE(steps);
}

static void play_step(State *state, Move move, Steps *steps) {
    Step step = {.color = TRIGON_RULES.standing(state).to_move};
    TRIGON_RULES.write_move(state, move, &step.text);
    step.color = str_contains(buffer_str(&step.text), "=") ? NOBODY : step.color;
    TRIGON_RULES.apply(state, move);
    ARRAY_PUSH(steps, step);
}

static bool play_script(State *state, Script script, Steps *steps, Report *report) {
    Plays plays = {0};
    const bool is_read = TRIGON_RULES.read(state, script, &plays, report);
    for (size_t i = 0; is_read && i < plays.count; i++) {
        play_step(state, plays.items[i].move, steps);
    }
    ARRAY_FREE(&plays);
    return is_read;
}

// Reading

typedef struct Reader {
    const Sgf *tree;
    const Options *options;
    Report *report;
} Reader;

static bool refuse_value(const Reader *reader, SgfValue value, const char *fault) {
    return FAIL_AT(reader->report, buffer_str(&reader->tree->text), value.span, "%.*s[%.*s]: %s",
                   STR_BRIEF(value.name), STR_BRIEF(sgf_text(reader->tree, value.span)), fault);
}

static bool play_value(const Reader *reader, SgfValue value, const char *setup_name, State *state,
                       Steps *steps) {
    Buffer text = {0};
    buffer_printf(&text, "%s%s", setup_name, *setup_name ? "=" : "");
    const size_t prefix = text.length;
    const Str cells = sgf_text(reader->tree, value.span);
    bool is_plain = true;
    for (size_t i = 0; i < cells.length; i++) {
        is_plain = is_plain && !strchr(";#/=.)", cells.data[i]);
        buffer_add(&text, (uint8_t)cells.data[i] > ' ' ? str_slice(cells, i, i + 1) : str(""));
    }
    Report inner = {0};
    const bool is_played =
        text.length == prefix || // an empty move is a pass, which happens anyway
        (is_plain && play_script(state, (Script){buffer_str(&text), reader->options, ALL_MOVES},
                                 steps, &inner));
    buffer_free(&text);
    return is_played || refuse_value(reader, value,
                                     is_plain ? inner.error.text : "write cells joined by commas");
}

static int color_of(Str name) {
    for (size_t i = 0; i < COUNT_OF(MOVE_NAMES) * COLORS; i++) {
        if (str_is(name, MOVE_NAMES[i / COLORS][i % COLORS])) {
            return (int)(i % COLORS) + 1;
        }
    }
    return NOBODY;
}

static bool is_among(Str name, const char *const *names, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (str_is(name, names[i])) {
            return true;
        }
    }
    return false;
}

static bool is_step_name(Str name) {
    return color_of(name) != NOBODY || is_among(name, SETUP_NAMES, COUNT_OF(SETUP_NAMES));
}

static bool play_move(const Reader *reader, SgfValue value, State *state, Steps *steps) {
    if (is_among(value.name, TWO_COLOR_NAMES, COUNT_OF(TWO_COLOR_NAMES))) {
        return refuse_value(reader, value, "Trigon's colours are 1 to 4; is GM right?");
    }
    const int color = color_of(value.name);
    if (color == NOBODY || str_trim(sgf_text(reader->tree, value.span)).length == 0) {
        return true;
    }
    const int to_move = TRIGON_RULES.standing(state).to_move;
    if (to_move != NOBODY && to_move != color) {
        return refuse_value(
            reader, value,
            "it is not this colour's turn; add the missing move, or PL before this one");
    }
    return play_value(reader, value, "", state, steps);
}

static bool play_node(const Reader *reader, SgfIndex node, State *state, Steps *steps) {
    bool is_legal = true;
    for (size_t i = 0; i < COUNT_OF(SETUP_NAMES); i++) {
        for (SgfValue value = {0}; is_legal && sgf_next_value(reader->tree, node, &value);) {
            is_legal = !str_is(value.name, SETUP_NAMES[i]) ||
                       play_value(reader, value, SETUP_NAMES[i], state, steps);
        }
    }
    for (SgfValue value = {0}; is_legal && sgf_next_value(reader->tree, node, &value);) {
        is_legal = play_move(reader, value, state, steps);
    }
    return is_legal;
}

// Checks a whole subtree, and leaves its main line in `steps`.
static bool play_variation(const Reader *reader, SgfIndex node, State *state, Steps *steps) {
    const SgfNode *nodes = reader->tree->nodes.items;
    bool is_legal = true;
    do {
        is_legal = play_node(reader, node, state, steps);
        node = nodes[node].first_child;
        const size_t main_count = steps->count;
        for (SgfIndex other = node ? nodes[node].next_sibling : SGF_NONE; is_legal && other;
             other = nodes[other].next_sibling) {
            State *branch = state_clone(state);
            is_legal = play_variation(reader, other, branch, steps);
            truncate_steps(steps, main_count);
            free(branch);
        }
    } while (is_legal && node != SGF_NONE);
    return is_legal;
}

static bool read_variant(const Sgf *tree, Options *options, Report *report) {
    SgfValue variant;
    if (!sgf_find(tree, SGF_ROOT, "GM", &variant)) {
        return FAIL_AT(report, buffer_str(&tree->text), tree->nodes.items[SGF_ROOT].properties,
                       "the record does not say what game it is; add GM[Blokus Trigon] here");
    }
    const Str name = str_trim(sgf_text(tree, variant.span));
    for (options->players = FEWEST_PLAYERS; options->players <= COLORS; options->players++) {
        if (str_is(name, VARIANTS[options->players])) {
            return puzzle_settle(&TRIGON_RULES, options, report);
        }
    }
    return FAIL_AT(report, buffer_str(&tree->text), variant.span,
                   "this is a record of \"%.*s\"; only Blokus Trigon can be opened",
                   STR_BRIEF(name));
}

// The steps before the first move are the setup.
static void take_steps(Document *document, const Steps *steps) {
    Buffer *text = &document->setup;
    for (size_t i = 0; i < steps->count; i++) {
        text = steps->items[i].color == NOBODY ? text : &document->moves;
        buffer_printf(text, "%s%s", text->length > 0 ? " " : "", steps->items[i].text.data);
    }
}

bool record_read(Str text, Document *document, Report *report) {
    Sgf tree;
    Options options = {0};
    Steps steps = {0};
    State *state = NULL;
    const bool is_read =
        sgf_parse(text, &tree, report) && read_variant(&tree, &options, report) &&
        (state = TRIGON_RULES.start(&options, str(""), report)) &&
        play_variation(&(Reader){&tree, &options, report}, SGF_ROOT, state, &steps);
    if (is_read) {
        document_free(document);
        *document = document_create(&TRIGON_RULES, &options);
        take_steps(document, &steps);
        buffer_add(&document->record, text);
    }
    free(state);
    free_steps(&steps);
    sgf_free(&tree);
    return is_read;
}

// Writing

typedef struct Writer {
    Sgf tree;
    const Options *options;
    Steps steps;
    size_t placed; // steps that the path down the tree has covered
    State *state;  // after them
    SgfIndex node; // the end of that path
} Writer;

// Returns how many of the next steps a node holds, or -1 if it holds others.
static ptrdiff_t match_node(const Writer *writer, SgfIndex node) {
    State *trial = state_clone(writer->state);
    Steps own = {0};
    bool matches = play_node(&(Reader){&writer->tree, writer->options, NULL}, node, trial, &own) &&
                   writer->placed + own.count <= writer->steps.count;
    for (size_t i = 0; matches && i < own.count; i++) {
        matches = str_equal(buffer_str(&own.items[i].text),
                            buffer_str(&writer->steps.items[writer->placed + i].text));
    }
    const ptrdiff_t count = matches ? (ptrdiff_t)own.count : -1;
    free_steps(&own);
    free(trial);
    return count;
}

static void enter_node(Writer *writer, SgfIndex node) {
    Steps own = {0};
    play_node(&(Reader){&writer->tree, writer->options, NULL}, node, writer->state, &own);
    writer->placed += own.count;
    writer->node = node;
    free_steps(&own);
}

// The same for the first node with any steps, from `node` down its main line.
static ptrdiff_t match_line(const Writer *writer, SgfIndex node) {
    ptrdiff_t count = 0;
    for (; node != SGF_NONE && count == 0; node = writer->tree.nodes.items[node].first_child) {
        count = match_node(writer, node);
    }
    return count;
}

// Prefers a child that leads to the next step, or ends with the text, to one that only begins
// without a step, as a comment does.
static SgfIndex matching_child(const Writer *writer) {
    const SgfNode *nodes = writer->tree.nodes.items;
    const SgfIndex first = nodes[writer->node].first_child;
    const bool has_choice = first != SGF_NONE && nodes[first].next_sibling != SGF_NONE;
    const bool is_at_end = writer->placed == writer->steps.count;
    SgfIndex without_steps = SGF_NONE;
    for (SgfIndex child = first; child; child = nodes[child].next_sibling) {
        const ptrdiff_t count = has_choice ? match_line(writer, child) : match_node(writer, child);
        if (count > 0 || (count == 0 && is_at_end)) {
            return child;
        }
        if (without_steps == SGF_NONE && match_node(writer, child) == 0) {
            without_steps = child;
        }
    }
    return without_steps;
}

// An empty node ends the main line where the text does, when the record went further.
static SgfIndex add_next_step(Writer *writer) {
    Buffer property = {0};
    if (writer->placed < writer->steps.count) {
        const Step *step = &writer->steps.items[writer->placed];
        Str value = buffer_str(&step->text);
        buffer_add(&property, step->color == NOBODY ? str_cut(&value, "=")
                                                    : str(MOVE_NAMES[0][step->color - 1]));
        buffer_printf(&property, "[%.*s]", (int)value.length, value.data);
    }
    const SgfIndex node = sgf_add(&writer->tree, buffer_str(&property));
    buffer_free(&property);
    return node;
}

static void start_tree(Writer *writer, Str record) {
    Sgf *tree = &writer->tree;
    if (!sgf_parse(record, tree, NULL)) {
        sgf_free(tree);
        *tree = (Sgf){0};
        sgf_add(tree, str("FF[4]AP[cubehex:" CUBEHEX_VERSION "]"));
    } else if (match_node(writer, SGF_ROOT) < 0) {
        // The text departs within the root, which must keep what it says of the whole game.
        sgf_split(tree, SGF_ROOT, is_step_name);
    }
    sgf_set(tree, SGF_ROOT, "GM", VARIANTS[writer->options->players]);
    sgf_set(tree, SGF_ROOT, "CA", "UTF-8");
    enter_node(writer, SGF_ROOT);
}

static void lay_steps_over_tree(Writer *writer) {
    while (writer->placed < writer->steps.count ||
           writer->tree.nodes.items[writer->node].first_child) {
        SgfIndex child = matching_child(writer);
        child = child ? child : add_next_step(writer);
        sgf_promote(&writer->tree, writer->node, child);
        enter_node(writer, child);
    }
}

bool record_can_hold(const Document *document) {
    Options usual = {.players = document->options.players};
    return document->rules == &TRIGON_RULES && puzzle_settle(&TRIGON_RULES, &usual, NULL) &&
           usual.tiers == document->options.tiers;
}

static bool check_variant(const Document *document, Report *report) {
    if (!record_can_hold(document)) {
        return FAIL(report, STATUS_BAD_USAGE,
                    "a .blksgf record holds only Trigon on its usual board; save this as .cubehex");
    }
    return true;
}

// A new variation may nest too deeply, and an edited saved game may hold another board's record.
static bool check_opens(Str record, Report *report) {
    Document reopened = {0};
    Report reading = {0};
    const bool opens = record_read(record, &reopened, &reading);
    document_free(&reopened);
    return opens ||
           FAIL(report, STATUS_BAD_INPUT,
                "the record would not open again (%s); save this as .cubehex", reading.error.text);
}

bool record_write(const Document *document, Buffer *out, Report *report) {
    if (!check_variant(document, report)) {
        return false;
    }
    Writer writer = {.options = &document->options,
                     .state = TRIGON_RULES.start(&document->options, str(""), report)};
    State *end = state_clone(writer.state);
    const bool is_legal =
        play_script(end, (Script){buffer_str(&document->setup), writer.options, ALL_MOVES},
                    &writer.steps, report) &&
        play_script(end, document_script(document, ALL_MOVES), &writer.steps, report);
    const size_t start = out->length;
    if (is_legal) {
        start_tree(&writer, buffer_str(&document->record));
        lay_steps_over_tree(&writer);
        sgf_write(&writer.tree, out);
    }
    sgf_free(&writer.tree);
    free_steps(&writer.steps);
    free(writer.state);
    free(end);
    return is_legal && check_opens(str_from(buffer_str(out), start), report);
}
