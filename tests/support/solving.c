#include "support/solving.h"

#include "support/cubes.h"
#include "support/test.h"

static bool looks_the_same(const Cube *cube, const Cube *goal) {
    for (size_t facelet = 0; facelet < cube->geometry->facelet_count; facelet++) {
        if (cube_color(cube, facelet) != cube_color(goal, facelet)) {
            return false;
        }
    }
    return true;
}

static bool is_reached(const Cube *cube, const Cube *goal) {
    bool is_same = false;
    for (int rotation = 0; rotation < ORIENTATION_COUNT && !is_same; rotation++) {
        Cube *held = cube_clone(cube);
        cube_rotate(held, (Orientation)rotation);
        is_same = looks_the_same(held, goal);
        free(held);
    }
    return is_same;
}

int solved_length(const Cube *cube, SolveOptions options) {
    Moves solution = {0};
    Report report = {0};
    if (!cube_solve(cube, options, &solution, &report)) {
        fail_msg("%s", report.error.text);
    }
    const int length = (int)solution.count;
    assert_in_range(length, 0, options.longest);
    Cube *end = cube_clone(cube);
    for (int i = 0; i < length; i++) {
        const Turn turn = turn_from_move(solution.items[i]);
        assert_true(turn.form == FORM_LAYER && turn.last == 1);
        assert_true(i == 0 || turn.face != turn_from_move(solution.items[i - 1]).face);
        assert_true(cube->geometry->size > 2 || turn.face <= FACE_F);
        cube_turn(end, turn);
    }
    assert_true(options.goal ? is_reached(end, options.goal) : cube_is_solved(end));
    free(end);
    ARRAY_FREE(&solution);
    return length;
}

int solved_length_after(int size, const char *moves, SolveOptions options) {
    Cube *cube = cube_after(size, moves);
    const int length = solved_length(cube, options);
    free(cube);
    return length;
}

void assert_same_turns(const Sequence *a, const Sequence *b) {
    assert_int_equal(a->length, b->length);
    assert_memory_equal(a->turns, b->turns, (size_t)a->length);
}

Permutation permutation_of_turn(FaceTurn turn) {
    Cube *cube = cube_create(3);
    cube_turn(cube, face_turn_written(turn));
    const Permutation permutation = permutation_of_cube(cube);
    free(cube);
    return permutation;
}

Permutation permutation_between(const Cube *cube, const Cube *goal) {
    const Permutation start = permutation_of_cube(cube);
    const Permutation end = permutation_of_cube(goal);
    const Permutation back = permutation_inverse(&end);
    return permutation_then(&back, &start);
}
