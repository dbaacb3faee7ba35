#include "puzzles/polyhedra/rules/rules.h"

#include <math.h>

#include "game/json_lines.h"
#include "notation/case_setup.h"
#include "notation/expand.h"
#include "notation/move_text.h"
#include "notation/parser.h"
#include "puzzles/polyhedra/notation/link.h"
#include "puzzles/polyhedra/notation/moves.h"
#include "puzzles/polyhedra/rules/analysis.h"
#include "puzzles/polyhedra/rules/definitions.h"
#include "puzzles/polyhedra/rules/diagram.h"
#include "puzzles/polyhedra/rules/mask.h"
#include "puzzles/polyhedra/rules/position.h"
#include "puzzles/polyhedra/rules/steps.h"

static State *start(const Options *options, Str position, Report *report) {
    const PolyhedronKind kind = polyhedron_kind(options);
    return (State *)(position.length > 0 ? polyhedron_read_position(kind, position, report)
                                         : polyhedron_create(kind));
}

static bool read_moves(const Rules *rules, const State *state, MoveText text, SourceMoves *moves,
                       Report *report) {
    (void)rules;
    return notation_read(&POLYHEDRA_NOTATION, state, text, moves, report);
}

static void apply(State *state, Move move) {
    polyhedron_turn((Polyhedron *)state, layer_turn_from_move(move));
}

static void join(const Rules *rules, MoveText text, const State *state, Move move, Buffer *out) {
    (void)rules;
    (void)state;
    notation_join(&POLYHEDRA_NOTATION, text, alg_move_unpack(move), out);
}

static void write_move(const State *state, Move move, Buffer *out) {
    (void)state;
    POLYHEDRA_NOTATION.write_move(alg_move_unpack(move), out);
}

static void write_position(const State *state, Buffer *out) {
    polyhedron_write_position((const Polyhedron *)state, out);
}

static void write_diagram(const State *state, bool in_color, Buffer *out) {
    polyhedron_write_diagram((const Polyhedron *)state, in_color, out);
}

static void describe(const State *state, json_t *json) {
    const Polyhedron *polyhedron = (const Polyhedron *)state;
    json_object_set_new(json, "solved", json_boolean(polyhedron_is_solved(polyhedron)));
    json_t *cycles = json_object();
    for (size_t kind = 0; kind < polyhedron->model->kind_count; kind++) {
        Buffer lines = {0};
        polyhedron_write_cycles(polyhedron, kind, &lines);
        json_object_set_new(cycles, polyhedron->model->kind_names[kind],
                            json_of_lines(buffer_str(&lines)));
        buffer_free(&lines);
    }
    json_object_set_new(json, "cycles", cycles);
}

static void relink(State *state) {
    Polyhedron *polyhedron = (Polyhedron *)state;
    polyhedron->model = model_of(polyhedron->kind);
}

static bool is_position(Str text, Options *options) {
    for (int32_t kind = PYRAMINX; kind <= LAST_POLYHEDRON; kind++) {
        if (polyhedron_looks_like_position((PolyhedronKind)kind, text)) {
            options->values[POLYHEDRON_KIND] = kind;
            return true;
        }
    }
    return false;
}

static bool run(State *state, MoveText text, Report *report) {
    return notation_run(&POLYHEDRA_NOTATION, text, state, report);
}

static void write_hold(const State *effect, Buffer *out) {
    polyhedron_write_hold((const Polyhedron *)effect, false, out);
}

static void write_case_setup(MoveText setup, MoveText text, Buffer *out) {
    notation_write_case_setup(&POLYHEDRA_NOTATION, setup, text, write_hold, out);
}

// The case is held as `state` was, so the moves may end with the puzzle held in another way.
static bool rewind_to_case(State *state, MoveText text, Report *report) {
    Polyhedron *effect = polyhedron_create(polyhedron_kind(text.options));
    const bool is_read = run(&effect->state, text, report);
    if (is_read) {
        polyhedron_rotate((Polyhedron *)state, effect->core);
        polyhedron_repeat((Polyhedron *)state, effect, -1);
    }
    free(effect);
    return is_read;
}

static void write_alignment(const Options *options, PolyhedronAlignment alignment, Buffer *out) {
    Polyhedron *rotated = polyhedron_create(polyhedron_kind(options));
    polyhedron_rotate(rotated, alignment.rotation);
    polyhedron_write_hold(rotated, false, out);
    if (alignment.top_turn.amount != 0) {
        layer_turn_write(alignment.top_turn, out);
    }
    free(rotated);
}

static bool solves_same_case(MoveText first, MoveText other, Buffer *turns) {
    PolyhedronAlignment alignment = {0};
    Polyhedron *position = polyhedron_create(polyhedron_kind(first.options));
    Polyhedron *moves = polyhedron_clone(position);
    const bool is_same = rewind_to_case(&position->state, first, NULL) &&
                         run(&moves->state, other, NULL) &&
                         polyhedron_finishes_step(position, moves, &alignment);
    if (is_same && turns) {
        write_alignment(first.options, alignment, turns);
    }
    free(position);
    free(moves);
    return is_same;
}

static bool analyse(MoveText text, json_t *json, Report *report) {
    Alg alg;
    if (!alg_parse(&POLYHEDRA_NOTATION, text, &alg, report)) {
        return false;
    }
    Polyhedron *effect = (Polyhedron *)alg_effect(&alg);
    json_object_set_new(json, "order", json_integer((json_int_t)polyhedron_order(effect)));
    Metrics metrics = polyhedron_metrics(&alg);
    json_object_set_new(json, "metrics", metrics_describe(&metrics));
    metrics_free(&metrics);
    free(effect);
    alg_free(&alg);
    return true;
}

static bool is_name_of(const Definition *definition, Str name) {
    bool is_name = str_is(name, definition->name);
    for (Str rest = str(definition->other_names); rest.length > 0 && !is_name;) {
        is_name = str_equal_nocase(name, str_cut(&rest, " "));
    }
    return is_name;
}

static bool read_name(Str name, Options *options) {
    for (int32_t kind = PYRAMINX; kind <= LAST_POLYHEDRON; kind++) {
        if (is_name_of(definition_of((PolyhedronKind)kind), name)) {
            options->values[POLYHEDRON_KIND] = kind;
            return true;
        }
    }
    return false;
}

static void write_name(const Options *options, Buffer *out) {
    buffer_add(out, str(definition_of(polyhedron_kind(options))->name));
}

static const TwistyRules TWISTY_RULES = {
    .notation = &POLYHEDRA_NOTATION,
    .links = &POLYHEDRA_LINKS,
    .join_all = notation_join_all,
    .run = run,
    .rewind = rewind_to_case,
    .write_case_setup = write_case_setup,
    .solves_same_case = solves_same_case,
    .analyse = analyse,
    .check_mask = polyhedron_mask_check,
};

static double degrees(Move move) {
    const LayerTurn turn = layer_turn_from_move(move);
    return 360 * fabs((double)turn.amount) /
           model_of((PolyhedronKind)turn.kind)->layers[turn.layer].order;
}

const Rules POLYHEDRA_RULES = {
    .name = "polyhedra",
    .title = "Puzzle",
    .options = {[POLYHEDRON_KIND] = {"kind", PYRAMINX, LAST_POLYHEDRON, .default_value = PYRAMINX,
                                     .is_in_name = true},
                [POLYHEDRON_COMMAS] = COMMAS_OPTION,
                [POLYHEDRON_NISS] = NISS_OPTION,
                [POLYHEDRON_NOTATION] = NOTATION_OPTION},
    .start = start,
    .read = read_moves,
    .apply = apply,
    .join = join,
    .write_move = write_move,
    .write_position = write_position,
    .write_diagram = write_diagram,
    .twisty = &TWISTY_RULES,
    .format = &POLYHEDRA_LINK_FORMAT,
    .extras = {[POLYHEDRON_MASK] = {"mask", .is_setting = true}},
    .degrees = degrees,
    .describe = describe,
    .relink = relink,
    .is_position = is_position,
    .name_range = "pyraminx, skewb, megaminx, fto, master-pyraminx, kilominx",
    .read_name = read_name,
    .write_name = write_name,
};
