// `Rules` is the interface that every puzzle implements, and all that the shared code knows of one.
//
// `read` turns text into moves, and `apply` turns one state into the next. Nothing else changes a
// state. A twisty puzzle adds `TwistyRules`, and a board game adds `BoardRules`.
#pragma once

#include <jansson.h>

#include "base/memory.h"
#include "game/effort.h"
#include "game/options.h"

enum { MAX_EXPANDED_MOVES = 1000000, MAX_PLAYERS = 6, MAX_EXTRAS = 4 };
#define ALL_MOVES UINT64_MAX

// A position. Each puzzle's own struct begins with this one and is a single allocation without
// pointers into itself, so `state_clone` and `free` serve them all.
typedef struct State {
    size_t bytes;
} State;

State *state_create(size_t bytes);
State *state_clone(const State *state);
void state_copy(State *target, const State *source);

// A move, in an encoding that only its puzzle knows. Unused words are zero.
typedef struct Move {
    uint16_t words[6];
} Move;

bool move_equal(Move a, Move b);

typedef enum StampKind { STAMP_NONE, STAMP_WRITTEN, STAMP_ESTIMATED } StampKind;

// A move, where in the text it came from, and what the text says of its timing.
typedef struct SourceMove {
    Move move;
    Span span;
    bool follows_pause;
    bool precedes_pause;
    uint8_t stamp_kind;    // a StampKind
    uint32_t stamp;        // when it was made, in milliseconds from the start
    uint32_t pause_before; // these two add up the pauses that have a length, in milliseconds
    uint32_t pause_after;
} SourceMove;

typedef ARRAY(SourceMove) SourceMoves;
typedef ARRAY(Move) Moves;

// Move text, and how to read it.
typedef struct MoveText {
    Str text;
    const Options *options;
    uint64_t limit; // stop after this many moves, or ALL_MOVES
} MoveText;

typedef struct Notation Notation;   // see notation/notation.h
typedef struct LinkRules LinkRules; // see notation/links/link_document.h

// For a puzzle on which every move is always legal, and can be undone. All members are required.
typedef struct TwistyRules {
    const Notation *notation;
    const LinkRules *links;
    // Like `Rules.join` for several moves, and the same for every puzzle: `notation_join_all`.
    void (*join_all)(const Notation *notation, MoveText text, const Move *moves, size_t count,
                     Buffer *out);
    // Applies the moves faster than `read` and `apply` would, and past MAX_EXPANDED_MOVES.
    bool (*run)(State *state, MoveText moves, Report *report);
    // Goes to the case: the position that the moves solve.
    bool (*rewind)(State *state, MoveText moves, Report *report);
    // Writes a setup that does what `setup` and then rewinding `moves` do. Both must be valid.
    void (*write_case_setup)(MoveText setup, MoveText moves, Buffer *out);
    // Whether `other` finishes the step of a solve that `first` does, from the case of `first`.
    // It is false if either text is invalid. `turns`, unless NULL, gets any rotation and turn of U
    // that must come before `other`.
    bool (*solves_same_case)(MoveText first, MoveText other, Buffer *turns);
    // Adds what `state --json` tells of the moves themselves, such as their order.
    bool (*analyse)(MoveText moves, json_t *json, Report *report);
    // Whether the text is a mask of the stickers, or empty.
    bool (*check_mask)(Str mask, const Options *options, Report *report);
} TwistyRules;

enum { NOBODY = 0 };

// How a board game stands. Sides count from 1, and the arrays from 0.
typedef struct Standing {
    int to_move;     // NOBODY once the game is over
    int score_count; // one a side; 0 on a board that has no game
    int64_t scores[MAX_PLAYERS];
    bool has_won[MAX_PLAYERS]; // by player, who may have several sides
    int places[MAX_PLAYERS];   // by player, from 1; 0 while it is open, or where the scores decide
} Standing;

// Adds it to a JSON object.
void standing_describe(Standing standing, json_t *json);

typedef struct MoveToken MoveToken; // see game/tree/board_lexer.h
typedef struct MoveRater MoveRater; // see game/review/rating.h

// For a game of turns. Its functions are required, unless they say otherwise.
// Cells count from 0, as in a position's text.
typedef struct BoardRules {
    // Parses one move into `move`, which starts as zeros, and checks that it is legal.
    bool (*read_move)(const State *state, const MoveToken *token, Move *move);
    char joiner; // between the parts of a move, '-' or ','
    // NULL on a board without setup steps. With it, `read_move` is called even after the game.
    bool (*is_setup_move)(Move move);
    Standing (*standing)(const State *state);
    // Appends every legal move, and none once the game is over.
    void (*legal)(const State *state, Moves *moves);
    // The computer's move, in a position that has several.
    Move (*choose)(const State *state, Effort effort);
    const MoveRater *rater; // for hints and reviews; may be NULL
    bool (*read_cell)(const Options *options, Str name, int32_t *cell, Report *report);
    // Adds all that `cubehex cell` prints, the name too.
    void (*describe_cell)(const Options *options, int32_t cell, json_t *json);
} BoardRules;

// Something that a puzzle keeps in its documents and saved games, besides the start and the moves.
typedef struct ExtraInfo {
    const char *key; // in a saved game
    bool is_switch;  // true or false there; in a document, any text means true
    bool is_setting; // the user chooses it, so a change can be undone and a new game keeps it
} ExtraInfo;

typedef struct GameFormat GameFormat; // see game/files.h
typedef struct Rules Rules;

struct Rules {
    const char *name;  // in commands, settings and file names
    const char *title; // on its tab
    OptionInfo options[MAX_OPTIONS];
    bool uses_seed;

    // Returns the default start if `position` is empty, and NULL if it is invalid.
    State *(*start)(const Options *options, Str position, Report *report);
    // Appends the moves of a text that is played from `start`. An illegal move is an error.
    bool (*read)(const Rules *rules, const State *start, MoveText text, SourceMoves *moves,
                 Report *report);
    // Takes only a move that `read` accepts in this state.
    void (*apply)(State *state, Move move);
    // Writes the first `text.limit` moves of a valid text, then `move`, which is played in `state`.
    // The earlier text keeps its meaning and, as far as it can, its form. A board leaves it out.
    void (*join)(const Rules *rules, MoveText text, const State *state, Move move, Buffer *out);
    void (*write_move)(const State *state, Move move, Buffer *out);
    void (*write_position)(const State *state, Buffer *out);
    void (*write_diagram)(const State *state, bool in_color, Buffer *out); // for a terminal

    // The rest may be left out.
    // Fills in defaults that depend on other options, and refuses values that cannot be played.
    bool (*resolve_options)(Options *options, Report *report);
    const TwistyRules *twisty;
    const BoardRules *board;
    const GameFormat *format; // a kind of file or link of its own
    ExtraInfo extras[MAX_EXTRAS];
    // How long a move's animation is, in quarter turns or hops, if not always one.
    uint32_t (*beats)(const State *state, Move move);
    // In place of `beats`, where a turn is not whole quarters: its angle, which is not negative.
    double (*degrees)(Move move);
    // Adds what `state --json` tells besides the position and the standing.
    void (*describe)(const State *state, json_t *json);
    // For a state that points to tables built at run time: points a copy of it to this process's.
    void (*relink)(State *state);
    // Whether pasted text is a position and not moves. It sets the options that the text implies.
    bool (*is_position)(Str text, Options *options);
    // For a puzzle with an option in its name: the names in words, and how to read and write one.
    const char *name_range;
    bool (*read_name)(Str name, Options *options);
    void (*write_name)(const Options *options, Buffer *out);
};

// Applies move text, by the quickest way that the rules offer.
bool rules_run(const Rules *rules, State *state, MoveText text, Report *report);

// The name that `rules_find` takes.
void rules_write_name(const Rules *rules, const Options *options, Buffer *out);

// Returns NULL if the puzzle has no option of that name, or has it only as part of its own name.
const OptionInfo *rules_find_option(const Rules *rules, Str name);

// Sets an option, or the seed, by its name. Fails if the puzzle has no such option.
bool rules_set_option(const Rules *rules, Str name, Str value, Options *options, Report *report);

// The values that apply to this puzzle, unresolved. The one named "puzzle" may be a name like 4x4.
Options rules_given_options(const Rules *rules, const NamedValues *given, uint64_t seed);

// Fills in the defaults, and drops a seed that the puzzle does not use.
bool options_resolve(const Rules *rules, Options *options, Report *report);

// The people or computers at the board, who may have several sides each. It is the value of
// the option "players", or 1 if there is none.
int rules_player_count(const Rules *rules, const Options *options);

// Adds a string to a JSON object.
void json_set_text(json_t *json, const char *key, Str text);

// The puzzles that a program knows. A front end hands its list down to whatever reads a name.
typedef struct RulesList {
    const Rules *const *items;
    size_t count;
} RulesList;

// Finds a puzzle by its name, or returns NULL. A name such as 4x4 also sets an option.
const Rules *rules_find(const RulesList *puzzles, Str name, Options *options, Report *report);
