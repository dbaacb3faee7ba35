// The search for shortest solutions, against plain enumeration and known lengths. It runs on each
// set of tables in turn.
#include <math.h>

#include "os/clock.h"
#include "puzzles/cube/solver/forward_search.h"
#include "puzzles/cube/solver/half_turns.h"
#include "puzzles/cube/solver/optimal.h"
#include "puzzles/cube/solver/prefixes.h"
#include "puzzles/cube/solver/two_ended_search.h"
#include "support/cubes.h"
#include "support/solving.h"
#include "support/test.h"

typedef struct Answers {
    ARRAY(Sequence) list;
    size_t limit; // 0 for none
} Answers;

typedef struct Reached {
    Permutation position;
    Sequence sequence;
} Reached;

typedef ARRAY(Reached) ReachedList;

static const char T_PERMUTATION[] = "R U R' U' R' F R2 U' R' U' R U R' F'";
static const char H_PERMUTATION_AND_MORE[] = "R2 L2 U R2 L2 U2 R2 L2 U R2 L2 F B'";

static Permutation position_after(const char *moves) {
    Cube *cube = cube_after(3, moves);
    const Permutation position = permutation_of_cube(cube);
    free(cube);
    return position;
}

static Permutation turned(const Permutation *position, FaceTurn turn) {
    return permutation_then(position, &solver_tables(3).moves->turns[turn]);
}

static Permutation played(Permutation position, const Sequence *sequence) {
    for (int i = 0; i < sequence->length; i++) {
        position = turned(&position, sequence->turns[i]);
    }
    return position;
}

static Permutation random_walk(Random *random, int length, TurnSet turns) {
    Permutation position = permutation_solved();
    for (TurnSet allowed = turns; length > 0;) {
        const FaceTurn turn = (FaceTurn)random_below(random, FACE_TURN_COUNT);
        if (allowed >> turn & 1) {
            position = turned(&position, turn);
            allowed = turns & turn_set_after(turn);
            length--;
        }
    }
    return position;
}

static bool collect(void *context, const Sequence *answer) {
    Answers *answers = context;
    ARRAY_PUSH(&answers->list, *answer);
    return answers->list.count != answers->limit;
}

static OptimalSearch search_for(OptimalGoal goal, int length, Answers *answers) {
    return (OptimalSearch){goal, length, .deadline = INFINITY, .on_answer = collect,
                           .context = answers};
}

static Answers all_answers(const Permutation *start, OptimalGoal goal, int length) {
    Answers answers = {0};
    const OptimalSearch search = search_for(goal, length, &answers);
    assert_int_equal(optimal_search(start, &search), SEARCH_EXHAUSTED);
    return answers;
}

static Sequence first_shortest(const Permutation *start, OptimalGoal goal) {
    Answers answers = {.limit = 1};
    OptimalSearch search = search_for(goal, 0, &answers);
    search.wants_any = true;
    while (optimal_search(start, &search) == SEARCH_EXHAUSTED) {
        search.length++;
    }
    assert_int_equal(answers.list.count, 1);
    const Sequence answer = ARRAY_POP(&answers.list);
    assert_int_equal(answer.length, search.length);
    ARRAY_FREE(&answers.list);
    return answer;
}

// Frees both, and returns how many each had.
static size_t assert_same_answers(Answers a, Answers b) {
    const size_t count = a.list.count;
    assert_int_equal(b.list.count, count);
    for (size_t i = 0; i < MIN(count, b.list.count); i++) {
        assert_same_turns(&a.list.items[i], &b.list.items[i]);
    }
    ARRAY_FREE(&a.list);
    ARRAY_FREE(&b.list);
    return count;
}

// Enumeration without pruning

static bool may_follow(const Sequence *sequence, FaceTurn turn) {
    return sequence->length == 0 ||
           turn_set_after(sequence->turns[sequence->length - 1]) >> turn & 1;
}

// Breadth first. The caller frees the result.
static ReachedList reached_from(const Permutation *start, int length) {
    ReachedList level = {0};
    ARRAY_PUSH(&level, (Reached){.position = *start});
    for (int depth = 0; depth < length; depth++) {
        ReachedList next = {0};
        for (size_t i = 0; i < level.count * FACE_TURN_COUNT; i++) {
            Reached child = level.items[i / FACE_TURN_COUNT];
            const FaceTurn turn = (FaceTurn)(i % FACE_TURN_COUNT);
            if (may_follow(&child.sequence, turn)) {
                child.position = turned(&child.position, turn);
                child.sequence.turns[child.sequence.length++] = turn;
                ARRAY_PUSH(&next, child);
            }
        }
        ARRAY_FREE(&level);
        level = next;
    }
    return level;
}

static int compare_reached(const void *a, const void *b) {
    const Reached *first = a;
    const Reached *second = b;
    const int order = memcmp(&first->position, &second->position, sizeof(Permutation));
    return order != 0 ? order
                      : memcmp(first->sequence.turns, second->sequence.turns, LONGEST_SEQUENCE);
}

// Each sequence of this length with the position that it solves, sorted.
static ReachedList list_endings(int length) {
    const Permutation solved = permutation_solved();
    ReachedList endings = reached_from(&solved, length);
    for (size_t i = 0; i < endings.count; i++) {
        endings.items[i].position = permutation_inverse(&endings.items[i].position);
    }
    if (endings.count > 1) {
        qsort(endings.items, endings.count, sizeof(Reached), compare_reached);
    }
    return endings;
}

static void add_endings(const Reached *middle, const ReachedList *endings, Answers *answers) {
    const Reached least = {.position = middle->position};
    size_t at = 0;
    for (size_t end = endings->count; at < end;) {
        const size_t half = (at + end) / 2;
        if (compare_reached(&endings->items[half], &least) < 0) {
            at = half + 1;
        } else {
            end = half;
        }
    }
    for (; at < endings->count && permutation_equal(&endings->items[at].position, &least.position);
         at++) {
        const Sequence *ending = &endings->items[at].sequence;
        if (ending->length == 0 || may_follow(&middle->sequence, ending->turns[0])) {
            Sequence whole = middle->sequence;
            memcpy(whole.turns + whole.length, ending->turns, (size_t)ending->length);
            whole.length += ending->length;
            collect(answers, &whole);
        }
    }
}

static Answers meet_in_the_middle(const Permutation *start, int depth, const ReachedList *endings) {
    Answers answers = {0};
    ReachedList middles = reached_from(start, depth);
    for (size_t i = 0; i < middles.count; i++) {
        add_endings(&middles.items[i], endings, &answers);
    }
    ARRAY_FREE(&middles);
    return answers;
}

// Tests

static const TurnSet HALF_TURNS = 0222222;

static void every_answer_comes_once_and_in_order(void **state) {
    (void)state;
    const TurnSet kinds[] = {EVERY_TURN, PHASE2_TURNS, HALF_TURNS};
    Random random = {1};
    size_t count = 0;
    for (int length = 0; length <= 8; length++) {
        ReachedList endings = list_endings((length + 1) / 2);
        for (size_t i = 0; i <= COUNT_OF(kinds); i++) {
            const Permutation start =
                i < COUNT_OF(kinds) ? random_walk(&random, length, kinds[i]) : permutation_solved();
            count += assert_same_answers(all_answers(&start, OPTIMAL_SOLVED, length),
                                         meet_in_the_middle(&start, length / 2, &endings));
        }
        ARRAY_FREE(&endings);
    }
    assert_true(count > 9 * COUNT_OF(kinds)); // each walk can at least be undone
}

static bool never(void *context) {
    (void)context;
    return false;
}

static bool is_solved(const Permutation *position) {
    const Permutation solved = permutation_solved();
    return permutation_equal(position, &solved);
}

// Returns how many answers there are.
static size_t compare_searches(TwoEndedSearch *search, Subtree subtree) {
    Answers forward = {0};
    Answers two_ended = {0};
    subtree.must_stop = never;
    subtree.on_answer = collect;
    subtree.context = &forward;
    search_forward(solver_tables(3), &subtree, is_solved);
    subtree.context = &two_ended;
    search_two_ended(search, &subtree);
    return assert_same_answers(forward, two_ended);
}

static void both_searches_give_the_same_answers(void **state) {
    (void)state;
    TwoEndedSearch *search =
        two_ended_search_create(two_ended_tables(true, &(Deadline){.time = INFINITY}));
    Random random = {5};
    for (int i = 0; i < 72; i++) {
        const int length = i % 12;
        const TurnSet turns = length <= 8 && i % 5 == 0 ? PHASE2_TURNS : EVERY_TURN;
        Subtree subtree = {.position = random_walk(&random, length, turns), .length = length};
        const size_t count = compare_searches(search, subtree);
        assert_true(count > 0);
        subtree.prefix = (Sequence){1, {(FaceTurn)random_below(&random, FACE_TURN_COUNT)}};
        subtree.length++;
        assert_true(compare_searches(search, subtree) <= count);
    }
    two_ended_search_free(search);
}

static void known_positions_take_their_known_lengths(void **state) {
    (void)state;
    // The lengths were found by nissy's H48 solver.
    static const struct {
        const char *moves;
        int length;
    } KNOWN[] = {
        {"R2 D B' R' F' U' R' F2 R F' L", 11},        {"B' R F U2 R B2 R2 F' L2 B' D2 L'", 12},
        {"F' U' R2 U2 R D2 F' L' F' U' F U2 F'", 13}, {"F U' F2 L2 D B' D F D' B2 L' D' L B2", 13},
        {"R D2 R' U B L2 D R2 F' D R' D2 R' U'", 14}, {T_PERMUTATION, 11},
    };
    for (size_t i = 0; i < COUNT_OF(KNOWN); i++) {
        const Permutation start = position_after(KNOWN[i].moves);
        const Sequence answer = first_shortest(&start, OPTIMAL_SOLVED);
        const Permutation end = played(start, &answer);
        assert_int_equal(answer.length, KNOWN[i].length);
        assert_true(is_solved(&end));
    }
}

static void half_turns_solve_only_what_they_can_make(void **state) {
    (void)state;
    Random random = {2};
    for (int i = 0; i < 200; i++) {
        const Permutation position = random_walk(&random, 30 + i % 2, HALF_TURNS);
        const Permutation other = turned(&position, face_turn_of((Face)(i % FACE_COUNT), 1));
        assert_true(is_solvable_by_half_turns(&position));
        assert_false(is_solvable_by_half_turns(&other));
    }
    // An N permutation leaves each piece in its orbit.
    const Permutation n = position_after("R' U L' U2 R U' L R' U L' U2 R U' L U");
    assert_false(is_solvable_by_half_turns(&n));
}

static void every_half_turn_reduction_comes_once_and_in_order(void **state) {
    (void)state;
    Random random = {3};
    for (int length = 0; length <= 4; length++) {
        const Permutation inner = random_walk(&random, 15, HALF_TURNS);
        const Permutation outer = random_walk(&random, MIN(length, 3), EVERY_TURN);
        const Permutation start = permutation_then(&inner, &outer);
        ReachedList ends = reached_from(&start, length);
        Answers wanted = {0};
        for (size_t i = 0; i < ends.count; i++) {
            if (is_solvable_by_half_turns(&ends.items[i].position)) {
                collect(&wanted, &ends.items[i].sequence);
            }
        }
        assert_true(assert_same_answers(all_answers(&start, OPTIMAL_HALF_TURNS, length), wanted));
        ARRAY_FREE(&ends);
    }
}

static void a_half_turn_reduction_is_no_longer_than_the_way_there(void **state) {
    (void)state;
    Random random = {4};
    for (int length = 9; length <= 12; length++) {
        const Permutation inner = random_walk(&random, 15, HALF_TURNS);
        const Permutation outer = random_walk(&random, length, EVERY_TURN);
        const Permutation start = permutation_then(&inner, &outer);
        const Sequence answer = first_shortest(&start, OPTIMAL_HALF_TURNS);
        const Permutation end = played(start, &answer);
        assert_in_range(answer.length, 1, length);
        assert_true(is_solvable_by_half_turns(&end));
    }
}

static size_t count_prefixes(const char *moves, int length) {
    const Permutation position = position_after(moves);
    Prefixes prefixes = prefixes_of_length(length);
    prefixes_skip_symmetric(&prefixes, solver_tables(3).moves, &position);
    size_t count = 0;
    for (Sequence prefix; prefixes_next(&prefixes, &prefix);) {
        count++;
    }
    return count;
}

// Positions at these distances number 18, 243 and 3,240, or 2, 9 and 75 up to symmetry.
static void symmetric_prefixes_are_skipped(void **state) {
    (void)state;
    const size_t all[] = {1, 18, 243, 3240};
    const size_t classes[] = {1, 2, 9, 75};
    for (int length = 0; length < (int)COUNT_OF(all); length++) {
        assert_int_equal(count_prefixes("R U F2", length), all[length]);
        assert_int_equal(count_prefixes("", length), classes[length]);
    }
}

static void symmetry_does_not_change_the_first_answer(void **state) {
    (void)state;
    const char *const symmetric[] = {T_PERMUTATION, H_PERMUTATION_AND_MORE,
                                     "R L' F B' U D' R2 L2 F B' R L'"};
    for (size_t i = 0; i < COUNT_OF(symmetric); i++) {
        const Permutation start = position_after(symmetric[i]);
        const Sequence first = first_shortest(&start, OPTIMAL_SOLVED);
        Answers all = all_answers(&start, OPTIMAL_SOLVED, first.length);
        assert_true(all.list.count > 1);
        for (size_t k = 0; k < all.list.count; k++) {
            const int order = memcmp(first.turns, all.list.items[k].turns, (size_t)first.length);
            assert_true(k == 0 ? order == 0 : order < 0);
        }
        ARRAY_FREE(&all.list);
    }
}

static void answers_stop_when_they_are_refused(void **state) {
    (void)state;
    const Permutation start = position_after("R U");
    Answers answers = {.limit = 1000};
    const OptimalSearch search = search_for(OPTIMAL_HALF_TURNS, LONGEST_SEQUENCE / 2, &answers);
    assert_int_equal(optimal_search(&start, &search), SEARCH_FOUND);
    assert_int_equal(answers.list.count, answers.limit);
    for (size_t i = 1; i < answers.list.count; i++) {
        const Sequence *pair = &answers.list.items[i - 1];
        assert_true(memcmp(pair[0].turns, pair[1].turns, (size_t)search.length) < 0);
    }
    ARRAY_FREE(&answers.list);
}

typedef struct Callers {
    Permutation start;
    atomic_size_t count;
    Answers answers[3];
} Callers;

static void call_on_own_thread(void *context) {
    Callers *callers = context;
    Answers *answers = &callers->answers[atomic_fetch_add(&callers->count, 1)];
    const OptimalSearch search = search_for(OPTIMAL_SOLVED, 11, answers);
    optimal_search(&callers->start, &search);
}

// It runs before the tables are there, so the callers ask for them at the same time.
static void several_threads_may_search_at_once(void **state) {
    (void)state;
    Callers callers = {.start = position_after(H_PERMUTATION_AND_MORE)};
    run_on_threads(COUNT_OF(callers.answers), call_on_own_thread, &callers);
    for (size_t i = 0; i < COUNT_OF(callers.answers); i++) {
        assert_true(assert_same_answers(callers.answers[i],
                                        all_answers(&callers.start, OPTIMAL_SOLVED, 11)) > 1);
    }
}

// It runs first, so that it stops the building of the tables too.
static void a_deadline_or_a_cancellation_stops_the_search(void **state) {
    (void)state;
    const Permutation superflip =
        position_after("U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2");
    Answers answers = {0};
    OptimalSearch search = search_for(OPTIMAL_SOLVED, 19, &answers);
    for (int i = 0; i < 3; i++) {
        search.deadline = clock_seconds() + 0.02 * i;
        assert_int_equal(optimal_search(&superflip, &search), SEARCH_STOPPED);
    }
    const Progress cancelled = {.is_cancelled = true};
    search.deadline = INFINITY;
    search.progress = &cancelled;
    assert_int_equal(optimal_search(&superflip, &search), SEARCH_STOPPED);
    assert_int_equal(answers.list.count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_deadline_or_a_cancellation_stops_the_search),
        cmocka_unit_test(several_threads_may_search_at_once),
        cmocka_unit_test(every_answer_comes_once_and_in_order),
        cmocka_unit_test(both_searches_give_the_same_answers),
        cmocka_unit_test(known_positions_take_their_known_lengths),
        cmocka_unit_test(half_turns_solve_only_what_they_can_make),
        cmocka_unit_test(every_half_turn_reduction_comes_once_and_in_order),
        cmocka_unit_test(a_half_turn_reduction_is_no_longer_than_the_way_there),
        cmocka_unit_test(symmetric_prefixes_are_skipped),
        cmocka_unit_test(symmetry_does_not_change_the_first_answer),
        cmocka_unit_test(answers_stop_when_they_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
