// What a caller of query.h asks for, and how it hears the answers.
#pragma once

#include "base/progress.h"
#include "puzzles/cube/rules/cube.h"
#include "puzzles/cube/solver/answer.h"
#include "search/outcome.h"

enum { EVERY_COLOR = (1 << FACE_COUNT) - 1 };

// All zeros asks for one solution of at most 20 face turns, which need not be a shortest one. A
// goal, colours, kinds of move, a count, `is_optimal`, `frees_auf` or `ranks_by_ease` asks for the
// fewest moves.
typedef struct Query {
    Str goal;         // a name from goals.h, or a mask's letters; empty for the solved cube
    unsigned colors;  // a bit for each Face whose colour may go on the bottom; 0 leaves it as held
    Str move_kinds;   // such as "R U M2"; empty for the face turns
    const Cube *to;   // of the same size; it stands in for the solved cube, and may be NULL
    int count;        // of answers; 0 is one, or one for each of `colors`
    bool has_longest; // otherwise it is 20 for a plain solution, and MAX_ANSWER_LENGTH for others
    int longest;
    double seconds;       // 0 is the default, which docs/search.md gives
    bool improves;        // a plain solution spends all its time on shorter answers
    bool needs_answer;    // and if that time gives none, it takes as long as one needs
    bool is_optimal;      // proves the fewest moves, or gives the best so far when it is stopped
    bool frees_auf;       // a turn of U before and after is not counted
    bool ranks_by_ease;   // the easiest to turn come first, so all come at the end
    const Moves *history; // turns that made the cube from a solved one, if known; may be NULL
} Query;

// The functions are called on one thread at a time, not always the caller's.
typedef struct QueryListener {
    void (*on_answer)(void *context, const Answer *answer);
    // Every answer of up to this many moves has been found, if there is any. May be NULL.
    void (*on_length_done)(void *context, int length);
    void *context;
    const Progress *progress; // to cancel; may be NULL
    // A proof has a solution, or a shorter one than before, which is not yet proven. May be NULL.
    void (*on_best_so_far)(void *context, const Answer *answer);
} QueryListener;
