// Times proofs of shortest solutions beside nissy's H48 solver, by processor time.
//
//     taskset -c 0 bench_optimal [NISSY TABLE]
//
// NISSY is the shell of sebastianotronto/nissy-core, and TABLE a file that its `gendata` made, such
// as tables/h48h0. Without them, cubehex runs alone.
#include <math.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "bench/timing.h"
#include "puzzles/cube/solver/optimal.h"
#include "puzzles/cube/solver/scramble.h"
#include "puzzles/cube/solver/solve.h"
#include "puzzles/cube/solver/two_ended_tables.h"
#include "support/cubes.h"
#include "support/process.h"

enum { SHORTEST_WALK = 14, LONGEST_WALK = 16, WALKS_A_LENGTH = 6, REDUCTIONS = 100 };

typedef struct Peer {
    char *program;
    char *table;
    const char *solver;
    double bytes;
    double loading; // seconds that are not counted against it
} Peer;

typedef struct Proof {
    int length; // -1 if it failed
    double seconds;
} Proof;

static bool take_first(void *context, const Sequence *answer) {
    (void)context;
    (void)answer;
    return false;
}

static Proof prove(const Permutation *start, OptimalGoal goal) {
    OptimalSearch search = {goal, .wants_any = true, .deadline = INFINITY, .on_answer = take_first};
    const double before = processor_seconds();
    while (optimal_search(start, &search) == SEARCH_EXHAUSTED) {
        search.length++;
    }
    return (Proof){search.length, processor_seconds() - before};
}

static Proof prove_after(const char *moves) {
    Cube *cube = cube_after(3, moves);
    const Permutation start = permutation_of_cube(cube);
    free(cube);
    return prove(&start, OPTIMAL_SOLVED);
}

static Proof prove_by_peer(const Peer *peer, const char *moves) {
    const double before = children_seconds();
    Outcome outcome = run_program(ARGS(peer->program, "solve_scramble", "-solver", peer->solver,
                                       "-t", "1", "-n", "1", "-M", "20", "-moves", moves),
                                  NULL);
    Proof proof = {outcome.status == 0 ? 0 : -1, children_seconds() - before - peer->loading};
    for (const char *at = outcome.out.data; proof.length >= 0 && *at != '\0'; at++) {
        proof.length += strchr("URFDLB", *at) != NULL;
    }
    outcome_free(&outcome);
    return proof;
}

// It looks for its table in the current folder.
static bool prepare_peer(Peer *peer) {
    struct stat status;
    peer->solver = strrchr(peer->table, '/') + 1;
    if (stat(peer->table, &status) != 0 || symlink(peer->table, peer->solver) != 0) {
        return false;
    }
    peer->bytes = (double)status.st_size;
    prove_by_peer(peer, "R"); // only this first run reads the table from the disk
    const Proof proof = prove_by_peer(peer, "R");
    peer->loading = proof.seconds;
    printf("%s: %.1f MB, loaded in %.3f s\n", peer->solver, peer->bytes / 1e6, peer->loading);
    return proof.length == 1;
}

static size_t filter_bytes(const BloomFilter *filters, size_t count) {
    size_t bytes = 0;
    for (size_t i = 0; i < count; i++) {
        bytes += sizeof(uint32_t) << (32 - filters[i].shift);
    }
    return bytes;
}

static size_t table_bytes(const TwoEndedTables *tables) {
    return sizeof(LargeTables) + sizeof *tables + filter_bytes(tables->near, NEAR_DISTANCE + 1) +
           filter_bytes(tables->solver.filters->within, FILTERED_DISTANCE + 1);
}

static Buffer random_walk(Random *random, int length) {
    Moves moves = {0};
    for (TurnSet allowed = EVERY_TURN; (int)moves.count < length;) {
        const FaceTurn turn = (FaceTurn)random_below(random, FACE_TURN_COUNT);
        if (allowed >> turn & 1) {
            ARRAY_PUSH(&moves, turn_to_move(face_turn_written(turn)));
            allowed = turn_set_after(turn);
        }
    }
    Buffer text = {0};
    write_turns(&moves, &text);
    ARRAY_FREE(&moves);
    return text;
}

// Adds to both times, and returns whether the lengths agree. Each of our proofs is charged for
// building the tables, as in a new process.
static bool compare(const Peer *peer, const char *moves, double building, double seconds[2]) {
    const Proof own = prove_after(moves);
    seconds[0] += own.seconds + building;
    printf("%2d moves: %6.2f s", own.length, own.seconds + building);
    Proof other = own;
    if (peer->program) {
        other = prove_by_peer(peer, moves);
        seconds[1] += other.seconds;
        printf(", nissy %2d: %6.2f s", other.length, other.seconds);
    }
    printf("   %s\n", moves);
    fflush(stdout);
    return other.length == own.length;
}

static bool time_walks(const Peer *peer, double building, double bytes) {
    Random random = {1};
    double all[2] = {0};
    bool agrees = true;
    for (int length = SHORTEST_WALK; length <= LONGEST_WALK; length++) {
        double seconds[2] = {0};
        for (int i = 0; i < WALKS_A_LENGTH; i++) {
            Buffer moves = random_walk(&random, length);
            agrees &= compare(peer, moves.data, building, seconds);
            buffer_free(&moves);
        }
        printf("walks of %d: mean %.2f s, nissy %.2f s\n", length, seconds[0] / WALKS_A_LENGTH,
               seconds[1] / WALKS_A_LENGTH);
        all[0] += seconds[0];
        all[1] += seconds[1];
    }
    if (peer->program) {
        printf("cubehex is %.1f times as good in seconds times bytes (wanted: 1)\n",
               all[1] * peer->bytes / (all[0] * bytes));
    }
    return agrees;
}

// The Y, V, E and N permutations. Phase one tells least about such positions. The peer is left
// out, since it takes minutes with a small table.
static void time_last_layers(double building) {
    static const char *const CASES[] = {
        "F R U' R' U' R U R' F' R U R' U' R' F R F'",
        "R' U R' U' B' R' B2 U' B' U B' R B R",
        "R B' R' F R B R' F' R B R' F R B' R' F'",
        "R' U L' U2 R U' L R' U L' U2 R U' L U",
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Proof proof = prove_after(CASES[i]);
        printf("%2d moves: %6.2f s   %s\n", proof.length, proof.seconds + building, CASES[i]);
    }
}

static void time_reductions(void) {
    Random random = {2};
    double lengths = 0;
    double seconds = 0;
    double longest = 0;
    for (int i = 0; i < REDUCTIONS; i++) {
        const Permutation start = permutation_random(3, &random);
        const Proof proof = prove(&start, OPTIMAL_HALF_TURNS);
        lengths += proof.length;
        seconds += proof.seconds;
        longest = MAX(longest, proof.seconds);
    }
    printf("half-turn reduction: %.1f moves in %.0f ms on average; the longest %.0f ms\n",
           lengths / REDUCTIONS, seconds / REDUCTIONS * 1e3, longest * 1e3);
}

static bool run(Peer *peer) {
    if (peer->program && !prepare_peer(peer)) {
        fputs("nissy did not solve R with that table\n", stderr);
        return false;
    }
    const double before = processor_seconds();
    const double bytes = (double)table_bytes(two_ended_tables(true, &(Deadline){.time = INFINITY}));
    const double building = processor_seconds() - before;
    printf("cubehex: %.1f MB, of which the filters were built in %.3f s\n", bytes / 1e6, building);
    const bool agrees = time_walks(peer, building, bytes);
    time_last_layers(building);
    time_reductions();
    if (!agrees) {
        fputs("the lengths differ\n", stderr);
    }
    return agrees;
}

int main(int argc, char **argv) {
    Peer peer = {.program = argc == 3 ? realpath(argv[1], NULL) : NULL,
                 .table = argc == 3 ? realpath(argv[2], NULL) : NULL};
    bool has_run = false;
    if ((argc == 1 || (peer.program && peer.table)) && scratch_enter(NULL) == 0) {
        has_run = run(&peer);
        has_run &= scratch_leave(NULL) == 0;
    } else {
        fputs("usage: bench_optimal [NISSY TABLE]\n", stderr);
    }
    free(peer.program);
    free(peer.table);
    return has_run ? EXIT_SUCCESS : EXIT_FAILURE;
}
