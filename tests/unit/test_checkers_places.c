// Tests Chinese checkers played on for places, and with partners.
#include <string.h>

#include "game/address.h"
#include "game/computer.h"
#include "game/files.h"
#include "puzzles/list.h"
#include "support/checkers_positions.h"
#include "support/messages.h"
#include "support/test.h"

static const Rules *const RULES = &CHECKERS_RULES;

#define MIDDLE_ROW "56 57 58 59 60 61 62 63 64 40"
#define NEXT_ROW "66 67 68 69 70 71 72 73 81 82"

// Each lacks one step: 102-111, 14-6 and 89-101.
#define NEARLY_BOTTOM "102 112 113 114 115 116 117 118 119 120"
#define NEARLY_TOP "14 0 1 2 3 4 5 7 8 9"
#define NEARLY_SOUTH_WEST "89 65 75 76 86 87 88 98 99 100"

typedef enum Variant { PLAIN = 0, PLACES = 1, PARTNERS = 2, PARTNERS_FOR_PLACES = 3 } Variant;

static Options options_for(int32_t players, Variant variant) {
    Options options = {.values[CHECKERS_PLAYERS] = players,
                       .values[CHECKERS_PLACES] = variant & PLACES ? CHECKERS_ON : CHECKERS_OFF,
                       .values[CHECKERS_PARTNERS] =
                           variant & PARTNERS ? CHECKERS_ON : CHECKERS_OFF};
    assert_true(options_resolve(RULES, &options, NULL));
    return options;
}

// `places` has a digit for each player.
static void assert_standing(const Checkers *game, int to_move, const char *places) {
    const Standing standing = RULES->board->standing(&game->state);
    assert_int_equal(standing.to_move, to_move);
    for (int i = 0; i < game->players; i++) {
        assert_int_equal(standing.places[i], places[i] - '0');
        assert_int_equal(standing.has_won[i], places[i] == '1');
    }
}

static void assert_described(const Checkers *game, const char *wanted) {
    json_t *json = json_object();
    RULES->describe(&game->state, json);
    char *text = json_dumps(json, JSON_COMPACT);
    assert_string_equal(text, wanted);
    free(text);
    json_decref(json);
}

static void a_finished_player_is_skipped_until_one_is_left(void **state) {
    (void)state;
    const CheckersText start =
        checkers_text_with(SEATING(NEARLY_BOTTOM, MIDDLE_ROW, "18 20 21 22 32 33 34 44 45 55"), 1);
    const Options options = options_for(3, PLACES);
    Checkers game = checkers_after(options, start.text, "102-111");
    assert_standing(&game, 2, "100");
    game = checkers_after(options, start.text, "102-111 40-41 18-17");
    assert_standing(&game, 2, "100");
    assert_described(&game, "{\"move_count\":3,\"finished\":[1],\"places\":[1,null,null]}");
    game = checkers_after(options, start.text, "102-111 40-41 18-19");
    assert_standing(&game, NOBODY, "132");
    assert_false(checkers_can_play_on(&game));

    game = checkers_after(options_for(3, PLAIN), start.text, "102-111");
    assert_standing(&game, NOBODY, "132");
    assert_described(&game, "{\"move_count\":1}");
    assert_true(checkers_can_play_on(&game));
}

static void players_with_equal_goals_are_ranked_by_steps_and_then_by_turn(void **state) {
    (void)state;
    static const char HOME_2[] = "74 84 85 95 96 97 107 108 109 110";
    const Options options = options_for(3, PLAIN);
    CheckersText start =
        checkers_text_with(SEATING(NEARLY_BOTTOM, HOME_2, "65 75 76 86 87 88 98 99 100 101"), 1);
    Checkers game = checkers_after(options, start.text, "102-111");
    assert_standing(&game, NOBODY, "123");
    start =
        checkers_text_with(SEATING(NEARLY_BOTTOM, HOME_2, "66 75 76 86 87 88 98 99 100 101"), 1);
    game = checkers_after(options, start.text, "102-111");
    assert_standing(&game, NOBODY, "132");
}

static void partners_win_together_once_both_are_across(void **state) {
    (void)state;
    const CheckersText start =
        checkers_text_with(SEATING(NEARLY_BOTTOM, NEARLY_SOUTH_WEST, NEARLY_TOP, MIDDLE_ROW), 1);
    const Options options = options_for(4, PARTNERS);
    Checkers game = checkers_after(options, start.text, "102-111 89-101");
    assert_standing(&game, 3, "0000");
    game = checkers_after(options, start.text, "102-111 89-101 14-15 40-41");
    assert_standing(&game, 3, "0000");
    game = checkers_after(options, start.text, "102-111 89-101 14-6");
    assert_standing(&game, NOBODY, "1212");
    assert_false(checkers_can_play_on(&game));

    const Checkers six = checkers_after(options_for(6, PARTNERS), "", "");
    for (int player = 1; player <= 6; player++) {
        assert_int_equal(checkers_home(&six, checkers_partner(&six, player)),
                         checkers_goal(&six, player));
    }
    Report report = {0};
    Options three = {.values[CHECKERS_PLAYERS] = 3, .values[CHECKERS_PARTNERS] = CHECKERS_ON};
    assert_false(options_resolve(RULES, &three, &report));
    assert_int_equal(report.status, STATUS_BAD_USAGE);
}

// Player 3 has stayed on hole 120, and player 1 has left a marble in the goal of player 2.
static void a_finish_frees_a_marble_that_would_be_shut_in(void **state) {
    (void)state;
    const CheckersText start =
        checkers_text_with(SEATING("102 112 113 114 115 116 117 118 119 98", NEXT_ROW,
                                   "120 0 1 2 3 4 5 6 7 8", MIDDLE_ROW),
                           1);
    const Checkers game = checkers_after(options_for(4, PLACES), start.text, "102-111");
    assert_int_equal(checkers_score(&game, 1), POINT_HOLES);
    assert_int_equal(game.owners[98], NOBODY);
    assert_int_equal(game.owners[102], 3);
    assert_standing(&game, 2, "1000");

    const Checkers ended = checkers_after(options_for(4, PLAIN), start.text, "102-111");
    assert_int_equal(ended.owners[120], 3);
    assert_int_equal(ended.owners[98], 1);
}

// The marble that is put out was the last in its home, and its owner's goal is full.
static void one_finish_can_bring_another(void **state) {
    (void)state;
    const CheckersText start =
        checkers_text_with(SEATING("102 112 113 114 115 116 117 118 119 80", NEXT_ROW,
                                   "120 0 1 2 3 4 5 6 7 8", "9 56 57 58 59 60 61 62 63 64"),
                           1);
    const Checkers game = checkers_after(options_for(4, PLACES), start.text, "102-111");
    assert_standing(&game, 2, "1020");
    assert_int_equal(checkers_score(&game, 3), POINT_HOLES);
}

static void assert_bad_list(Variant variant, const char *list, size_t column, const char *part) {
    const CheckersText start = checkers_text_with(SEATING(BOTTOM, MIDDLE_ROW, NEXT_ROW), 2);
    Buffer text = {0};
    buffer_printf(&text, "%s %s", start.text, list);
    const Options options = options_for(3, variant);
    Report report = {0};
    assert_null(RULES->start(&options, buffer_str(&text), &report));
    assert_int_equal(report.error.place.column, strlen(start.text) + 1 + column);
    assert_non_null(strstr(message_with_flags(&report.error), part));
    buffer_free(&text);
}

static void a_bad_list_of_finished_players_gives_its_place(void **state) {
    (void)state;
    assert_bad_list(PLAIN, "finished 1", 1, "use --places");
    assert_bad_list(PLACES, "finished", 9, "numbers from 1 to 3");
    assert_bad_list(PLACES, "finished 4", 10, "numbers from 1 to 3");
    assert_bad_list(PLACES, "finished 1 1", 12, "listed twice");
    assert_bad_list(PLACES, "finished 1 2", 12, "player 2 has not finished");
}

static void a_pasted_position_sets_the_options_that_it_needs(void **state) {
    (void)state;
    const CheckersText start = checkers_text_with(SEATING(BOTTOM, MIDDLE_ROW, NEXT_ROW), 1);
    const Checkers game = checkers_after(options_for(3, PLACES), start.text, "");
    const CheckersText written = checkers_text_of(&game.state);
    assert_true(str_ends(str(written.text), " 2 finished 1"));
    Options options = options_for(6, PARTNERS);
    const Options wanted = options_for(3, PLACES);
    assert_true(RULES->is_position(str(written.text), &options));
    assert_true(options_equal(&options, &wanted));
}

static void the_options_are_saved_and_linked_only_when_on(void **state) {
    (void)state;
    for (int variant = PLAIN; variant <= PARTNERS_FOR_PLACES; variant++) {
        const Options options = options_for(6, (Variant)variant);
        Document document = document_create(RULES, &options);
        Buffer saved = {0};
        Buffer link = {0};
        saved_game_write(&document, &saved);
        address_write_query(&document, &link);
        assert_int_equal(str_contains(buffer_str(&saved), "places"), (variant & PLACES) != 0);
        assert_int_equal(str_contains(buffer_str(&link), "partners"), (variant & PARTNERS) != 0);
        Document read = {0};
        assert_true(saved_game_read(&PUZZLES, buffer_str(&saved), &read, NULL));
        assert_true(options_equal(&read.options, &options));
        Query query;
        assert_true(query_read(buffer_str(&link), &query, NULL));
        assert_true(query_read_game(&PUZZLES, &query, &read, NULL));
        assert_true(options_equal(&read.options, &options));
        query_free(&query);
        document_free(&read);
        buffer_free(&link);
        buffer_free(&saved);
        document_free(&document);
    }
}

static void assert_laws_hold(const Checkers *game, Options options) {
    const CheckersText text = checkers_text_of(&game->state);
    const Checkers read = checkers_after(options, text.text, "");
    const CheckersText again = checkers_text_of(&read.state);
    assert_string_equal(again.text, text.text);
    assert_int_equal(read.winner, game->winner);
    for (int i = 0; game->winner == NOBODY && i < game->finished_count; i++) {
        assert_int_equal(checkers_score(game, game->finished[i]), POINT_HOLES);
        assert_int_not_equal(game->turn, game->finished[i]);
    }
}

static void play_to_the_end(Options options, Computer computer) {
    enum { MAX_ROUNDS = 250 };
    Checkers game = checkers_after(options, "", "");
    while (game.winner == NOBODY) {
        Move move;
        assert_true(game.move_count < (uint32_t)MAX_ROUNDS * game.players);
        assert_true(computer_choose(computer, RULES, &game.state, &move, NULL));
        checkers_apply(&game, move);
        assert_laws_hold(&game, options);
    }
    // Every team has a place of its own.
    int sum = 0;
    for (int player = 1; player <= game.players; player++) {
        sum += checkers_place(&game, player);
    }
    const int teams = game.has_partners ? game.players / 2 : game.players;
    assert_int_equal(sum, game.players * (teams + 1) / 2);
}

static void the_computer_finishes_every_kind_of_game(void **state) {
    (void)state;
    static const struct {
        int32_t players;
        Variant variant;
    } GAMES[] = {{3, PLACES},   {4, PLACES},   {6, PLACES},
                 {4, PARTNERS}, {6, PARTNERS}, {6, PARTNERS_FOR_PLACES}};
    for (size_t i = 0; i < 2 * COUNT_OF(GAMES); i++) {
        Options options = options_for(GAMES[i / 2].players, GAMES[i / 2].variant);
        options.values[CHECKERS_JUMPS] = i % 2 == 0 ? JUMPS_LONG : JUMPS_SHORT;
        play_to_the_end(options, (Computer){.level = i % 4 < 2 ? 1 : 2, .seed = i});
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_finished_player_is_skipped_until_one_is_left),
        cmocka_unit_test(players_with_equal_goals_are_ranked_by_steps_and_then_by_turn),
        cmocka_unit_test(partners_win_together_once_both_are_across),
        cmocka_unit_test(a_finish_frees_a_marble_that_would_be_shut_in),
        cmocka_unit_test(one_finish_can_bring_another),
        cmocka_unit_test(a_bad_list_of_finished_players_gives_its_place),
        cmocka_unit_test(a_pasted_position_sets_the_options_that_it_needs),
        cmocka_unit_test(the_options_are_saved_and_linked_only_when_on),
        cmocka_unit_test(the_computer_finishes_every_kind_of_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
