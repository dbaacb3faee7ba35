// The computer player of Hex 2048: its moves, its ratings and its strength.
#include "os/clock.h"
#include "puzzles/hex2048/player/evaluator.h"
#include "puzzles/hex2048/rules/click.h"
#include "puzzles/hex2048/rules/slide.h"
#include "support/hex2048.h"
#include "support/test.h"

static const Mode MODES[] = {MODE_CLICK, MODE_SLIDE};

static Hex2048 *deal(Mode mode, int rings, uint64_t seed) {
    return hex2048_after((Options){.values[HEX2048_MODE] = (int32_t)mode,
                                   .values[HEX2048_RINGS] = rings,
                                   .seed = seed},
                         "", "");
}

static Move legal_choice(const Hex2048 *board, Effort effort) {
    const Move move = HEX2048_RULES.board->choose(&board->state, effort);
    Moves legal = {0};
    HEX2048_RULES.board->legal(&board->state, &legal);
    size_t matches = 0;
    for (size_t i = 0; i < legal.count; i++) {
        matches += move_equal(legal.items[i], move);
    }
    ARRAY_FREE(&legal);
    assert_int_equal(matches, 1);
    return move;
}

static void play_on(Hex2048 *board, int level, uint64_t most_moves) {
    for (uint64_t i = 0; i < most_moves && !hex2048_is_over(board); i++) {
        HEX2048_RULES.apply(&board->state,
                            legal_choice(board, (Effort){.level = level, .random = {i}}));
    }
}

static int64_t final_score(Mode mode, int rings, int level, uint64_t seed) {
    Hex2048 *board = deal(mode, rings, seed);
    play_on(board, level, ALL_MOVES);
    const int64_t score = board->score;
    free(board);
    return score;
}

static void whole_games_are_legal_and_repeat(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(MODES); i++) {
        for (int level = LOWEST_LEVEL; level <= HIGHEST_LEVEL; level++) {
            const int64_t score = final_score(MODES[i], 1, level, 1);
            assert_true(score > 0);
            assert_int_equal(score, final_score(MODES[i], 1, level, 1));
        }
    }
}

static void the_default_level_far_outscores_the_first(void **state) {
    (void)state;
    assert_true(final_score(MODE_CLICK, 4, DEFAULT_LEVEL, 1) >
                4 * final_score(MODE_CLICK, 4, 1, 1));
    assert_true(final_score(MODE_SLIDE, 2, DEFAULT_LEVEL, 1) >
                4 * final_score(MODE_SLIDE, 2, 1, 1));
}

// Strength floors. Each lies four standard errors or more below the mean over many sets of seeds,
// so that a change which only reshuffles the games still passes.

static int64_t mean_score(Mode mode, int rings, int level, int games) {
    int64_t sum = 0;
    for (int game = 0; game < games; game++) {
        sum += final_score(mode, rings, level, (uint64_t)game);
    }
    return sum / games;
}

static void click_mode_keeps_its_strength(void **state) {
    (void)state;
    assert_in_range(mean_score(MODE_CLICK, 4, 4, 60), 64000, INT64_MAX); // the mean is 88,000
}

static void slide_mode_keeps_its_strength(void **state) {
    (void)state;
    assert_in_range(mean_score(MODE_SLIDE, 2, 3, 50), 150000, INT64_MAX); // the mean is 197,000
}

// Level 3, which does not look ahead, scores under 500 here.
static void looking_ahead_keeps_its_strength(void **state) {
    (void)state;
    assert_in_range(mean_score(MODE_SLIDE, 1, 4, 100), 1000, INT64_MAX); // the mean is 1,180
}

static void the_games_own_generator_has_no_part_in_a_move(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(MODES); i++) {
        Hex2048 *board = deal(MODES[i], 2, 3);
        for (int turn = 0; turn < 2 * HIGHEST_LEVEL; turn++) {
            const Effort effort = {.level = LOWEST_LEVEL + turn % HIGHEST_LEVEL, .random = {7}};
            play_on(board, DEFAULT_LEVEL, 4);
            const Move move = legal_choice(board, effort);
            for (int other = 0; other < 2; other++) {
                board->random = (Random){random_next(&board->random)};
                assert_true(move_equal(move, legal_choice(board, effort)));
            }
        }
        free(board);
    }
}

static void any_size_and_any_tiles_get_a_legal_move(void **state) {
    (void)state;
    const int sizes[] = {2, MAX_RINGS};
    const Tile tops[] = {3, 40, LARGEST_TILE};
    Random random = {1};
    for (size_t i = 0; i < COUNT_OF(MODES) * COUNT_OF(sizes) * COUNT_OF(tops); i++) {
        Hex2048 *board = deal(MODES[i % 2], sizes[i / 2 % 2], 1);
        for (int32_t cell = 0; cell < board->cell_count; cell++) {
            board->tiles[cell] = (Tile)(tops[i / 4] - random_below(&random, 3));
        }
        hex2048_recount(board);
        assert_false(hex2048_is_over(board));
        for (int level = LOWEST_LEVEL; level <= HIGHEST_LEVEL; level++) {
            play_on(board, level, 1);
        }
        free(board);
    }
}

// Only in cell 2 does the new 2048 touch the old one.
static void a_merge_lands_where_it_can_merge_again(void **state) {
    (void)state;
    Hex2048 *board =
        hex2048_after((Options){.values[HEX2048_RINGS] = 1}, "2,1024,1024,2048,8,16,4096", "");
    for (int level = 2; level <= HIGHEST_LEVEL; level++) {
        assert_true(move_equal(legal_choice(board, (Effort){.level = level}), click_move(1, 2)));
    }
    free(board);
}

// A lost board differs from any other only in the weight for its count of paired tiles.
static int64_t value_from_scratch(const Hex2048 *board) {
    Ratings ratings;
    click_evaluator(&CLICK_WEIGHTS).rate(&CLICK_WEIGHTS, board, &ratings);
    int paired = 0;
    for (int32_t cell = 0; cell < board->cell_count; cell++) {
        paired += hex2048_partner_count(board, cell) > 0;
    }
    return ratings.if_lost - CLICK_WEIGHTS.paired[0] +
           CLICK_WEIGHTS.paired[MIN(paired, MAX_PAIRED)];
}

static void a_merge_is_rated_as_the_mean_of_the_boards_it_leads_to(void **state) {
    (void)state;
    Hex2048 *board = deal(MODE_CLICK, 3, 5);
    for (int round = 0; round < 8; round++) {
        play_on(board, DEFAULT_LEVEL, 15);
        Ratings ratings;
        click_evaluator(&CLICK_WEIGHTS).rate(&CLICK_WEIGHTS, board, &ratings);
        assert_true(ratings.count > 0);
        for (size_t i = 0; i < ratings.count; i++) {
            Hex2048 *next = (Hex2048 *)state_clone(&board->state);
            Spawns spawns;
            click_evaluator(&CLICK_WEIGHTS).play(next, ratings.items[i].move, NULL, &spawns);
            int64_t values[MAX_SPAWNS] = {0};
            for (size_t spawn = 0; spawn < spawns.count; spawn++) {
                next->tiles[spawns.items[spawn].cell] = spawns.items[spawn].tile;
                values[spawn] = value_from_scratch(next);
            }
            assert_int_equal(ratings.items[i].value, spawns_average(&spawns, values));
            free(next);
        }
    }
    free(board);
}

static void the_spawns_have_the_odds_of_the_rules(void **state) {
    (void)state;
    Hex2048 *board = hex2048_after((Options){.values[HEX2048_RINGS] = 1}, "32,2,2,4,8,16,4", "");
    Spawns spawns;
    click_evaluator(&CLICK_WEIGHTS).play(board, click_move(1, 2), NULL, &spawns);
    assert_int_equal(spawns.count, 3);
    assert_int_equal(spawns_average(&spawns, (int64_t[MAX_SPAWNS]){1000, 0, 0}), 518);
    assert_int_equal(spawns_average(&spawns, (int64_t[MAX_SPAWNS]){0, 0, 1000}), 143);
    free(board);

    board = hex2048_after((Options){.values[HEX2048_MODE] = MODE_SLIDE, .values[HEX2048_RINGS] = 1},
                          "2,4,8,16,32,64,0", "");
    slide_evaluator(&SLIDE_WEIGHTS)
        .play(board, slide_move(SLIDE_NORTH_EAST), &(Random){1}, &spawns);
    assert_int_equal(spawns.count, 2);
    assert_int_equal(board->tiles[spawns.items[0].cell], NO_TILE);
    assert_int_equal(spawns_average(&spawns, (int64_t[MAX_SPAWNS]){1000, 0}), 900);
    free(board);
}

static void a_deadline_or_a_cancellation_ends_the_search(void **state) {
    (void)state;
    enum { A_DAY = 86400 };
    const Progress cancelled = {.is_cancelled = true};
    for (size_t i = 0; i < COUNT_OF(MODES); i++) {
        Hex2048 *board = deal(MODES[i], 4, 1);
        legal_choice(board, (Effort){.deadline = clock_seconds() + 0.02});
        legal_choice(board, (Effort){.deadline = clock_seconds() + A_DAY, .progress = &cancelled});
        free(board);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whole_games_are_legal_and_repeat),
        cmocka_unit_test(the_default_level_far_outscores_the_first),
        cmocka_unit_test(click_mode_keeps_its_strength),
        cmocka_unit_test(slide_mode_keeps_its_strength),
        cmocka_unit_test(looking_ahead_keeps_its_strength),
        cmocka_unit_test(the_games_own_generator_has_no_part_in_a_move),
        cmocka_unit_test(any_size_and_any_tiles_get_a_legal_move),
        cmocka_unit_test(a_merge_lands_where_it_can_merge_again),
        cmocka_unit_test(a_merge_is_rated_as_the_mean_of_the_boards_it_leads_to),
        cmocka_unit_test(the_spawns_have_the_odds_of_the_rules),
        cmocka_unit_test(a_deadline_or_a_cancellation_ends_the_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
