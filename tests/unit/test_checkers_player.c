// The computer player of Chinese checkers: its moves are legal, its games end, and it stays strong.
#include "game/computer.h"
#include "puzzles/checkers/player/marble_board.h"
#include "puzzles/checkers/rules/board.h"
#include "support/checkers_opponents.h"
#include "support/checkers_positions.h"
#include "support/test.h"

enum { MAX_ROUNDS = 80, MAX_SLOW_ROUNDS = 160 };

static const Options SETUPS[] = {
    {.values[CHECKERS_PLAYERS] = 1, .values[CHECKERS_JUMPS] = JUMPS_SHORT},
    {.values[CHECKERS_PLAYERS] = 1, .values[CHECKERS_JUMPS] = JUMPS_LONG},
    {.values[CHECKERS_PLAYERS] = 2, .values[CHECKERS_JUMPS] = JUMPS_SHORT},
    {.values[CHECKERS_PLAYERS] = 2, .values[CHECKERS_JUMPS] = JUMPS_LONG},
    {.values[CHECKERS_PLAYERS] = 3, .values[CHECKERS_JUMPS] = JUMPS_SHORT},
    {.values[CHECKERS_PLAYERS] = 3, .values[CHECKERS_JUMPS] = JUMPS_LONG},
    {.values[CHECKERS_PLAYERS] = 4, .values[CHECKERS_JUMPS] = JUMPS_SHORT},
    {.values[CHECKERS_PLAYERS] = 4, .values[CHECKERS_JUMPS] = JUMPS_LONG},
    {.values[CHECKERS_PLAYERS] = 6, .values[CHECKERS_JUMPS] = JUMPS_SHORT},
    {.values[CHECKERS_PLAYERS] = 6, .values[CHECKERS_JUMPS] = JUMPS_LONG},
};
static const Options *const SOLITAIRE = &SETUPS[0];
static const Options *const TWO_PLAYERS = &SETUPS[2];

static Checkers start(const Options *options) {
    return checkers_after(*options, "", "");
}

static void play(Checkers *game, Computer computer) {
    Move move;
    assert_true(computer_choose(computer, &CHECKERS_RULES, &game->state, &move, NULL));
    if (move_is_pass(move)) {
        assert_true(checkers_must_pass(game));
    } else {
        assert_int_equal(game->owners[move_origin(move)], game->turn);
        assert_true(checkers_path(game, move).count > 1);
    }
    checkers_apply(game, move);
}

static bool is_running(const Checkers *game, uint32_t rounds) {
    return game->winner == NOBODY && game->move_count < rounds * game->players;
}

static Checkers played(const Options *options, Computer computer, uint32_t rounds) {
    Checkers game = start(options);
    while (is_running(&game, rounds)) {
        play(&game, computer);
    }
    return game;
}

static void check_marble_board(const Checkers *game, const Moves *legal) {
    MarbleBoard board = marble_board_of(game);
    MarbleMoves listed;
    marble_board_list_moves(&board, game->turn, &listed);
    assert_int_equal(listed.count, checkers_must_pass(game) ? 0 : legal->count);
    for (int i = 0; i < listed.count; i++) {
        const Move move = move_between(listed.items[i].from, listed.items[i].to);
        assert_true(checkers_path(game, move).count > 1);
        Checkers after = *game;
        checkers_apply(&after, move);
        assert_int_equal(marble_board_winner_after(&board, game->turn, listed.items[i]),
                         after.winner);
        assert_true(after.winner != game->turn || marble_board_is_near_win(&board, game->turn));
    }
}

static void the_search_plays_by_the_rules(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(SETUPS); i++) {
        Checkers game = start(&SETUPS[i]);
        while (is_running(&game, MAX_SLOW_ROUNDS)) {
            Moves legal = {0};
            checkers_legal(&game, &legal);
            check_marble_board(&game, &legal);
            ARRAY_FREE(&legal);
            play(&game, (Computer){.level = LOWEST_LEVEL, .seed = i});
        }
        assert_int_not_equal(game.winner, NOBODY);
    }
}

static void every_setup_finishes_in_80_rounds(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(SETUPS); i++) {
        const Checkers game = played(&SETUPS[i], (Computer){.level = 2, .seed = i}, MAX_ROUNDS);
        assert_int_not_equal(game.winner, NOBODY);
    }
}

static void six_players_do_not_jam_the_middle(void **state) {
    (void)state;
    const Options six = {.values[CHECKERS_PLAYERS] = 6, .values[CHECKERS_JUMPS] = JUMPS_SHORT};
    for (uint64_t seed = 10; seed < 20; seed++) {
        assert_int_not_equal(played(&six, (Computer){.level = 2, .seed = seed}, MAX_ROUNDS).winner,
                             NOBODY);
    }
}

static void it_crosses_alone_in_32_moves(void **state) {
    (void)state;
    assert_int_equal(played(SOLITAIRE, (Computer){.level = DEFAULT_LEVEL}, 32).winner, 1);
}

// Strength floors. Each lies four standard errors or more below the mean over many sets of seeds,
// so that a change which only reshuffles the games still passes.

// The computer wins nearly every game, so its lead is counted in marbles: those in its goal at the
// end, less those in the opponent's, summed over 100 games at level 3.
static int total_lead_over_greedy(Jumps jumps) {
    Random random = {1};
    int lead = 0;
    for (int i = 0; i < 100; i++) {
        const int seat = 1 + i % 2;
        const Computer computer = {.level = 3, .seed = random_next(&random)};
        Checkers game = start(
            &(Options){.values[CHECKERS_PLAYERS] = 2, .values[CHECKERS_JUMPS] = (int32_t)jumps});
        while (is_running(&game, MAX_ROUNDS)) {
            if (game.turn == seat) {
                play(&game, computer);
            } else {
                checkers_apply(&game, greedy_move(&game, &random));
            }
        }
        lead += checkers_score(&game, seat) - checkers_score(&game, 3 - seat);
    }
    return lead;
}

static void it_keeps_its_strength_with_long_jumps(void **state) {
    (void)state;
    assert_in_range(total_lead_over_greedy(JUMPS_LONG), 375, INT32_MAX); // the mean is 427
}

static void it_keeps_its_strength_with_short_jumps(void **state) {
    (void)state;
    assert_in_range(total_lead_over_greedy(JUMPS_SHORT), 595, INT32_MAX); // the mean is 672
}

static void a_deeper_search_keeps_its_strength(void **state) {
    (void)state;
    int wins = 0;
    for (int i = 0; i < 12; i++) {
        const int seat = 1 + i % 2;
        Checkers game = start(TWO_PLAYERS);
        while (is_running(&game, MAX_ROUNDS)) {
            play(&game, (Computer){.level = game.turn == seat ? 4 : 3, .seed = (uint64_t)i});
        }
        wins += game.winner == seat;
    }
    assert_in_range(wins, 9, 12); // level 4 wins nearly every game
}

static void it_beats_those_who_stay_at_home(void **state) {
    (void)state;
    Random random = {1};
    for (size_t i = 0; i < 2 * COUNT_OF(SETUPS); i++) {
        Checkers game = start(&SETUPS[i / 2]);
        while (is_running(&game, MAX_ROUNDS)) {
            if (game.turn == 1) {
                play(&game, (Computer){.level = 2, .seed = i});
            } else {
                checkers_apply(&game, stay_home_move(&game, (int)(i % 2), &random));
            }
        }
        assert_int_equal(game.winner, 1);
    }
}

// Player 2 has a marble in each hole of player 1's goal that has a bit in `parked`, and the rest
// out of the way.
static Checkers with_parked(const Options *options, unsigned parked) {
    Checkers game = start(options);
    for (int i = 0; i < POINT_HOLES; i++) {
        const bool is_parked = (parked >> i) & 1;
        game.owners[star()->points[checkers_goal(&game, 1)][i]] = is_parked ? 2 : NOBODY;
        game.owners[star()->points[1][i]] = is_parked ? NOBODY : 2;
    }
    return game;
}

static bool wins_while_the_opponent_stands_still(Checkers game, uint64_t seed) {
    while (is_running(&game, MAX_ROUNDS)) {
        play(&game, (Computer){.level = 2, .seed = seed});
        game.turn = 1;
        game.move_count++;
    }
    return game.winner == 1;
}

static void it_fills_the_goal_round_parked_marbles(void **state) {
    (void)state;
    // The tip, the row before it, the middle hole, the corners, the front row, all but a corner.
    static const unsigned PARKED[] = {0x001, 0x006, 0x010, 0x241, 0x3C0, 0x1FF};
    for (size_t i = 0; i < COUNT_OF(PARKED); i++) {
        assert_true(wins_while_the_opponent_stands_still(with_parked(TWO_PLAYERS, PARKED[i]), i));
    }
}

static void it_goes_round_a_wall(void **state) {
    (void)state;
    static const Hole WALL[POINT_HOLES] = {58, 59, 60, 61, 62, 67, 68, 69, 70, 71};
    Checkers game = start(TWO_PLAYERS);
    for (int i = 0; i < POINT_HOLES; i++) {
        game.owners[star()->points[checkers_home(&game, 2)][i]] = NOBODY;
        game.owners[WALL[i]] = 2;
    }
    for (uint64_t seed = 0; seed < 4; seed++) {
        assert_true(wins_while_the_opponent_stands_still(game, seed));
    }
}

static void a_win_in_one_is_taken(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(SETUPS); i++) {
        Checkers game = start(&SETUPS[i]);
        Checkers before = game;
        while (is_running(&game, MAX_ROUNDS)) {
            before = game;
            play(&game, (Computer){.level = 2});
        }
        assert_int_not_equal(game.winner, NOBODY);
        for (int level = LOWEST_LEVEL; level <= HIGHEST_LEVEL; level++) {
            Checkers again = before;
            play(&again, (Computer){.level = level, .seed = 1});
            assert_int_equal(again.winner, game.winner);
        }
    }
}

static void a_seed_decides_the_game(void **state) {
    (void)state;
    for (int level = LOWEST_LEVEL; level <= DEFAULT_LEVEL; level++) {
        const Checkers first = played(TWO_PLAYERS, (Computer){.level = level, .seed = 1}, 10);
        const Checkers again = played(TWO_PLAYERS, (Computer){.level = level, .seed = 1}, 10);
        const Checkers other = played(TWO_PLAYERS, (Computer){.level = level, .seed = 2}, 10);
        assert_memory_equal(first.owners, again.owners, HOLE_COUNT);
        assert_memory_not_equal(first.owners, other.owners, HOLE_COUNT);
    }
}

// A slow machine only cuts the searches shorter, and in the first game they get no time at all.
static void a_game_against_the_clock_finishes(void **state) {
    (void)state;
    assert_int_not_equal(played(TWO_PLAYERS, (Computer){.seconds = 1e-9}, MAX_SLOW_ROUNDS).winner,
                         NOBODY);
    assert_int_not_equal(played(TWO_PLAYERS, (Computer){.seconds = 0.003}, MAX_SLOW_ROUNDS).winner,
                         NOBODY);
}

// Each would think for a day.
static void a_cancelled_search_gives_a_legal_move(void **state) {
    (void)state;
    const Progress cancelled = {.is_cancelled = true};
    for (size_t i = 0; i < COUNT_OF(SETUPS); i++) {
        const Computer computer = {.seconds = 86400, .progress = &cancelled};
        assert_int_equal(played(&SETUPS[i], computer, 1).move_count,
                         SETUPS[i].values[CHECKERS_PLAYERS]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_search_plays_by_the_rules),
        cmocka_unit_test(every_setup_finishes_in_80_rounds),
        cmocka_unit_test(six_players_do_not_jam_the_middle),
        cmocka_unit_test(it_crosses_alone_in_32_moves),
        cmocka_unit_test(it_keeps_its_strength_with_long_jumps),
        cmocka_unit_test(it_keeps_its_strength_with_short_jumps),
        cmocka_unit_test(a_deeper_search_keeps_its_strength),
        cmocka_unit_test(it_beats_those_who_stay_at_home),
        cmocka_unit_test(it_fills_the_goal_round_parked_marbles),
        cmocka_unit_test(it_goes_round_a_wall),
        cmocka_unit_test(a_win_in_one_is_taken),
        cmocka_unit_test(a_seed_decides_the_game),
        cmocka_unit_test(a_game_against_the_clock_finishes),
        cmocka_unit_test(a_cancelled_search_gives_a_legal_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
