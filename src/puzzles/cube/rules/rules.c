#include "puzzles/cube/rules/rules.h"

#include "game/json_lines.h"
#include "notation/case_setup.h"
#include "notation/expand.h"
#include "notation/move_text.h"
#include "notation/parser.h"
#include "puzzles/cube/notation/link.h"
#include "puzzles/cube/notation/moves.h"
#include "puzzles/cube/rules/analysis.h"
#include "puzzles/cube/rules/mask.h"
#include "puzzles/cube/rules/net.h"
#include "puzzles/cube/rules/position.h"
#include "puzzles/cube/rules/stages.h"
#include "puzzles/cube/rules/sticker_cycles.h"

enum { DEFAULT_SIZE = 3 };

static bool resolve_options(Options *options, Report *report) {
    (void)report;
    options->values[CUBE_SIZE] =
        options->values[CUBE_SIZE] ? options->values[CUBE_SIZE] : DEFAULT_SIZE;
    return true;
}

static State *start(const Options *options, Str position, Report *report) {
    return (State *)(position.length > 0
                         ? position_read(position, options->values[CUBE_SIZE], report)
                         : cube_create(options->values[CUBE_SIZE]));
}

static bool read_moves(const Rules *rules, const State *state, MoveText text, SourceMoves *moves,
                       Report *report) {
    (void)rules;
    return notation_read(&CUBE_NOTATION, state, text, moves, report);
}

static void apply(State *state, Move move) {
    cube_turn((Cube *)state, turn_from_move(move));
}

static void join(const Rules *rules, MoveText text, const State *state, Move move, Buffer *out) {
    (void)rules;
    (void)state;
    const Turn turn = turn_spelled_for(turn_from_move(move), text.options);
    notation_join(&CUBE_NOTATION, text, turn_to_alg_move(turn), out);
}

static uint32_t beats(const State *state, Move move) {
    (void)state;
    return (uint32_t)abs(turn_from_move(move).amount);
}

static void write_move(const State *state, Move move, Buffer *out) {
    (void)state;
    turn_write(turn_from_move(move), out);
}

static void write_position(const State *state, Buffer *out) {
    position_write((const Cube *)state, out);
}

static void write_diagram(const State *state, bool in_color, Buffer *out) {
    net_write((const Cube *)state, in_color, out);
}

static json_t *describe_pieces(const Cube *cube, PieceKind kind) {
    const Slot *first = cube->geometry->first;
    json_t *permutation = json_array();
    json_t *orientation = json_array();
    for (Slot slot = first[kind]; slot < first[kind + 1]; slot++) {
        json_array_append_new(permutation, json_integer(cube->slots[slot].home - first[kind]));
        json_array_append_new(orientation, json_integer(cube_twist(cube, slot)));
    }
    return json_pack("{so so}", "permutation", permutation, "orientation", orientation);
}

typedef void (*CycleWriter)(const Cube *cube, PieceKind kind, Buffer *out);

static json_t *describe_cycles(const Cube *cube, PieceKind kind, CycleWriter write_cycles) {
    Buffer lines = {0};
    write_cycles(cube, kind, &lines);
    json_t *cycles = json_of_lines(buffer_str(&lines));
    buffer_free(&lines);
    return cycles;
}

static void describe(const State *state, json_t *json) {
    static const char *const KEYS[PIECE_KINDS] = {"corners", "edges", "centers"};
    const Cube *cube = (const Cube *)state;
    json_object_set_new(json, "solved", json_boolean(cube_is_solved(cube)));
    json_t *cycles = json_object();
    json_t *by_sticker = json_object();
    for (PieceKind kind = 0; kind < PIECE_KINDS; kind++) {
        json_object_set_new(json, KEYS[kind], describe_pieces(cube, kind));
        json_object_set_new(cycles, KEYS[kind], describe_cycles(cube, kind, analysis_write_cycles));
        json_object_set_new(by_sticker, KEYS[kind],
                            describe_cycles(cube, kind, sticker_cycles_write));
    }
    json_object_set_new(json, "cycles", cycles);
    json_object_set_new(json, "sticker_cycles", by_sticker);
}

static void relink(State *state) {
    cube_relink((Cube *)state);
}

static bool is_position(Str text, Options *options) {
    const int size = position_size(text);
    options->values[CUBE_SIZE] = size ? size : options->values[CUBE_SIZE];
    return size > 0;
}

static bool run(State *state, MoveText text, Report *report) {
    return notation_run(&CUBE_NOTATION, text, state, report);
}

static void write_hold(const State *effect, Buffer *out) {
    const Cube *cube = (const Cube *)effect;
    write_rotation(cube_held(cube), cube->geometry->size, out);
}

static void write_case_setup(MoveText setup, MoveText text, Buffer *out) {
    notation_write_case_setup(&CUBE_NOTATION, setup, text, write_hold, out);
}

static bool rewind_to_case(State *state, MoveText text, Report *report) {
    Cube *effect = cube_create(text.options->values[CUBE_SIZE]);
    const bool is_read = run(&effect->state, text, report);
    if (is_read) {
        // The core then comes out where it was, even if the centres and the rotations disagree.
        effect->slots[geometry_core(effect->geometry)].orientation = cube_held(effect);
        cube_rotate((Cube *)state, cube_held(effect));
        cube_repeat((Cube *)state, effect, -1);
    }
    free(effect);
    return is_read;
}

static bool solves_same_case(MoveText first, MoveText other, Buffer *turns) {
    CubeAlignment alignment = {0};
    Cube *cube = cube_create(first.options->values[CUBE_SIZE]);
    Cube *moves = cube_clone(cube);
    const bool is_same = rewind_to_case(&cube->state, first, NULL) &&
                         run(&moves->state, other, NULL) &&
                         stages_finish_step(cube, moves, &alignment);
    if (is_same && turns) {
        write_rotation(alignment.rotation, cube->geometry->size, turns);
        if (alignment.top_turns != 0) {
            buffer_add(turns, str(turns->length > 0 ? " " : ""));
            turn_write((Turn){alignment.top_turns, FACE_U, FORM_LAYER, 1, 1}, turns);
        }
    }
    free(cube);
    free(moves);
    return is_same;
}

static bool analyse(MoveText text, json_t *json, Report *report) {
    Alg alg;
    if (!alg_parse(&CUBE_NOTATION, text, &alg, report)) {
        return false;
    }
    Cube *effect = (Cube *)alg_effect(&alg);
    json_object_set_new(json, "order", json_integer((json_int_t)analysis_order(effect)));
    json_object_set_new(json, "supercube_order",
                        json_integer((json_int_t)analysis_supercube_order(effect)));
    Metrics metrics = analysis_metrics(&alg);
    json_object_set_new(json, "metrics", metrics_describe(&metrics));
    metrics_free(&metrics);
    free(effect);
    alg_free(&alg);
    return true;
}

static bool check_mask(Str text, const Options *options, Report *report) {
    Mask mask;
    return mask_read(text, options->values[CUBE_SIZE], &mask, report);
}

static bool read_name(Str name, Options *options) {
    const uint64_t size = cube_size_parse(name);
    const bool is_cube = size >= MIN_CUBE_SIZE && size <= MAX_CUBE_SIZE;
    options->values[CUBE_SIZE] = is_cube ? (int32_t)size : options->values[CUBE_SIZE];
    return is_cube || str_is(name, CUBE_RULES.name);
}

static void write_name(const Options *options, Buffer *out) {
    buffer_printf(out, "%dx%d", options->values[CUBE_SIZE], options->values[CUBE_SIZE]);
}

static const TwistyRules TWISTY_RULES = {
    .notation = &CUBE_NOTATION,
    .links = &CUBE_LINKS,
    .join_all = notation_join_all,
    .run = run,
    .rewind = rewind_to_case,
    .write_case_setup = write_case_setup,
    .solves_same_case = solves_same_case,
    .analyse = analyse,
    .check_mask = check_mask,
};

const Rules CUBE_RULES = {
    .name = "cube",
    .title = "Cube",
    .options = {[CUBE_SIZE] = {"size", MIN_CUBE_SIZE, MAX_CUBE_SIZE, .is_in_name = true},
                [CUBE_COMMAS] = COMMAS_OPTION,
                [CUBE_NISS] = NISS_OPTION,
                [CUBE_LOWERCASE] = {"lowercase",
                                    1,
                                    2,
                                    {"wide", "slice"},
                                    .argument = "wide|slice",
                                    .help = "whether r is Rw (default) or 2R"}},
    .resolve_options = resolve_options,
    .start = start,
    .read = read_moves,
    .apply = apply,
    .join = join,
    .write_move = write_move,
    .write_position = write_position,
    .write_diagram = write_diagram,
    .twisty = &TWISTY_RULES,
    .format = &CUBE_LINK_FORMAT,
    .extras = {[CUBE_MASK] = {"mask", .is_setting = true},
               [CUBE_PLAN_VIEW] = {"plan_view", .is_switch = true},
               [CUBE_YELLOW_ON_TOP] = {"yellow_on_top", .is_switch = true}},
    .beats = beats,
    .describe = describe,
    .relink = relink,
    .is_position = is_position,
    .name_range = "2x2 to 64x64",
    .read_name = read_name,
    .write_name = write_name,
};
