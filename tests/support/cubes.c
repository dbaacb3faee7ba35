#include "support/cubes.h"

#include "notation/expand.h"
#include "notation/parser.h"
#include "puzzles/cube/notation/moves.h"
#include "puzzles/cube/rules/position.h"
#include "support/test.h"

Alg parsed(int size, const char *moves) {
    Alg alg;
    Report report = {0};
    if (!alg_parse(&CUBE_NOTATION,
                   (MoveText){str(moves), &(Options){.values[CUBE_SIZE] = size}, ALL_MOVES}, &alg,
                   &report)) {
        fail_msg("%s: %s", moves, report.error.text);
    }
    return alg;
}

Cube *cube_after(int size, const char *moves) {
    Cube *cube = cube_create(size);
    cube_play_text(cube, moves);
    return cube;
}

Turn random_turn(Random *random, int size) {
    AxisTurn axis_turn = {.axis = (Axis)random_below(random, AXIS_COUNT)};
    axis_turn.low = (int)random_below(random, (uint32_t)size);
    axis_turn.high = axis_turn.low;
    if (random_below(random, 2) == 0) {
        axis_turn.high += (int)random_below(random, (uint32_t)(size - axis_turn.low));
    }
    axis_turn.quarters = (int32_t)random_below(random, 7) - 3;
    return turn_from_axis_turn(axis_turn, size);
}

Cube *random_cube(Random *random, int size) {
    enum { MIXING_TURNS = 100 };
    Cube *cube = cube_create(size);
    for (int i = 0; i < MIXING_TURNS; i++) {
        cube_turn(cube, random_turn(random, size));
    }
    return cube;
}

void cube_play_text(Cube *cube, const char *moves) {
    Alg alg = parsed(cube->geometry->size, moves);
    alg_apply(&alg, &cube->state);
    alg_free(&alg);
}

void cube_play_moves(Cube *cube, const Moves *moves) {
    for (size_t i = 0; i < moves->count; i++) {
        cube_turn(cube, turn_from_move(moves->items[i]));
    }
}

void cube_play_turns(Cube *cube, const Turn *turns, int count) {
    for (int i = 0; i < count; i++) {
        cube_turn(cube, turns[i]);
    }
}

void assert_position(const Cube *cube, const char *position) {
    Buffer text = {0};
    position_write(cube, &text);
    assert_text(text, position);
}

void assert_partial_cube(const PartialCube *partial, const char *letters) {
    Buffer text = {0};
    partial_cube_write(partial, &text);
    assert_text(text, letters);
}

bool cube_equal(const Cube *a, const Cube *b) {
    bool equal = a->geometry == b->geometry;
    for (size_t slot = 0; equal && slot < a->geometry->slot_count; slot++) {
        equal = a->slots[slot].home == b->slots[slot].home &&
                a->slots[slot].orientation == b->slots[slot].orientation;
    }
    return equal;
}
