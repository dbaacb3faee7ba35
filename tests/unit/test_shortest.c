// The 3x3 solver's short answers, against a breadth-first search that uses none of its tables.
#include <string.h>

#include "base/random.h"
#include "support/solving.h"
#include "support/test.h"

enum { RADIUS = 5, NEAR_COUNT = 621649, HASH_BITS = 21, FARTHEST = 2 * RADIUS };

typedef struct Entry {
    Permutation permutation;
    uint32_t parent;
    FaceTurn turn;
    uint8_t depth;
} Entry;

// Every position within RADIUS turns of solved, nearest first.
typedef struct NearPositions {
    Permutation turns[FACE_TURN_COUNT];
    Entry entries[NEAR_COUNT];
    uint32_t count;
    uint32_t buckets[1 << HASH_BITS]; // nodes, from 1
} NearPositions;

// The bucket that holds it, or the empty one that would.
static uint32_t *bucket_of(NearPositions *near, const Permutation *permutation) {
    uint64_t words[sizeof *permutation / sizeof(uint64_t)];
    memcpy(words, permutation, sizeof words);
    uint64_t hash = 0;
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        hash = (hash ^ hash >> 32 ^ words[i]) * UINT64_C(0x9E3779B97F4A7C15);
    }
    size_t index = hash >> (64 - HASH_BITS);
    while (near->buckets[index] != 0 &&
           !permutation_equal(&near->entries[near->buckets[index] - 1].permutation, permutation)) {
        index = (index + 1) % COUNT_OF(near->buckets);
    }
    return &near->buckets[index];
}

static void add_if_new(NearPositions *near, Entry entry) {
    uint32_t *bucket = bucket_of(near, &entry.permutation);
    if (*bucket == 0) {
        assert_true(near->count < NEAR_COUNT);
        near->entries[near->count++] = entry;
        *bucket = near->count;
    }
}

static int find_near_positions(void **state) {
    NearPositions *near = *state = allocate(1, sizeof *near);
    for (int turn = 0; turn < FACE_TURN_COUNT; turn++) {
        near->turns[turn] = permutation_of_turn((FaceTurn)turn);
    }
    add_if_new(near, (Entry){.permutation = permutation_solved()});
    for (uint32_t next = 0; near->entries[next].depth < RADIUS; next++) {
        const Entry *entry = &near->entries[next];
        for (int turn = 0; turn < FACE_TURN_COUNT; turn++) {
            add_if_new(near, (Entry){permutation_then(&entry->permutation, &near->turns[turn]),
                                     next, (FaceTurn)turn, (uint8_t)(entry->depth + 1)});
        }
    }
    return 0;
}

static int free_near_positions(void **state) {
    free(*state);
    return 0;
}

static void turn_to_entry(const NearPositions *near, const Entry *entry, Cube *cube) {
    if (entry->depth > 0) {
        turn_to_entry(near, &near->entries[entry->parent], cube);
        cube_turn(cube, face_turn_written(entry->turn));
    }
}

// Meets in the middle. Anything farther than FARTHEST counts as that far.
static int distance_of(NearPositions *near, const Permutation *start) {
    for (const Entry *entry = near->entries; entry->depth < RADIUS; entry++) {
        const Permutation met = permutation_then(start, &entry->permutation);
        const uint32_t found = *bucket_of(near, &met);
        if (found != 0) {
            return entry->depth + near->entries[found - 1].depth;
        }
    }
    return FARTHEST;
}

static void the_search_finds_the_known_numbers_of_positions(void **state) {
    static const uint32_t KNOWN[RADIUS + 1] = {1, 18, 243, 3240, 43239, 574908};
    const NearPositions *near = *state;
    uint32_t counts[RADIUS + 1] = {0};
    for (uint32_t i = 0; i < near->count; i++) {
        counts[near->entries[i].depth]++;
    }
    assert_memory_equal(counts, KNOWN, sizeof KNOWN);
}

static void near_positions_take_their_distance(void **state) {
    static const uint32_t STRIDES[RADIUS + 1] = {1, 1, 1, 1, 23, 293};
    const NearPositions *near = *state;
    for (uint32_t i = 0; i < near->count; i += STRIDES[near->entries[i].depth]) {
        Cube *cube = cube_create(3);
        turn_to_entry(near, &near->entries[i], cube);
        assert_int_equal(solved_length(cube, DEFAULT_SOLVING), near->entries[i].depth);
        free(cube);
    }
}

// Scrambles from few turns often have a shortcut, and often solve phase one on the way.
static Cube *scrambled_by(Random *random, int length) {
    // In octal, a digit a face. The last is the half turns, whose long scrambles are slow to solve.
    static const unsigned TURN_SETS[] = {0777777, 0227227, 0272272, 0000077, 0272072, 0222222};
    const uint32_t set_count = (uint32_t)COUNT_OF(TURN_SETS) - (length > 8);
    const unsigned allowed = TURN_SETS[random_below(random, set_count)];
    Cube *cube = cube_create(3);
    for (int last_face = FACE_COUNT; length > 0;) {
        const FaceTurn turn = (FaceTurn)random_below(random, FACE_TURN_COUNT);
        if ((allowed >> turn & 1) && turn / 3 != last_face) {
            cube_turn(cube, face_turn_written(turn));
            last_face = turn / 3;
            length--;
        }
    }
    return cube;
}

static void farther_positions_take_their_distance(void **state) {
    Random random = {1};
    Cube *solved = cube_create(3);
    for (int i = 0; i < 70; i++) {
        Cube *cube = scrambled_by(&random, RADIUS + 1 + i % 7);
        const Permutation start = permutation_between(cube, solved);
        const int length = solved_length(cube, DEFAULT_SOLVING);
        assert_int_equal(MIN(length, FARTHEST), distance_of(*state, &start));
        free(cube);
    }
    free(solved);
}

static void no_answer_is_longer_than_a_short_scramble(void **state) {
    (void)state;
    Random random = {2};
    for (int i = 0; i < 150; i++) {
        const int length = FARTHEST - i % 3;
        Cube *cube = scrambled_by(&random, length);
        assert_in_range(solved_length(cube, DEFAULT_SOLVING), 0, length);
        free(cube);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_search_finds_the_known_numbers_of_positions),
        cmocka_unit_test(near_positions_take_their_distance),
        cmocka_unit_test(farther_positions_take_their_distance),
        cmocka_unit_test(no_answer_is_longer_than_a_short_scramble),
    };
    return cmocka_run_group_tests(tests, find_near_positions, free_near_positions);
}
