#include "puzzles/cube/rules/stages.h"

static bool is_in_layer(const CubeGeometry *geometry, Slot slot, Face face) {
    return geometry_side(geometry, slot, face) < geometry->slots[slot].face_count;
}

// Returns 0 for a slot of the cross. The slot is not in the top layer.
static unsigned pair_of(const CubeGeometry *geometry, Slot slot) {
    const bool is_left = is_in_layer(geometry, slot, FACE_L);
    const bool is_back = is_in_layer(geometry, slot, FACE_B);
    const bool is_pair = (is_left || is_in_layer(geometry, slot, FACE_R)) &&
                         (is_back || is_in_layer(geometry, slot, FACE_F));
    return is_pair ? 1U << (is_left + 2 * is_back) : 0;
}

// Whether the sticker has the colour that a solved cube, held so, has there.
static bool sticker_fits(const Cube *cube, size_t facelet, Orientation held) {
    return cube->geometry->face_after[held][cube_color(cube, facelet)] ==
           geometry_facelet_face(cube->geometry, facelet);
}

static bool top_layer_fits(const Cube *cube, Orientation held) {
    const CubeGeometry *geometry = cube->geometry;
    for (size_t facelet = 0; facelet < geometry->facelet_count; facelet++) {
        if (is_in_layer(geometry, geometry->facelet_slots[facelet], FACE_U) &&
            !sticker_fits(cube, facelet, held)) {
            return false;
        }
    }
    return true;
}

static SolvedStages stages_as_held(const Cube *cube, Orientation held) {
    const CubeGeometry *geometry = cube->geometry;
    const Orientations *table = geometry->orientations;
    SolvedStages stages = {held, .has_cross = true, .pairs = ALL_PAIRS, .has_top_face = true};
    for (size_t facelet = 0; facelet < geometry->facelet_count; facelet++) {
        const Slot slot = geometry->facelet_slots[facelet];
        if (sticker_fits(cube, facelet, held)) {
            continue;
        }
        if (is_in_layer(geometry, slot, FACE_U)) {
            stages.has_top_face &= geometry_facelet_face(geometry, facelet) != FACE_U;
        } else {
            stages.has_cross &= pair_of(geometry, slot) != 0;
            stages.pairs &= ~pair_of(geometry, slot);
        }
    }
    for (int quarters = 0; quarters < 4 && stages.has_top_face; quarters++) {
        stages.has_last_layer |=
            top_layer_fits(cube, table->product[table->about[AXIS_Y][quarters]][held]);
    }
    return stages;
}

// The cross counts for more than all the pairs.
static int progress_of(SolvedStages stages) {
    return 5 * stages.has_cross + __builtin_popcount(stages.pairs);
}

SolvedStages stages_find(const Cube *cube) {
    const CubeGeometry *geometry = cube->geometry;
    SolvedStages best = stages_as_held(cube, cube_held(cube));
    for (Slot corner = 0; geometry->size % 2 == 0 && corner < geometry->first[PIECE_EDGE];
         corner++) {
        const SolvedStages stages = stages_as_held(cube, cube->slots[corner].orientation);
        if (progress_of(stages) > progress_of(best)) {
            best = stages;
        }
    }
    return best;
}

static bool is_whole_cube(SolvedStages stages) {
    return stages_have_two_layers(stages) && stages.has_last_layer;
}

static bool is_step_finished(SolvedStages before, SolvedStages after, int size) {
    if (before.has_cross && before.pairs != ALL_PAIRS && size > 2) {
        return after.has_cross && (before.pairs | after.pairs) == ALL_PAIRS;
    }
    if (stages_have_two_layers(before) && !before.has_top_face) {
        return stages_have_two_layers(after) && after.has_top_face;
    }
    return is_whole_cube(after);
}

// Moves may leave the cube held in any way. Every step solves a corner, which shows the way back.
static bool is_finished_in_any_rotation(SolvedStages before, const Cube *cube) {
    const Orientations *table = cube->geometry->orientations;
    bool is_finished = false;
    for (Slot corner = 0; corner < cube->geometry->first[PIECE_EDGE] && !is_finished; corner++) {
        const Orientation back = table->inverse[cube->slots[corner].orientation];
        Cube *rotated = cube_clone(cube);
        cube_rotate(rotated, table->product[before.held][back]);
        is_finished =
            is_step_finished(before, stages_as_held(rotated, before.held), cube->geometry->size);
        free(rotated);
    }
    return is_finished;
}

bool stages_finish_step(const Cube *cube, const Cube *moves, CubeAlignment *alignment) {
    static const int TOP_TURNS[] = {0, 1, -1, 2};
    const SolvedStages before = stages_find(cube);
    bool is_finished = false;
    for (int i = 0; i < 4 * 4 && !is_finished && !is_whole_cube(before); i++) {
        *alignment =
            (CubeAlignment){cube->geometry->orientations->about[AXIS_Y][i / 4], TOP_TURNS[i % 4]};
        Cube *after = cube_clone(cube);
        cube_rotate(after, alignment->rotation);
        cube_turn(after, (Turn){alignment->top_turns, FACE_U, FORM_LAYER, 1, 1});
        cube_repeat(after, moves, 1);
        is_finished = is_finished_in_any_rotation(before, after);
        free(after);
    }
    return is_finished;
}
