// The list of finished games, the counts and the high scores, and the file that holds them.
#include "os/input.h"
#include "support/test.h"
#include "window/board/results/results_file.h"

// Each number is another game.
static bool add(Results *results, GameId id, const char *variant, int64_t score, size_t bytes) {
    GameId ids[] = {0, id};
    NewResult added = {.game = {id, .move_count = 1, .bytes = bytes, .score = score},
                       .ids = {ids, COUNT_OF(ids), COUNT_OF(ids)},
                       .counts_score = true,
                       .opponent_level = 2,
                       .outcome = OUTCOME_LOST};
    buffer_add(&added.game.variant, str(variant));
    const bool is_added = results_add(results, &added);
    finished_game_free(&added.game);
    return is_added;
}

static void counts_and_high_scores_outlive_the_games_that_go(void **state) {
    enum { COUNT = MAX_FINISHED_GAMES + 20 };
    (void)state;
    Results results = {0};
    assert_true(add(&results, 1000, "other", 1, 100));
    for (int i = 1; i <= COUNT; i++) {
        assert_true(add(&results, (GameId)i, "usual", i == 2 ? 900 : i % 50, 100));
    }
    assert_false(add(&results, COUNT, "usual", 5000, 100));
    assert_int_equal(results.games.count, MAX_FINISHED_GAMES);
    assert_int_equal(results.games.items[0].id, COUNT);
    assert_null(results_find_id(&results, 2));
    assert_int_equal(results_find_level(&results, str("usual"), 2)->counts[OUTCOME_LOST], COUNT);
    static const int64_t HIGHEST[MAX_HIGH_SCORES] = {900, 49, 49, 48, 48};
    for (size_t rank = 0; rank < MAX_HIGH_SCORES; rank++) {
        assert_int_equal(results_high_score(&results, str("usual"), rank)->score, HIGHEST[rank]);
    }
    assert_null(results_high_score(&results, str("usual"), MAX_HIGH_SCORES));
    assert_int_equal(results_high_score(&results, str("other"), 0)->score, 1);
    results_free(&results);
}

static void long_games_make_room_sooner_and_the_latest_always_stays(void **state) {
    (void)state;
    Results results = {0};
    for (GameId id = 1; id <= 5; id++) {
        add(&results, id, "", 1, MAX_FINISHED_BYTES / 3);
    }
    assert_int_equal(results.games.count, 3);
    add(&results, 6, "", 1, MAX_FINISHED_BYTES + 1);
    assert_true(results.games.count == 1 && results.games.items[0].id == 6);
    results_free(&results);
}

static void in_a_game_for_one_a_better_end_replaces_the_first(void **state) {
    (void)state;
    Results results = {0};
    GameId ids[] = {0, 11, 12};
    NewResult end = {.game = {11, .move_count = 1, .score = 50},
                     .ids = {ids, 2, 2},
                     .is_alone = true,
                     .counts_score = true};
    assert_true(results_add(&results, &end));
    end.ids.count = 3;
    end.game = (FinishedGame){12, .move_count = 2, .score = 40};
    assert_false(results_add(&results, &end));
    end.game.score = 60;
    end.own_move_count = 2;
    assert_true(results_add(&results, &end));
    assert_true(results.games.count == 1 && results.games.items[0].id == 12);
    assert_true(results.high_scores.count == 1 && results.high_scores.items[0].score == 60);
    end = (NewResult){
        .game = {13, .move_count = 1, .score = 60}, .counts_score = true, .own_move_count = 1};
    assert_true(results_add(&results, &end));
    assert_int_equal(results_high_score(&results, str(""), 0)->id, 13); // it has fewer moves
    results_free(&results);
}

static Buffer sample_text(void) {
    Buffer text = {0};
    assert_true(input_read(TEST_DATA "/results-v1/checkers.json", &text, NULL));
    return text;
}

static void the_first_versions_file_is_read_whole(void **state) {
    (void)state;
    Buffer text = sample_text();
    Results results = {0};
    assert_int_equal(results_parse(buffer_str(&text), &results, NULL), RESULTS_VALID);
    assert_true(results.games.items[0].id == UINT64_MAX);
    assert_string_equal(results.games.items[0].players.data, "Zoë against level 3");
    assert_int_equal(results.levels.items[0].counts[OUTCOME_WON], 4);
    Buffer written = {0};
    results_write(&results, &written);
    assert_string_equal(written.data, text.data);
    buffer_free(&written);
    results_free(&results);
    buffer_free(&text);
}

static void a_wrong_value_is_told_with_its_place(void **state) {
    (void)state;
    static const struct {
        const char *right, *wrong, *message;
    } FAULTS[] = {{"\"winner\": 1", "\"winner\": 7", "item 1 of \"games\""},
                  {"\"level\": 3", "\"level\": 0", "item 1 of \"levels\""},
                  {"\"won\": 4", "\"won\": -4", "item 1 of \"levels\""},
                  {"\"18446744073709551615\"", "\"../x\"", "item 1 of \"games\""},
                  {"\"high_scores\"", "\"scores\"", "\"high_scores\" is not a list"},
                  {"\"version\": 1,", "\"version\": 1", "line 4"},
                  {"cubehex results", "cubehex", "\"format\""}};
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++) {
        Buffer text = sample_text();
        const size_t start = str_find(buffer_str(&text), FAULTS[i].right);
        buffer_replace(&text, span_of(start, start + str(FAULTS[i].right).length),
                       str(FAULTS[i].wrong));
        Results results = {0};
        Report report = {0};
        assert_int_equal(results_parse(buffer_str(&text), &results, &report), RESULTS_DAMAGED);
        assert_contains(report.error.text, FAULTS[i].message);
        assert_int_equal(results.games.count, 0);
        buffer_free(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_and_high_scores_outlive_the_games_that_go),
        cmocka_unit_test(long_games_make_room_sooner_and_the_latest_always_stays),
        cmocka_unit_test(in_a_game_for_one_a_better_end_replaces_the_first),
        cmocka_unit_test(the_first_versions_file_is_read_whole),
        cmocka_unit_test(a_wrong_value_is_told_with_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
