// The cubie model, against known positions and the laws of the cube group.
#include <string.h>

#include "support/cubes.h"
#include "support/test.h"
#include "support/tsv.h"

enum { LONG_WALK = 100000 };

static const int SIZES[] = {2, 3, 4, 5, 6, 7, 17};

static void assert_pieces(const Cube *cube, PieceKind kind, Str homes, Str twists) {
    const Slot first = cube->geometry->first[kind];
    for (Slot slot = first; homes.length > 0; slot++) {
        assert_int_equal(cube->slots[slot].home - first, cell_number(str_cut(&homes, " ")));
        assert_int_equal(cube_twist(cube, slot), cell_number(str_cut(&twists, " ")));
    }
}

static bool is_untouched(const Cube *cube) {
    Cube *solved = cube_create(cube->geometry->size);
    const bool is_equal = cube_equal(cube, solved);
    free(solved);
    return is_equal;
}

static void known_states_are_reached(void **state) {
    (void)state;
    Tsv table = tsv_read("states.tsv");
    for (size_t i = 0; i < table.rows.count; i++) {
        const char *const *cells = table.rows.items[i].cells;
        Cube *cube = cube_after(cell_number(str(cells[0])), cells[1]);
        assert_position(cube, cells[2]);
        assert_pieces(cube, PIECE_CORNER, str(cells[3]), str(cells[4]));
        assert_pieces(cube, PIECE_EDGE, str(cells[5]), str(cells[6]));
        free(cube);
    }
    tsv_free(&table);
}

static void assert_order_four(AxisTurn axis_turn, int size) {
    Cube *cube = cube_create(size);
    for (int turns = 1; turns <= 4; turns++) {
        cube_turn(cube, turn_from_axis_turn(axis_turn, size));
        assert_int_equal(is_untouched(cube), turns == 4);
    }
    free(cube);
}

static void any_move_four_times_restores_every_matrix(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
            for (int low = 0; low < SIZES[i]; low++) {
                for (int high = low; high < SIZES[i]; high++) {
                    assert_order_four((AxisTurn){axis, low, high, 1}, SIZES[i]);
                }
            }
        }
    }
}

static void a_sequence_and_its_inverse_restore_every_matrix(void **state) {
    (void)state;
    Random random = {1};
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        Cube *cube = cube_create(SIZES[i]);
        Turn turns[500];
        for (size_t n = 0; n < COUNT_OF(turns); n++) {
            turns[n] = random_turn(&random, SIZES[i]);
            cube_turn(cube, turns[n]);
        }
        assert_false(cube_is_solved(cube));
        for (size_t n = COUNT_OF(turns); n > 0; n--) {
            cube_turn(cube, turn_inverse(turns[n - 1]));
        }
        assert_true(is_untouched(cube));
        free(cube);
    }
}

static void r_u_returns_after_105_and_its_centres_after_420(void **state) {
    (void)state;
    Cube *cube = cube_create(3);
    for (int repeats = 1; repeats <= 420; repeats++) {
        cube_turn(cube, (Turn){1, FACE_R, FORM_LAYER, 1, 1});
        cube_turn(cube, (Turn){1, FACE_U, FORM_LAYER, 1, 1});
        assert_int_equal(cube_is_solved(cube), repeats % 105 == 0);
        assert_int_equal(is_untouched(cube), repeats == 420);
    }
    free(cube);
}

static void a_centre_turns_with_its_face(void **state) {
    (void)state;
    Cube *cube = cube_after(3, "U R2 F' D5 L0 B3'");
    assert_pieces(cube, PIECE_CENTER, str("0 1 2 3 4 5"), str("1 2 3 1 0 1"));
    free(cube);
}

static int twist_sum(const Cube *cube, PieceKind kind) {
    int sum = 0;
    for (Slot slot = cube->geometry->first[kind]; slot < cube->geometry->first[kind + 1]; slot++) {
        sum += cube_twist(cube, slot);
    }
    return sum;
}

static int inversions(const Cube *cube, PieceKind kind) {
    int count = 0;
    for (Slot slot = cube->geometry->first[kind]; slot < cube->geometry->first[kind + 1]; slot++) {
        for (Slot earlier = cube->geometry->first[kind]; earlier < slot; earlier++) {
            count += cube->slots[earlier].home > cube->slots[slot].home;
        }
    }
    return count;
}

static void twist_flip_and_parity_hold_along_a_long_walk(void **state) {
    (void)state;
    Random random = {2};
    Cube *cube = cube_create(3);
    for (int i = 0; i < LONG_WALK; i++) {
        cube_turn(cube, random_turn(&random, 3));
        assert_int_equal(twist_sum(cube, PIECE_CORNER) % 3, 0);
        assert_int_equal(twist_sum(cube, PIECE_EDGE) % 2, 0);
        const int swaps = inversions(cube, PIECE_CORNER) + inversions(cube, PIECE_EDGE) +
                          inversions(cube, PIECE_CENTER);
        assert_int_equal(swaps % 2, 0);
    }
    free(cube);
}

static void permutations_agree_with_matrices_after_a_long_walk(void **state) {
    (void)state;
    Random random = {3};
    for (int size = 2; size <= 5; size++) {
        Cube *cube = cube_create(size);
        for (int i = 0; i < LONG_WALK; i++) {
            cube_turn(cube, random_turn(&random, size));
        }
        const CubeGeometry *geometry = cube->geometry;
        bool *is_seen = allocate(geometry->slot_count, sizeof *is_seen);
        for (Slot slot = 0; slot < geometry_core(geometry); slot++) {
            const Slot home = cube->slots[slot].home;
            const Point moved =
                rotation_apply(cube_matrix(cube, slot), geometry->slots[home].position);
            assert_true(point_equal(moved, geometry->slots[slot].position));
            assert_false(is_seen[home]);
            is_seen[home] = true;
        }
        free(is_seen);
        free(cube);
    }
}

// A 3x3 under face turns: each corner's and edge's rotation, which also decides where it is.
typedef struct Key {
    Orientation orientations[8 + 12];
} Key;

typedef struct Entry {
    Key key;
    uint8_t distance_plus_one; // 0 in an empty entry
} Entry;

enum { DEEPEST = 5, ENTRIES = 1 << 20 };

// Returns whether the position is new, or was only known to be further away.
static bool record(Entry *entries, const Cube *cube, int distance) {
    Key key;
    Random hash = {0};
    for (size_t slot = 0; slot < COUNT_OF(key.orientations); slot++) {
        key.orientations[slot] = cube->slots[slot].orientation;
        hash.state = hash.state * 31 + key.orientations[slot];
    }
    size_t at = random_next(&hash) % ENTRIES;
    while (entries[at].distance_plus_one && memcmp(&entries[at].key, &key, sizeof key) != 0) {
        at = (at + 1) % ENTRIES;
    }
    if (entries[at].distance_plus_one && entries[at].distance_plus_one <= distance + 1) {
        return false;
    }
    entries[at] = (Entry){key, (uint8_t)(distance + 1)};
    return true;
}

static void explore(Entry *entries, Cube *cube, int distance) {
    if (!record(entries, cube, distance) || distance == DEEPEST) {
        return;
    }
    for (Face face = 0; face < FACE_COUNT; face++) {
        for (int quarters = 1; quarters <= 4; quarters++) {
            cube_turn(cube, (Turn){1, (uint8_t)face, FORM_LAYER, 1, 1});
            if (quarters < 4) {
                explore(entries, cube, distance + 1);
            }
        }
    }
}

static void positions_by_distance_match_the_known_counts(void **state) {
    (void)state;
    static const size_t WANTED[DEEPEST + 1] = {1, 18, 243, 3240, 43239, 574908};
    Entry *entries = allocate(ENTRIES, sizeof *entries);
    Cube *cube = cube_create(3);
    explore(entries, cube, 0);
    size_t counts[DEEPEST + 2] = {0};
    for (size_t i = 0; i < ENTRIES; i++) {
        counts[entries[i].distance_plus_one]++;
    }
    for (size_t distance = 0; distance <= DEEPEST; distance++) {
        assert_int_equal(counts[distance + 1], WANTED[distance]);
    }
    free(cube);
    free(entries);
}

static void a_power_equals_its_expansion(void **state) {
    (void)state;
    Random random = {4};
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        const Turn turns[] = {random_turn(&random, SIZES[i]), random_turn(&random, SIZES[i]),
                              random_turn(&random, SIZES[i])};
        Cube *stepped = cube_create(SIZES[i]);
        Cube *once = NULL;
        for (int count = 1; count <= 60; count++) {
            for (size_t n = 0; n < COUNT_OF(turns); n++) {
                cube_turn(stepped, turns[n]);
            }
            once = once ? once : cube_clone(stepped);
            Cube *power = cube_create(SIZES[i]);
            cube_repeat(power, once, count);
            assert_true(cube_equal(power, stepped));
            cube_repeat(power, once, -count);
            assert_true(is_untouched(power));
            free(power);
        }
        free(once);
        free(stepped);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_states_are_reached),
        cmocka_unit_test(any_move_four_times_restores_every_matrix),
        cmocka_unit_test(a_sequence_and_its_inverse_restore_every_matrix),
        cmocka_unit_test(r_u_returns_after_105_and_its_centres_after_420),
        cmocka_unit_test(a_centre_turns_with_its_face),
        cmocka_unit_test(twist_flip_and_parity_hold_along_a_long_walk),
        cmocka_unit_test(permutations_agree_with_matrices_after_a_long_walk),
        cmocka_unit_test(positions_by_distance_match_the_known_counts),
        cmocka_unit_test(a_power_equals_its_expansion),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
