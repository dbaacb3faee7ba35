// Every position of the pyraminx and the skewb, by a breadth-first search that shares no code with
// the solver. The known counts check the model, and the distances check solutions and scrambles.
#include "puzzles/polyhedra/solver/scramble.h"
#include "puzzles/polyhedra/solver/solve.h"
#include "support/test.h"

enum {
    MOVE_COUNT = 8,
    DISTANCE_COUNT = 12,
    KEY_BYTES = 7,
    DISTANCE_SHIFT = 8 * KEY_BYTES,
    MAX_ORBIT = 16,
    TABLE_BITS = 22,
    SCRAMBLES = 1000,
};

static const uint64_t KEY_MASK = (UINT64_C(1) << DISTANCE_SHIFT) - 1;

// Where one sticker of a piece can be. Its index here takes four bits of a position's key.
typedef struct Orbit {
    size_t count;
    uint8_t facelets[MAX_ORBIT];
} Orbit;

typedef struct Distances {
    const Model *model;
    Options options;
    LayerTurn moves[MOVE_COUNT];
    size_t piece_count;
    Orbit orbits[2 * KEY_BYTES];
    uint8_t bytes_after[MOVE_COUNT][KEY_BYTES][UINT8_MAX + 1];
    uint64_t entries[1 << TABLE_BITS]; // a key, with its distance plus 1 above it; 0 is empty
    size_t counts[DISTANCE_COUNT + 1];
} Distances;

static uint8_t facelet_after(const Model *model, LayerTurn move, uint8_t facelet) {
    const Layer *layer = &model->layers[move.layer];
    return layer_has_slot(layer, model->facelets[facelet].slot)
               ? model->facelet_after[layer_symmetry(layer, move.amount)][facelet]
               : facelet;
}

// It is added if it is new.
static size_t index_in(Orbit *orbit, uint8_t facelet) {
    const uint8_t *found = memchr(orbit->facelets, facelet, orbit->count);
    if (found) {
        return (size_t)(found - orbit->facelets);
    }
    assert_true(orbit->count < MAX_ORBIT);
    orbit->facelets[orbit->count] = facelet;
    return orbit->count++;
}

static void add_piece(Distances *distances, uint8_t facelet) {
    const size_t piece = distances->piece_count++;
    Orbit *orbit = &distances->orbits[piece];
    index_in(orbit, facelet);
    for (size_t from = 0; from < orbit->count; from++) {
        for (size_t move = 0; move < MOVE_COUNT; move++) {
            const size_t to =
                index_in(orbit, facelet_after(distances->model, distances->moves[move],
                                              orbit->facelets[from]));
            const size_t shift = piece % 2 * 4;
            for (size_t other = 0; other < MAX_ORBIT; other++) {
                distances->bytes_after[move][piece / 2][from << shift | other << (4 - shift)] |=
                    (uint8_t)(to << shift);
            }
        }
    }
}

static uint64_t key_after(const Distances *distances, uint64_t key, size_t move) {
    uint64_t after = 0;
    for (size_t i = 0; i < KEY_BYTES; i++) {
        after |= (uint64_t)distances->bytes_after[move][i][(uint8_t)(key >> 8 * i)] << 8 * i;
    }
    return after;
}

static size_t first_index(uint64_t key) {
    return (size_t)(key * UINT64_C(0x9E3779B97F4A7C15) >> (64 - TABLE_BITS));
}

static uint64_t *entry_of(Distances *distances, uint64_t key) {
    size_t index = first_index(key);
    while (distances->entries[index] != 0 && (distances->entries[index] & KEY_MASK) != key) {
        index = (index + 1) % COUNT_OF(distances->entries);
    }
    return &distances->entries[index];
}

static size_t distance_of(Distances *distances, uint64_t key) {
    return (size_t)(*entry_of(distances, key) >> DISTANCE_SHIFT) - 1;
}

static void visit(Distances *distances, uint64_t key, size_t distance) {
    uint64_t *entry = entry_of(distances, key);
    if (*entry == 0) {
        *entry = key | (uint64_t)(distance + 1) << DISTANCE_SHIFT;
        distances->counts[distance]++;
    }
}

static void visit_neighbours(Distances *distances, uint64_t key, size_t distance) {
    uint64_t keys[MOVE_COUNT];
    for (size_t move = 0; move < MOVE_COUNT; move++) {
        keys[move] = key_after(distances, key, move);
        __builtin_prefetch(&distances->entries[first_index(keys[move])]);
    }
    for (size_t move = 0; move < MOVE_COUNT; move++) {
        visit(distances, keys[move], distance);
    }
}

static bool is_tip(const Model *model, size_t slot) {
    return str_is(str(model->kind_names[model->slots[slot].kind]), "tips");
}

static Distances *distances_find(PolyhedronKind kind) {
    Distances *distances = allocate_table(1, sizeof(Distances));
    const Model *model = distances->model = model_of(kind);
    distances->options.values[POLYHEDRON_KIND] = (int32_t)kind;
    for (size_t i = 0; i < MOVE_COUNT; i++) {
        const Layer *layer = model_find_layer(model, (Str){&"ULRB"[i / 2], 1});
        distances->moves[i] = (LayerTurn){.amount = i % 2 == 0 ? 1 : -1,
                                          .kind = (uint8_t)kind,
                                          .layer = (uint8_t)(layer - model->layers)};
    }
    for (size_t slot = 0; slot < model->slot_count; slot++) {
        if (!is_tip(model, slot)) {
            add_piece(distances, model->slots[slot].facelets[0]);
        }
    }
    visit(distances, 0, 0);
    for (size_t distance = 1; distance <= DISTANCE_COUNT; distance++) {
        for (size_t i = 0; i < COUNT_OF(distances->entries); i++) {
            if (distances->entries[i] >> DISTANCE_SHIFT == distance) {
                visit_neighbours(distances, distances->entries[i] & KEY_MASK, distance);
            }
        }
    }
    return distances;
}

// Reaches a position by a shortest way. The caller frees it.
static Polyhedron *position_at(Distances *distances, uint64_t key) {
    if (key == 0) {
        return polyhedron_create(distances->model->kind);
    }
    size_t move = 0;
    while (distance_of(distances, key_after(distances, key, move)) >= distance_of(distances, key)) {
        move++;
    }
    Polyhedron *polyhedron = position_at(distances, key_after(distances, key, move));
    polyhedron_turn(polyhedron, distances->moves[move ^ 1]);
    return polyhedron;
}

// It takes about a hundred positions at each distance, and so all of the farthest.
static void check_solutions(Distances *distances) {
    size_t seen[DISTANCE_COUNT] = {0};
    for (size_t i = 0; i < COUNT_OF(distances->entries); i++) {
        const size_t distance = (size_t)(distances->entries[i] >> DISTANCE_SHIFT) - 1;
        if (distances->entries[i] == 0 ||
            seen[distance]++ % (distances->counts[distance] / 100 + 1) != 0) {
            continue;
        }
        Polyhedron *polyhedron = position_at(distances, distances->entries[i] & KEY_MASK);
        polyhedron_rotate(polyhedron, (Symmetry)(i % distances->model->symmetry_count));
        Moves solution = {0};
        assert_true(polyhedron_solve(polyhedron, &distances->options, &solution, NULL));
        assert_int_equal(solution.count, distance);
        for (size_t k = 0; k < solution.count; k++) {
            polyhedron_turn(polyhedron, layer_turn_from_move(solution.items[k]));
        }
        assert_true(polyhedron_is_solved(polyhedron));
        ARRAY_FREE(&solution);
        free(polyhedron);
    }
}

// The square of the difference is at most 16 variances.
static void assert_near(size_t count, double chance) {
    const double expected = chance * SCRAMBLES;
    const double difference = (double)count - expected;
    assert_true(difference * difference <= 16 * (expected * (1 - chance) + 1));
}

// Of a scramble's first eleven moves, which must be among the eight usual ones.
static uint64_t key_of_scramble(const Distances *distances, const Moves *scramble) {
    uint64_t key = 0;
    assert_true(scramble->count >= 11);
    for (size_t i = 0; i < 11; i++) {
        size_t move = 0;
        while (!move_equal(scramble->items[i], layer_turn_to_move(distances->moves[move]))) {
            assert_true(++move < MOVE_COUNT);
        }
        key = key_after(distances, key, move);
    }
    return key;
}

// So few states are too easy that the others' chances are nearly those of all states.
static void check_scrambles(Distances *distances, size_t fewest, size_t state_count) {
    size_t by_distance[DISTANCE_COUNT] = {0};
    size_t by_place[2 * KEY_BYTES][MAX_ORBIT] = {0};
    size_t easiest = SIZE_MAX;
    Random random = {19};
    for (size_t i = 0; i < SCRAMBLES; i++) {
        Moves scramble = {0};
        polyhedron_scramble(&distances->options, &random, &scramble);
        const uint64_t key = key_of_scramble(distances, &scramble);
        easiest = MIN(easiest, distance_of(distances, key) + scramble.count - 11);
        by_distance[distance_of(distances, key)]++;
        for (size_t piece = 0; piece < distances->piece_count; piece++) {
            by_place[piece][key >> 4 * piece & 15]++;
        }
        ARRAY_FREE(&scramble);
    }
    assert_in_range(easiest, fewest, fewest + 1);
    for (size_t distance = fewest; distance < DISTANCE_COUNT; distance++) {
        assert_near(by_distance[distance],
                    (double)distances->counts[distance] / (double)state_count);
    }
    for (size_t piece = 0; piece < distances->piece_count; piece++) {
        for (size_t place = 0; place < distances->orbits[piece].count; place++) {
            assert_near(by_place[piece][place], 1 / (double)distances->orbits[piece].count);
        }
    }
}

static void check_puzzle(PolyhedronKind kind, const size_t counts[DISTANCE_COUNT + 1],
                         size_t fewest) {
    Distances *distances = distances_find(kind);
    size_t state_count = 0;
    for (size_t distance = 0; distance <= DISTANCE_COUNT; distance++) {
        assert_int_equal(distances->counts[distance], counts[distance]);
        state_count += counts[distance];
    }
    check_solutions(distances);
    check_scrambles(distances, fewest, state_count);
    free(distances);
}

static void the_pyraminx_has_the_known_distances(void **state) {
    (void)state;
    static const size_t COUNTS[] = {1,      8,      48,     288,  1728, 9896, 51808,
                                    220111, 480467, 166276, 2457, 32,   0};
    check_puzzle(PYRAMINX, COUNTS, 6);
}

static void the_skewb_has_the_known_distances(void **state) {
    (void)state;
    static const size_t COUNTS[] = {1,      8,       48,      288,   1728, 10248, 59304,
                                    315198, 1225483, 1455856, 81028, 90,   0};
    check_puzzle(SKEWB, COUNTS, 7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pyraminx_has_the_known_distances),
        cmocka_unit_test(the_skewb_has_the_known_distances),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
