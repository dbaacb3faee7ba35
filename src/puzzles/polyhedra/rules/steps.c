#include "puzzles/polyhedra/rules/steps.h"

typedef enum SolveStep {
    STEP_LOWER_LAYERS,
    STEP_TOP_FACE,
    STEP_LAST_LAYER,
    STEP_NONE_LEFT
} SolveStep;

// The rotation that keeps the top on top: y, or else the one about U.
static const Layer *upright_rotation(const Model *model) {
    const Layer *y = model_find_layer(model, str("y"));
    return y ? y : &model->layers[0];
}

// The turns of U that count as no move. There is only the empty one if U is not on top.
static int adjustment_count(const Model *model) {
    return vector_equal(model->layers[0].axis, upright_rotation(model)->axis)
               ? model->layers[0].order
               : 1;
}

// Whether a sticker has the colour that a solved puzzle, held so, has there.
static bool sticker_fits(const Polyhedron *position, size_t facelet, Symmetry hold) {
    const Model *model = position->model;
    return model->face_after[hold][polyhedron_color(position, facelet)] ==
           model->facelets[facelet].face;
}

// Tips do not count, as lists leave them out.
static bool is_in_tip(const Model *model, size_t slot) {
    return strcmp(model->kind_names[model->slots[slot].kind], "tips") == 0;
}

static SolveStep next_step(const Polyhedron *position, Symmetry hold) {
    const Model *model = position->model;
    const Layer *top = &model->layers[0];
    SolveStep best = STEP_LOWER_LAYERS;
    for (int steps = 0; steps < adjustment_count(model); steps++) {
        const Symmetry top_hold = model->then[hold][top->turns[steps]];
        SolveStep step = STEP_NONE_LEFT;
        for (size_t i = 0; i < model->facelet_count && step > STEP_LOWER_LAYERS; i++) {
            const Facelet *facelet = &model->facelets[i];
            const bool is_in_top = layer_has_slot(top, facelet->slot);
            if (!is_in_tip(model, facelet->slot) &&
                !sticker_fits(position, i, is_in_top ? top_hold : hold)) {
                const bool is_on_top = vector_equal(model->faces[facelet->face].normal, top->axis);
                step = MIN(step, !is_in_top  ? STEP_LOWER_LAYERS
                                 : is_on_top ? STEP_TOP_FACE
                                             : STEP_LAST_LAYER);
            }
        }
        best = MAX(best, step);
    }
    return best;
}

// Moves may leave the puzzle held in any way, with the layer that was on top anywhere.
static bool is_past_step(const Polyhedron *position, Symmetry hold, SolveStep step) {
    Polyhedron *rotated = polyhedron_clone(position);
    bool is_past = false;
    for (size_t rotation = 0; rotation < position->model->symmetry_count && !is_past; rotation++) {
        state_copy(&rotated->state, &position->state);
        polyhedron_rotate(rotated, (Symmetry)rotation);
        is_past = next_step(rotated, hold) > step;
    }
    free(rotated);
    return is_past;
}

bool polyhedron_finishes_step(const Polyhedron *start, const Polyhedron *moves,
                              PolyhedronAlignment *alignment) {
    const Model *model = start->model;
    const Layer *rotation = upright_rotation(model);
    const SolveStep first = next_step(start, start->core);
    const bool turns_top_face = vector_equal(model->layers[0].axis, model->faces[0].normal);
    const int count = adjustment_count(model);
    bool is_finished = false;
    for (int i = 0; i < rotation->order * count && !is_finished && first != STEP_NONE_LEFT; i++) {
        const int steps = i % count;
        *alignment = (PolyhedronAlignment){
            rotation->turns[i / count],
            {.amount = 2 * steps > count ? steps - count : steps, .kind = (uint8_t)start->kind}};
        Polyhedron *after = polyhedron_clone(start);
        polyhedron_rotate(after, alignment->rotation);
        polyhedron_turn(after, alignment->top_turn);
        polyhedron_repeat(after, moves, 1);
        is_finished = is_past_step(after, start->core, turns_top_face ? first : STEP_LAST_LAYER);
        free(after);
    }
    return is_finished;
}
