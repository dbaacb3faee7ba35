// The 2x2 solver, against a breadth-first search of the whole puzzle.
#include <string.h>

#include "base/random.h"
#include "puzzles/cube/solver/coordinates.h"
#include "support/solving.h"
#include "support/test.h"

enum {
    TURNS_OF_U_R_F = 9,
    SEVEN_ORDERS = 5040,
    SEVEN_TWISTS = 729,
    POSITIONS = SEVEN_ORDERS * SEVEN_TWISTS,
    FARTHEST = 11,
    UNSEEN = UINT8_MAX,
};

typedef struct MoveTable {
    uint16_t turned[SEVEN_ORDERS][TURNS_OF_U_R_F];
} MoveTable;

typedef struct Distances {
    MoveTable orders;
    MoveTable twists;
    uint8_t distances[POSITIONS];
    uint32_t positions[POSITIONS]; // nearest first
    uint32_t counts[FARTHEST + 1];
} Distances;

// Numbers the values of a coordinate in the order that turns reach them.
static void tabulate(Coordinate (*coordinate_of)(const Permutation *), MoveTable *table) {
    Permutation *examples = allocate(SEVEN_ORDERS, sizeof *examples);
    uint16_t *numbers = allocate(ORDERS, sizeof *numbers);
    Permutation turns[TURNS_OF_U_R_F];
    for (int turn = 0; turn < TURNS_OF_U_R_F; turn++) {
        turns[turn] = permutation_of_turn((FaceTurn)turn);
    }
    examples[0] = permutation_solved();
    for (uint16_t next = 0, count = 1; next < count; next++) {
        for (int turn = 0; turn < TURNS_OF_U_R_F; turn++) {
            const Permutation turned = permutation_then(&examples[next], &turns[turn]);
            const Coordinate value = coordinate_of(&turned);
            if (value != 0 && numbers[value] == 0) {
                numbers[value] = count;
                examples[count++] = turned;
            }
            table->turned[next][turn] = numbers[value];
        }
    }
    free(numbers);
    free(examples);
}

static uint32_t position_turned(const Distances *distances, uint32_t position, int turn) {
    return (uint32_t)distances->orders.turned[position / SEVEN_TWISTS][turn] * SEVEN_TWISTS +
           distances->twists.turned[position % SEVEN_TWISTS][turn];
}

static int find_distances(void **state) {
    Distances *distances = *state = allocate(1, sizeof *distances);
    tabulate(coordinate_corners, &distances->orders);
    tabulate(coordinate_twist, &distances->twists);
    memset(distances->distances + 1, UNSEEN, POSITIONS - 1);
    for (uint32_t next = 0, count = 1; count < POSITIONS && next < count; next++) {
        const uint32_t position = distances->positions[next];
        for (int turn = 0; turn < TURNS_OF_U_R_F; turn++) {
            const uint32_t turned = position_turned(distances, position, turn);
            if (distances->distances[turned] == UNSEEN) {
                distances->distances[turned] = (uint8_t)(distances->distances[position] + 1);
                distances->positions[count++] = turned;
            }
        }
    }
    for (uint32_t position = 0; position < POSITIONS; position++) {
        assert_true(distances->distances[position] <= FARTHEST);
        distances->counts[distances->distances[position]]++;
    }
    return 0;
}

static int free_distances(void **state) {
    free(*state);
    return 0;
}

static void turn_to_position(const Distances *distances, uint32_t position, Cube *cube) {
    if (position == 0) {
        return;
    }
    FaceTurn back = 0;
    while (distances->distances[position_turned(distances, position, back)] >=
           distances->distances[position]) {
        back++;
    }
    turn_to_position(distances, position_turned(distances, position, back), cube);
    cube_turn(cube, face_turn_written(face_turn_inverse(back)));
}

static void the_search_finds_the_known_numbers_of_positions(void **state) {
    static const uint32_t KNOWN[FARTHEST + 1] = {1,     9,      54,     321,     1847,   9992,
                                                 50136, 227536, 870072, 1887748, 623800, 2644};
    const Distances *distances = *state;
    assert_memory_equal(distances->counts, KNOWN, sizeof KNOWN);
}

static void answers_take_the_distance_however_the_cube_is_held(void **state) {
    enum { SAMPLES_A_DISTANCE = ORIENTATION_COUNT };
    const Distances *distances = *state;
    const uint32_t *positions = distances->positions;
    Random random = {1};
    for (int distance = 0; distance <= FARTHEST; positions += distances->counts[distance++]) {
        for (int i = 0; i < SAMPLES_A_DISTANCE; i++) {
            Cube *cube = cube_create(2);
            turn_to_position(distances,
                             positions[random_below(&random, distances->counts[distance])], cube);
            cube_rotate(cube, (Orientation)i);
            assert_int_equal(solved_length(cube, DEFAULT_SOLVING), distance);
            free(cube);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_search_finds_the_known_numbers_of_positions),
        cmocka_unit_test(answers_take_the_distance_however_the_cube_is_held),
    };
    return cmocka_run_group_tests(tests, find_distances, free_distances);
}
