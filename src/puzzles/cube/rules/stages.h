// Which stages of a layer-by-layer solve are complete, with the cross on the bottom as the cube is
// held. Call `stages_find`; for another face, rotate a copy of the cube first.
//
// It goes by the stickers' colours, so it fits any size. On a big cube the cross includes the
// centres below the top, and a pair has several edge pieces. On a 2x2 a pair is only its corner.
#pragma once

#include "puzzles/cube/rules/cube.h"

// The four places of a pair, as bits.
enum {
    PAIR_FRONT_RIGHT = 1 << 0,
    PAIR_FRONT_LEFT = 1 << 1,
    PAIR_BACK_RIGHT = 1 << 2,
    PAIR_BACK_LEFT = 1 << 3,
    ALL_PAIRS = (1 << 4) - 1,
};

// Each member stands by itself: a pair may be solved without the cross.
typedef struct SolvedStages {
    Orientation held; // of the solved cube that it was compared with
    bool has_cross;
    unsigned pairs;
    bool has_top_face;   // it is one colour
    bool has_last_layer; // it is solved, or a turn of U away
} SolvedStages;

// An even cube has no fixed centres, so it is taken to be held in the way that fits it best.
SolvedStages stages_find(const Cube *cube);

static inline bool stages_have_two_layers(SolvedStages stages) {
    return stages.has_cross && stages.pairs == ALL_PAIRS;
}

// What is done to a cube before an algorithm: a rotation about U, and then quarter turns of U.
typedef struct CubeAlignment {
    Orientation rotation;
    int top_turns; // from -1 to 2
} CubeAlignment;

// Whether `moves`, after any y and turn of U, finish the next step of `cube`: its unsolved pairs,
// or else its top face, or else the whole cube but for a turn of U. Pairs are a step only after the
// cross, and never on a 2x2. A solved cube has no step. `moves` is what they make of a solved cube.
// If so, `alignment` is the first that does, and has no rotation unless one is needed.
bool stages_finish_step(const Cube *cube, const Cube *moves, CubeAlignment *alignment);
