// The search that solvers share, on a cube's moves, against breadth-first search and known counts.
#include <math.h>

#include "puzzles/cube/solver/fewest/move_kinds.h"
#include "puzzles/cube/solver/fewest/sticker_maps.h"
#include "search/reachable.h"
#include "search/search.h"
#include "search/table_cache.h"
#include "support/cubes.h"
#include "support/test.h"

// The bottom stickers of the cross's edges.
static const uint8_t CROSS_PLACES[] = {28, 30, 32, 34};

static MoveSet *moves_of(const char *kinds) {
    MoveKinds read;
    assert_true(move_kinds_read(str(kinds), 3, &read, NULL));
    return read.set;
}

static Pattern pattern_of(const uint8_t *places, size_t count) {
    Pattern pattern = {{0}};
    for (size_t i = 0; i < count; i++) {
        pattern.labels[places[i]] = (uint8_t)(i + 1);
    }
    return pattern;
}

static Pattern every_sticker(void) {
    return pattern_of(sticker_map_identity().to, 54);
}

static Pattern after_moves(Pattern pattern, const char *moves) {
    Cube *cube = cube_after(3, moves);
    const StickerMap map = sticker_map_of_cube(cube);
    free(cube);
    return pattern_after(&pattern, &map);
}

static bool wants_first(void *context, size_t target, int length) {
    (void)target;
    (void)length;
    return ((SearchAnswer *)context)->length < 0;
}

static void keep_answer(void *context, const SearchAnswer *answer) {
    *(SearchAnswer *)context = *answer;
}

// Returns -1 if it finds none.
static int fewest(const MoveSet *moves, Pattern start, Pattern goal, Deadline deadline) {
    const SearchTarget target = {start, {&goal, 1, 1}, move_set_all(moves), 0};
    SearchAnswer answer = {.length = -1};
    const Search search = {moves,    &target, 1,           MAX_SEARCH_LENGTH,
                           deadline, &answer, wants_first, .on_answer = keep_answer};
    const SearchResult result = search_run(&search);
    assert_int_equal(result == SEARCH_FOUND, answer.length >= 0);
    for (int i = 0; i < answer.length; i++) {
        start = pattern_after(&start, &moves->moves[answer.moves[i]]);
    }
    assert_true(answer.length < 0 || pattern_equal(&start, &goal));
    return answer.length;
}

static const Deadline NO_DEADLINE = {.time = INFINITY};

static void canonical_sequences_have_their_known_counts(void **state) {
    (void)state;
    static const int FACE_TURNS[] = {1, 18, 243, 3240, 43254, 577368};
    MoveSet *faces = moves_of("");
    for (int length = 0; length < (int)COUNT_OF(FACE_TURNS); length++) {
        assert_int_equal(lround(move_set_sequence_count(faces, length)), FACE_TURNS[length]);
    }
    MoveSet *two = moves_of("R U");
    assert_int_equal(lround(move_set_sequence_count(two, 5)), 6 * 3 * 3 * 3 * 3);
    MoveSet *all = moves_of("U R F D L B u r f d l b M E S x y z Rw R2");
    assert_int_equal(all->count, 54);
    free(faces);
    free(two);
    free(all);
}

// Of four tracked stickers.
typedef struct Places {
    uint8_t of[4];
} Places;

typedef struct Visit {
    Places places;
    int distance;
} Visit;

typedef ARRAY(Visit) Visits;

static size_t index_of(Places places) {
    return ((places.of[0] * (size_t)54 + places.of[1]) * 54 + places.of[2]) * 54 + places.of[3];
}

static Visits breadth_first(const MoveSet *moves, const uint8_t goal[4]) {
    bool *is_seen = allocate((size_t)54 * 54 * 54 * 54, sizeof(bool));
    Visits visits = {0};
    ARRAY_PUSH(&visits, (Visit){{{goal[0], goal[1], goal[2], goal[3]}}, 0});
    is_seen[index_of(visits.items[0].places)] = true;
    for (size_t i = 0; i < visits.count; i++) {
        for (int move = 0; move < moves->count; move++) {
            Visit next = {.distance = visits.items[i].distance + 1};
            for (int k = 0; k < 4; k++) {
                next.places.of[k] = moves->moves[move].to[visits.items[i].places.of[k]];
            }
            if (!is_seen[index_of(next.places)]) {
                is_seen[index_of(next.places)] = true;
                ARRAY_PUSH(&visits, next);
            }
        }
    }
    free(is_seen);
    return visits;
}

// About a hundred patterns from all over, and the farthest hundred.
static void assert_lengths_match(const MoveSet *moves, const uint8_t goal[4],
                                 const Visits *visits) {
    for (size_t i = 0; i < visits->count; i++) {
        if (i % (visits->count / 100 + 1) == 0 || i < 20 || i + 102 >= visits->count) {
            assert_int_equal(fewest(moves, pattern_of(visits->items[i].places.of, 4),
                                    pattern_of(goal, 4), NO_DEADLINE),
                             visits->items[i].distance);
        }
    }
}

static void crosses_are_as_far_as_breadth_first_search_says(void **state) {
    (void)state;
    static const int KNOWN[] = {1, 15, 158, 1394, 9809, 46381, 97254, 34966, 102};
    MoveSet *moves = moves_of("");
    Visits visits = breadth_first(moves, CROSS_PLACES);
    int counts[COUNT_OF(KNOWN)] = {0};
    for (size_t i = 0; i < visits.count; i++) {
        counts[visits.items[i].distance]++;
    }
    assert_memory_equal(counts, KNOWN, sizeof KNOWN);
    assert_lengths_match(moves, CROSS_PLACES, &visits);
    ARRAY_FREE(&visits);
    free(moves);
}

static void other_pieces_and_moves_agree_with_breadth_first_search(void **state) {
    (void)state;
    static const char *const KINDS[] = {"R U", "M U", "R r U M", "R2 U F2 D", "u f x", "R"};
    static const uint8_t PLACES[] = {8, 7, 4, 29}; // two corners, an edge and a centre
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        MoveSet *moves = moves_of(KINDS[i]);
        Visits visits = breadth_first(moves, PLACES);
        assert_lengths_match(moves, PLACES, &visits);
        ARRAY_FREE(&visits);
        free(moves);
    }
}

static bool is_reachable(const char *kinds, Pattern goal, const char *scramble) {
    MoveSet *moves = moves_of(kinds);
    const Pattern start = after_moves(goal, scramble);
    Patterns goals = {&goal, 1, 1};
    keep_reachable(moves, &start, &goals);
    free(moves);
    return goals.count == 1;
}

static void what_moves_can_reach_is_known_without_a_search(void **state) {
    (void)state;
    static const char *const T_PERMUTATION = "R U R' U' R' F R2 U' R' U' R U R' F'";
    static const char *const U_PERMUTATION = "M2 U M U2 M' U M2";
    assert_true(is_reachable("R U", every_sticker(), U_PERMUTATION));
    assert_false(is_reachable("R U", every_sticker(), T_PERMUTATION)); // it swaps two corners
    assert_true(is_reachable("R U F", every_sticker(), T_PERMUTATION));
    assert_true(is_reachable("R L F B D", every_sticker(), "U")); // five faces do the sixth's work
    assert_false(is_reachable("R L U D", every_sticker(), "F"));
    assert_true(is_reachable("U2 D2 R2 L2 F2 B2", every_sticker(), "M2 U M2 U2 M2 U M2"));
    assert_false(is_reachable("U2 D2 R2 L2 F2 B2", every_sticker(), U_PERMUTATION));

    Pattern top = {{1, 1, 1, 1, 1, 1, 1, 1, 1}}; // any top sticker may take another's place
    assert_true(is_reachable("R U", top, "R U R' U R U2 R'"));
    assert_false(is_reachable("R U", top, "F R U R' U' F'"));
}

// R and U reach 120 of the 720 orders of their six corners, whatever their twists.
static void two_faces_reach_a_sixth_of_the_corner_orders(void **state) {
    (void)state;
    const CubeGeometry *geometry = geometry_of(3);
    MoveSet *moves = moves_of("R U");
    Pattern solved = {{0}};
    for (size_t facelet = 0; facelet < geometry->facelet_count; facelet++) {
        const Slot slot = geometry->facelet_slots[facelet];
        solved.labels[facelet] = (uint8_t)(slot < geometry->first[PIECE_EDGE] ? slot + 1 : 0);
    }
    Cube *swap = cube_after(3, "R U R' U' R' F R2 U' R' U' R U R' F'");
    const StickerMap generators[] = {moves->moves[0], moves->moves[3], sticker_map_of_cube(swap)};
    Patterns orders = {0};
    ARRAY_PUSH(&orders, solved);
    patterns_add_closure(&orders, generators, COUNT_OF(generators));
    assert_int_equal(orders.count, 720);
    keep_reachable(moves, &solved, &orders);
    assert_int_equal(orders.count, 120);
    ARRAY_FREE(&orders);
    free(swap);
    free(moves);
}

static void a_search_that_is_stopped_spoils_no_later_one(void **state) {
    (void)state;
    MoveSet *moves = moves_of("R U F");
    const Pattern goal = every_sticker();
    const Pattern far = after_moves(goal, "(R U2 F' R2 U' F U R' F2)7");
    Progress cancelled = {.is_cancelled = true};
    assert_int_equal(fewest(moves, far, goal, (Deadline){INFINITY, .progress = &cancelled}), -1);
    for (int i = 1; i <= 4; i++) {
        fewest(moves, far, goal, (Deadline){.time = clock_seconds() + 0.005 * i});
    }
    assert_int_equal(fewest(moves, after_moves(goal, "F R U R' U' F'"), goal, NO_DEADLINE), 6);
    assert_int_equal(
        fewest(moves, after_moves(goal, "R U' R U R U R U' R' U' R2"), goal, NO_DEADLINE), 11);
    free(moves);
}

static void the_cache_drops_tables_that_are_not_used(void **state) {
    (void)state;
    MoveSet *moves = moves_of("");
    size_t all_bytes = 0;
    for (uint8_t label = 1; label < 200; label++) {
        Pattern goal = {{label}};
        CachedTable *cached = table_cache_acquire(moves, &(Patterns){&goal, 1, 1});
        assert_ptr_equal(table_cache_acquire(moves, &(Patterns){&goal, 1, 1}), cached);
        all_bytes += pruning_table_base_bytes(cached_table(cached));
        table_cache_release(cached);
        table_cache_release(cached);
    }
    assert_in_range(table_cache_bytes(), 1, all_bytes / 2);
    free(moves);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(canonical_sequences_have_their_known_counts),
        cmocka_unit_test(crosses_are_as_far_as_breadth_first_search_says),
        cmocka_unit_test(other_pieces_and_moves_agree_with_breadth_first_search),
        cmocka_unit_test(what_moves_can_reach_is_known_without_a_search),
        cmocka_unit_test(two_faces_reach_a_sixth_of_the_corner_orders),
        cmocka_unit_test(a_search_that_is_stopped_spoils_no_later_one),
        cmocka_unit_test(the_cache_drops_tables_that_are_not_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
