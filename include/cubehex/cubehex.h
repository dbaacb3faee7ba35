// libcubehex: the puzzles of cubehex, without a window. docs/api.md is the guide.
//
//     cubehex_puzzle *cube = cubehex_puzzle_create("3x3", NULL, 0, NULL);
//     cubehex_puzzle_apply(cube, "(R U R' U')6", NULL);
//     bool is_back = cubehex_puzzle_is_solved(cube);
//     cubehex_puzzle_destroy(cube);
//
// Text is UTF-8 and ends in a NUL; the library keeps no pointer that it is given. A pointer may be
// NULL only where that is said, and in every `destroy`. A function fails only if it says so, but
// running out of memory ends the process. Threads may share an object while none of them changes
// it.
#ifndef CUBEHEX_CUBEHEX_H
#define CUBEHEX_CUBEHEX_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __GNUC__
#define CUBEHEX_API __attribute__((visibility("default")))
#else
#define CUBEHEX_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

// "MAJOR.MINOR.PATCH" of the library that is running. The string lives for ever.
CUBEHEX_API const char *cubehex_version(void);

// Errors and notices

// What a call has to say. A function that takes a report empties it first, and takes NULL too.
typedef struct cubehex_report cubehex_report;

// Only the library makes these, so later versions may add members at the end.
typedef struct cubehex_message {
    const char *text; // one line: what is wrong or was guessed, and how to mend it
    size_t line;      // from 1, or 0 if the message is about no place in a text
    size_t column;    // in characters, from 1
    size_t start;     // the same place in bytes, from 0
    size_t end;       // just past it
} cubehex_message;

// The caller destroys the result.
CUBEHEX_API cubehex_report *cubehex_report_create(void);
CUBEHEX_API void cubehex_report_destroy(cubehex_report *report);

// Why the last call failed, or NULL if it did not. The report owns its messages, which last until
// it is used again or destroyed.
CUBEHEX_API const cubehex_message *cubehex_report_error(const cubehex_report *report);

// Notices tell where a text had two readings, and which was taken. NULL past the last one.
CUBEHEX_API const cubehex_message *cubehex_report_notice(const cubehex_report *report,
                                                         size_t index);

// Puzzles

// A puzzle, its options and its present position.
typedef struct cubehex_puzzle cubehex_puzzle;

// A command-line option without its dashes, such as {"lowercase", "slice"}.
typedef struct cubehex_option {
    const char *name;
    const char *value;
} cubehex_option;

// `name` is as after `cubehex -p`, such as "3x3". `options` may be NULL if there are none. The
// option "from" gives a position to start from. Returns NULL for an unknown puzzle, an option that
// it does not have, or a bad value. The caller destroys the result.
CUBEHEX_API cubehex_puzzle *cubehex_puzzle_create(const char *name, const cubehex_option *options,
                                                  size_t option_count, cubehex_report *report);

// An independent copy, which the caller destroys.
CUBEHEX_API cubehex_puzzle *cubehex_puzzle_clone(const cubehex_puzzle *puzzle);
CUBEHEX_API void cubehex_puzzle_destroy(cubehex_puzzle *puzzle);

// Plays move text. Repeats are composed and not expanded, so their size costs nothing. Fails, and
// plays none of it, if any of the text cannot be read or it is longer than 16 MiB.
CUBEHEX_API bool cubehex_puzzle_apply(cubehex_puzzle *puzzle, const char *text,
                                      cubehex_report *report);

// Writes the position as `cubehex state` prints it, in the manner of snprintf: it writes at most
// `capacity` bytes, a NUL included, and returns the whole length, without the NUL. `buffer` may be
// NULL if `capacity` is 0.
CUBEHEX_API size_t cubehex_puzzle_position(const cubehex_puzzle *puzzle, char *buffer,
                                           size_t capacity);

// True for a solved cube, however it is held. False for a puzzle with no solved position.
CUBEHEX_API bool cubehex_puzzle_is_solved(const cubehex_puzzle *puzzle);

// Moves

// A list of single moves. It depends on neither the puzzle nor the text that it came from.
typedef struct cubehex_moves cubehex_moves;

// Only the library makes these, so later versions may add members at the end.
typedef struct cubehex_move {
    const char *text; // in standard notation, as `cubehex_puzzle_apply` takes it
    size_t start;     // the bytes of the parsed text that it came from, from 0
    size_t end;       // just past them
} cubehex_move;

// Lists the moves that applying `text` would play, with brackets and repeats expanded. Returns NULL
// where applying would fail, and past 1,000,000 moves. The caller destroys the result.
CUBEHEX_API cubehex_moves *cubehex_moves_parse(const cubehex_puzzle *puzzle, const char *text,
                                               cubehex_report *report);
// Lists the moves that a board allows now, with 0 for their places: none once the game is over.
// Returns NULL for a cube, on which any move is legal. The caller destroys the result.
CUBEHEX_API cubehex_moves *cubehex_moves_legal(const cubehex_puzzle *puzzle);
CUBEHEX_API void cubehex_moves_destroy(cubehex_moves *moves);

CUBEHEX_API size_t cubehex_moves_count(const cubehex_moves *moves);

// NULL past the last move. The result lasts as long as the list, which owns it.
CUBEHEX_API const cubehex_move *cubehex_moves_at(const cubehex_moves *moves, size_t index);

// Boards
//
// Players count from 1. In Trigon the turn and the scores go by colour, and the win by player. For
// a cube, and for a player who is not in the game, these return 0 or false.

// Who moves next, or 0 once the game is over.
CUBEHEX_API int cubehex_board_to_move(const cubehex_puzzle *puzzle);

CUBEHEX_API int cubehex_board_score_count(const cubehex_puzzle *puzzle);
CUBEHEX_API int64_t cubehex_board_score(const cubehex_puzzle *puzzle, int player);
CUBEHEX_API bool cubehex_board_has_won(const cubehex_puzzle *puzzle, int player);

// The computer's move, as a list of one; it is not played. The options are those of `cubehex play`:
// "level" (3 unless given), "time" and "seed". They may be NULL if there are none. Returns NULL for
// a cube, a bad option, or once the game is over. The caller destroys the result.
CUBEHEX_API cubehex_moves *cubehex_board_choose(const cubehex_puzzle *puzzle,
                                                const cubehex_option *options, size_t option_count,
                                                cubehex_report *report);

// Cubes

typedef enum cubehex_piece_kind {
    CUBEHEX_CORNERS = 0,
    CUBEHEX_EDGES = 1,
    CUBEHEX_CENTERS = 2,
} cubehex_piece_kind;

// The cubie in one slot. x points right, y up and z to the front.
typedef struct cubehex_piece {
    size_t home;      // the slot where it began: the slot's entry in the permutation
    int orientation;  // twist 0 to 2, flip 0 or 1, or a centre's clockwise quarter turns 0 to 3
    int position[3];  // of the slot, in half cubies from the middle of the cube
    int matrix[3][3]; // [row][column]; it takes the home slot's position to this one's
} cubehex_piece;

// The number of layers, or 0 if the puzzle is not a cube.
CUBEHEX_API int cubehex_cube_size(const cubehex_puzzle *puzzle);

// How many slots there are of one kind; 0 if the puzzle is not a cube.
CUBEHEX_API size_t cubehex_cube_piece_count(const cubehex_puzzle *puzzle, cubehex_piece_kind kind);

// Slots count from 0 within their kind, in the order of `cubehex state --json`. Fails, and leaves
// `piece` alone, if there is no such slot.
CUBEHEX_API bool cubehex_cube_piece(const cubehex_puzzle *puzzle, cubehex_piece_kind kind,
                                    size_t slot, cubehex_piece *piece);

// Face turns that solve a 2x2 or 3x3, as `cubehex solve` prints them; none if it is solved. The
// options are that verb's "max", "time", "to" and "improve" ("true" or "false"), and may be NULL if
// there are none. Returns NULL for another puzzle, a bad option, a cube that cannot be solved, or
// if nothing is found within the options' limits. The caller destroys the result.
CUBEHEX_API cubehex_moves *cubehex_cube_solve(const cubehex_puzzle *puzzle,
                                              const cubehex_option *options, size_t option_count,
                                              cubehex_report *report);

// The scramble that `cubehex scramble --seed` prints for a cube of this size. Returns NULL if the
// puzzle is not a cube. The caller destroys the result.
CUBEHEX_API cubehex_moves *cubehex_cube_scramble(const cubehex_puzzle *puzzle, uint64_t seed);

#ifdef __cplusplus
}
#endif

#endif
