#include "support/polyhedra.h"

#include "puzzles/polyhedra/rules/rules.h"
#include "support/test.h"

enum { RANDOM_TURNS = 200 };

Options polyhedron_options(PolyhedronKind kind) {
    return (Options){.values[POLYHEDRON_KIND] = (int32_t)kind};
}

void polyhedron_play_text(Polyhedron *position, const char *moves) {
    const Options options = polyhedron_options(position->kind);
    assert_true(rules_run(&POLYHEDRA_RULES, &position->state,
                          (MoveText){str(moves), &options, ALL_MOVES}, NULL));
}

Polyhedron *polyhedron_after(PolyhedronKind kind, const char *moves) {
    Polyhedron *position = polyhedron_create(kind);
    polyhedron_play_text(position, moves);
    return position;
}

Polyhedron *polyhedron_at_random(PolyhedronKind kind, Random *random) {
    Polyhedron *position = polyhedron_create(kind);
    for (int i = 0; i < RANDOM_TURNS; i++) {
        const uint8_t layer = (uint8_t)random_below(random, (uint32_t)position->model->layer_count);
        polyhedron_turn(position, (LayerTurn){.amount = 1, .layer = layer});
    }
    return position;
}

bool polyhedra_look_alike(const Polyhedron *a, const Polyhedron *b) {
    bool is_alike = true;
    for (size_t i = 0; i < a->model->facelet_count; i++) {
        is_alike &= polyhedron_color(a, i) == polyhedron_color(b, i);
    }
    return is_alike;
}
