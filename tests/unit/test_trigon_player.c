// The computer player of Trigon: its lists of moves, its strength and its threads.
#include <string.h>

#include "os/clock.h"
#include "puzzles/trigon/player/heuristic.h"
#include "puzzles/trigon/player/mcts.h"
#include "puzzles/trigon/player/player.h"
#include "puzzles/trigon/player/shortlist.h"
#include "support/test.h"

enum { SEARCHING_LEVEL = 4, MIDDLE_GAME = 40, THREADS = 4, AN_HOUR = 3600 };

static Trigon new_board(int players) {
    Trigon board = {.state.bytes = sizeof board};
    trigon_start(&board, trigon_tiers_for(players), players);
    return board;
}

static TrigonMove step_of(const Trigon *board, SearchMove move) {
    return (TrigonMove){TRIGON_PLAY, board->to_move, search_move_placement(board->tiers, move)};
}

static TrigonMove legal_choice(const Trigon *board, Effort effort) {
    const TrigonMove step = trigon_choose(board, &TRIGON_WEIGHTS, effort);
    assert_int_equal(step.kind, TRIGON_PLAY);
    assert_int_equal(step.color, board->to_move);
    assert_int_equal(trigon_fit(board, step.color, step.placement), FIT_LEGAL);
    return step;
}

static void play_level(Trigon *board, int level, Random *random) {
    trigon_apply(board,
                 legal_choice(board, (Effort){.level = level, .random = {random_next(random)}}));
}

static Trigon board_after(int players, int plies) {
    Trigon board = new_board(players);
    Random random = {1};
    for (int ply = 0; ply < plies; ply++) {
        play_level(&board, LOWEST_LEVEL, &random);
    }
    return board;
}

static int compare_moves(const void *first, const void *second) {
    return memcmp(first, second, sizeof(Move));
}

static void sort_moves(Moves *moves) {
    ARRAY_RESERVE(moves, 1);
    qsort(moves->items, moves->count, sizeof(Move), compare_moves);
}

// Returns one of the moves.
static SearchMove assert_same_moves(const Trigon *board, const SearchPosition *position,
                                    Random *random) {
    Moves legal = {0};
    Moves listed = {0};
    SearchMoves moves = {0};
    trigon_legal(board, ALL_PIECES, &legal);
    search_position_moves(position, &moves);
    for (size_t i = 0; i < moves.count; i++) {
        ARRAY_PUSH(&listed, trigon_encode(step_of(board, moves.items[i])));
    }
    sort_moves(&legal);
    sort_moves(&listed);
    assert_int_equal(listed.count, legal.count);
    assert_memory_equal(listed.items, legal.items, legal.count * sizeof(Move));
    const SearchMove move = moves.items[random_below(random, (uint32_t)moves.count)];
    ARRAY_FREE(&legal);
    ARRAY_FREE(&listed);
    ARRAY_FREE(&moves);
    return move;
}

static void assert_position_follows_rules(Trigon board, uint64_t seed) {
    Random random = {seed};
    SearchPosition position = search_position_of(&board, &TRIGON_WEIGHTS);
    while (board.to_move != NOBODY) {
        assert_int_equal(position.to_move + 1, board.to_move);
        if (seed % 2 == 1) {
            search_position_prune_anchors(&position);
        }
        const SearchMove move = assert_same_moves(&board, &position, &random);
        trigon_apply(&board, step_of(&board, move));
        search_position_play(&position, move);
    }
    assert_int_equal(position.to_move, GAME_OVER);
    for (int player = 0; player < board.players; player++) {
        assert_int_equal(search_position_score(&position, player),
                         trigon_player_score(&board, player + 1));
    }
}

static void the_incremental_lists_equal_the_rules_own(void **state) {
    (void)state;
    for (int players = FEWEST_TRIGON_PLAYERS; players <= MAX_COLORS; players++) {
        for (uint64_t seed = 0; seed < 6; seed++) {
            assert_position_follows_rules(new_board(players), seed);
        }
    }
}

static void a_position_that_was_set_up_is_played(void **state) {
    (void)state;
    Trigon board = board_after(MAX_COLORS, 6);
    const TrigonMove taken = board.last;
    trigon_apply(&board, (TrigonMove){TRIGON_REMOVE, taken.color, taken.placement});
    trigon_apply(&board,
                 (TrigonMove){TRIGON_ADD, 4, placement_covering(board.tiers, &(GridPos){8, 0}, 1)});
    trigon_apply(&board, (TrigonMove){.kind = TRIGON_GIVE_TURN, .color = 4});
    assert_position_follows_rules(board, 0);
    assert_int_equal(legal_choice(&board, (Effort){.level = SEARCHING_LEVEL}).color, 4);
}

// Blue holds only the two smallest pieces, and nobody else can move.
static void the_single_triangle_is_kept_for_last(void **state) {
    (void)state;
    Trigon board = board_after(MAX_COLORS, MAX_COLORS);
    const uint32_t every_piece = (UINT32_C(1) << PIECE_COUNT) - 1;
    for (int color = 1; color < MAX_COLORS; color++) {
        board.colors[color].placed = every_piece;
    }
    board.colors[0].placed = every_piece & ~UINT32_C(3);
    const TrigonMove step = legal_choice(&board, (Effort){.level = HIGHEST_LEVEL});
    assert_int_equal(placement_piece(step.placement)->size, 2);
}

static void a_higher_level_wins_a_legal_game_for_any_number_of_players(void **state) {
    (void)state;
    for (int players = FEWEST_TRIGON_PLAYERS; players <= MAX_COLORS; players++) {
        Trigon board = new_board(players);
        Random random = {2};
        while (board.to_move != NOBODY) {
            const bool is_last = trigon_player_of(&board, board.to_move) == players;
            play_level(&board, is_last ? SEARCHING_LEVEL : LOWEST_LEVEL + board.to_move % 2,
                       &random);
        }
        assert_true(trigon_standing(&board).has_won[players - 1]);
    }
}

// Strength floors. Each lies four standard errors or more below the mean over many sets of seeds,
// so that a change which only reshuffles the games still passes.

typedef TrigonMove (*ChooseMove)(const Trigon *board, Random *random);

static TrigonMove best_of_40(const Trigon *board, const TrigonWeights *weights, Random *random) {
    SearchPosition position = search_position_of(board, weights);
    return step_of(board, heuristic_choose(&position, 40, &(Random){random_next(random)}));
}

// The opponent takes the largest of 40 random moves, whatever the built-in weights are.
static TrigonMove choose_large_piece(const Trigon *board, Random *random) {
    return best_of_40(board, &(TrigonWeights){.triangle_placed = 1}, random);
}

static TrigonMove choose_by_heuristic(const Trigon *board, Random *random) {
    return best_of_40(board, &TRIGON_WEIGHTS, random);
}

static TrigonMove choose_top_of_shortlist(const Trigon *board, Random *random) {
    SearchPosition position = search_position_of(board, &TRIGON_WEIGHTS);
    Shortlist list;
    shortlist_make(&list, &position, 20, random);
    return step_of(board, list.items[0].move);
}

static TrigonMove choose_by_search(const Trigon *board, Random *random) {
    return legal_choice(board, (Effort){.level = SEARCHING_LEVEL, .random = {random_next(random)}});
}

// In points, over two-player games from each seat in turn.
static int mean_lead(ChooseMove choose, int games) {
    Random random = {1};
    int lead = 0;
    for (int game = 0; game < games; game++) {
        const int seat = 1 + game % 2;
        Trigon board = new_board(2);
        while (board.to_move != NOBODY) {
            const bool is_own = trigon_player_of(&board, board.to_move) == seat;
            trigon_apply(&board, (is_own ? choose : choose_large_piece)(&board, &random));
        }
        lead += trigon_player_score(&board, seat) - trigon_player_score(&board, 3 - seat);
    }
    return lead / games;
}

static void the_move_heuristic_keeps_its_strength(void **state) {
    (void)state;
    assert_in_range(mean_lead(choose_by_heuristic, 200), 19, INT32_MAX); // the mean is 27
}

static void the_territory_rating_keeps_its_strength(void **state) {
    (void)state;
    assert_in_range(mean_lead(choose_top_of_shortlist, 100), 135, INT32_MAX); // the mean is 148
}

static void the_tree_search_keeps_its_strength(void **state) {
    (void)state;
    assert_in_range(mean_lead(choose_by_search, 4), 105, INT32_MAX); // the mean is 151
}

static void a_seed_repeats_its_move(void **state) {
    (void)state;
    const Trigon board = board_after(3, MIDDLE_GAME);
    for (int level = LOWEST_LEVEL; level < HIGHEST_LEVEL; level++) {
        const Effort effort = {.level = level, .random = {7}};
        assert_true(placement_equal(legal_choice(&board, effort).placement,
                                    legal_choice(&board, effort).placement));
    }
}

static void threads_share_the_work_exactly(void **state) {
    (void)state;
    const Trigon board = board_after(2, MIDDLE_GAME);
    SearchPosition position = search_position_of(&board, &TRIGON_WEIGHTS);
    const MctsResult result = mcts_search(&position, (Effort){0}, 1000, THREADS);
    assert_int_equal(result.playouts, 1000);
    assert_int_equal(trigon_fit(&board, board.to_move, step_of(&board, result.moves[0]).placement),
                     FIT_LEGAL);
}

static void a_cancelled_or_late_search_makes_one_playout(void **state) {
    (void)state;
    const Trigon board = new_board(2);
    const Progress cancelled = {.is_cancelled = true};
    const Effort efforts[] = {{.level = HIGHEST_LEVEL, .progress = &cancelled},
                              {.level = HIGHEST_LEVEL, .deadline = clock_seconds()}};
    SearchPosition position = search_position_of(&board, &TRIGON_WEIGHTS);
    for (size_t i = 0; i < COUNT_OF(efforts); i++) {
        assert_int_equal(mcts_search(&position, efforts[i], 1000, THREADS).playouts, 1);
        legal_choice(&board, efforts[i]);
    }
}

typedef struct BackgroundSearch {
    Trigon board;
    Task task;
    TrigonMove step;
} BackgroundSearch;

static void search_for_an_hour(void *context) {
    BackgroundSearch *search = context;
    search->step = trigon_choose(&search->board, &TRIGON_WEIGHTS,
                                 (Effort){.level = HIGHEST_LEVEL,
                                          .deadline = clock_seconds() + AN_HOUR,
                                          .progress = &search->task.progress});
}

static void cancelling_ends_a_search_under_way(void **state) {
    (void)state;
    BackgroundSearch search = {.board = board_after(MAX_COLORS, MIDDLE_GAME)};
    assert_true(task_try_start(&search.task, search_for_an_hour, &search));
    legal_choice(&search.board, (Effort){.level = SEARCHING_LEVEL});
    task_cancel(&search.task);
    assert_int_equal(trigon_fit(&search.board, search.board.to_move, search.step.placement),
                     FIT_LEGAL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_incremental_lists_equal_the_rules_own),
        cmocka_unit_test(a_position_that_was_set_up_is_played),
        cmocka_unit_test(the_single_triangle_is_kept_for_last),
        cmocka_unit_test(a_higher_level_wins_a_legal_game_for_any_number_of_players),
        cmocka_unit_test(the_move_heuristic_keeps_its_strength),
        cmocka_unit_test(the_territory_rating_keeps_its_strength),
        cmocka_unit_test(the_tree_search_keeps_its_strength),
        cmocka_unit_test(a_seed_repeats_its_move),
        cmocka_unit_test(threads_share_the_work_exactly),
        cmocka_unit_test(a_cancelled_or_late_search_makes_one_playout),
        cmocka_unit_test(cancelling_ends_a_search_under_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
