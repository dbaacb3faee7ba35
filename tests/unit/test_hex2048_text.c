// Tests Hex 2048's move text, positions, errors, terminal pictures and tile labels.
#include <string.h>

#include "puzzles/hex2048/rules/random_tile.h"
#include "support/hex2048.h"
#include "support/messages.h"
#include "support/test.h"

static void assert_position(const Hex2048 *board, const char *expected) {
    Buffer text = {0};
    HEX2048_RULES.write_position(&board->state, &text);
    assert_string_equal(text.data, expected);
    buffer_free(&text);
}

static void assert_ending(Options options, const char *moves, const char *position, int score) {
    Hex2048 *board = hex2048_after(options, "", moves);
    assert_position(board, position);
    assert_int_equal(board->score, score);
    assert_int_equal(HEX2048_RULES.board->standing(&board->state).to_move, NOBODY);
    free(board);
}

// If this fails, every saved game has changed its meaning.
static void recorded_games_end_as_they_always_have(void **state) {
    (void)state;
    assert_ending((Options){.seed = 7, .values[HEX2048_RINGS] = 2},
                  "3-2 10-2 2-3 6-18 2-9 12-4 11-10 12-13 10-9 7-1 2-1 11-10 2-8 16-5 14-5 10-2 "
                  "2-8 17-18 6-5 8-1 17-16 6-16 18-17 0-1 15-16 2-10 2-8 2-8 16-5 11-10 1-8 8-1 "
                  "16-6 8-9 10-9 2-8 8-2 8-7 17-16 17-18 3-2 6-17 3-11 5-16 10-11 5-14 1-2 5-6 "
                  "0-2 6-18 18-7 1-18 8-1 6-1 5-6 7-1 7-1 18-6",
                  "128,64,8,2,8,16,8,2,4,32,4,8,4,16,4,8,64,16,4", 1032);
    assert_ending(
        (Options){.seed = 7, .values[HEX2048_MODE] = MODE_SLIDE, .values[HEX2048_RINGS] = 1},
        "s n se sw se nw n nw n s se nw se n ne ne se n sw nw n se sw se sw se se ne sw "
        "ne se s nw nw ne s nw s",
        "64,8,2,8,2,8,2", 344);
    uint64_t digest = 0;
    for (uint32_t shares = 3; shares < 40; shares++) {
        for (uint32_t share = 0; share <= shares; share++) {
            digest = digest * 31 + click_tile_threshold(share, shares);
        }
    }
    assert_int_equal(digest, 0x7ADE140AF7976A95U);
}

static void check_round_trips(Options options, const Hex2048 *board) {
    Moves moves = {0};
    SourceMoves source_moves = {0};
    Buffer text = {0};
    HEX2048_RULES.board->legal(&board->state, &moves);
    for (size_t i = 0; i < moves.count; i++) {
        buffer_resize(&text, 0);
        HEX2048_RULES.write_move(&board->state, moves.items[i], &text);
        const MoveText move_text = {buffer_str(&text), &options, ALL_MOVES};
        assert_true(
            HEX2048_RULES.read(&HEX2048_RULES, &board->state, move_text, &source_moves, NULL));
        assert_true(move_equal(source_moves.items[i].move, moves.items[i]));
    }
    buffer_resize(&text, 0);
    HEX2048_RULES.write_position(&board->state, &text);
    Hex2048 *again = hex2048_after(options, text.data, "");
    assert_memory_equal(again->tiles, board->tiles, (size_t)board->cell_count * sizeof(Tile));
    free(again);
    buffer_free(&text);
    ARRAY_FREE(&source_moves);
    ARRAY_FREE(&moves);
}

static void moves_and_positions_read_back(void **state) {
    (void)state;
    for (int seed = 0; seed < 40; seed++) {
        const Options options = {.seed = (uint64_t)seed,
                                 .values[HEX2048_MODE] = seed % 2 ? MODE_SLIDE : MODE_CLICK};
        Buffer moves = hex2048_random_game(options, 5 * (size_t)seed + 1);
        Hex2048 *board = hex2048_after(options, "", moves.data);
        check_round_trips(options, board);
        free(board);
        buffer_free(&moves);
    }
}

static void values_of_any_size_are_exact(void **state) {
    (void)state;
    Hex2048 *board = hex2048_after((Options){.values[HEX2048_RINGS] = 1},
                                   "2^64, 2^100\n２,4 8,16,36893488147419103232", "");
    assert_position(board, "18446744073709551616,1267650600228229401496703205376,2,4,8,16,"
                           "36893488147419103232");
    free(board);
    DigitCache written = {0};
    DigitCache read = {0};
    for (int tile = NO_TILE; tile <= LARGEST_TILE + 1; tile++) {
        Tile found = 1;
        const bool is_found = tile_from_digits(&read, tile_digits(&written, (Tile)tile), &found);
        assert_true(tile <= LARGEST_TILE ? is_found && found == tile : !is_found);
    }
    digit_cache_free(&written);
    digit_cache_free(&read);
}

static void errors_give_a_place_and_a_rule(void **state) {
    (void)state;
    static const char FULL[] = "32,2,2,4,2,8,16";
    static const char LONE[] = "0,0,0,0,0,2,0";
    static const struct {
        Mode mode;
        const char *position;
        const char *moves;
        size_t column;
        const char *rule;
    } CASES[] = {
        {MODE_CLICK, FULL, " 1-4", 2, "only neighbours merge; choose one of 0 2 6"},
        {MODE_CLICK, FULL, "2-3", 1, "cell 2 holds 2 and cell 3 holds 4"},
        {MODE_CLICK, FULL, "2-2", 1, "cannot merge with itself"},
        {MODE_CLICK, FULL, "1-7", 3, "from 0 to 6"},
        {MODE_CLICK, FULL, "1-2 1-2-3", 5, "write two cells"},
        {MODE_CLICK, FULL, "ne", 1, "--mode slide"},
        {MODE_CLICK, "2^4096,2^4096,2,2,4,8,16", "0-1", 1, "limit of 2^4096"},
        {MODE_CLICK, "2,4,8,16,32,64,128", "0-1", 1, "the game is over"},
        {MODE_SLIDE, LONE, " n", 2, "changes nothing"},
        {MODE_SLIDE, LONE, "s east", 3, "not a direction"},
        {MODE_SLIDE, LONE, "1-2", 1, "--mode click"},
        {MODE_CLICK, "2,4,6,2,2,2,2", "", 5, "\"6\" is not a tile"},
        {MODE_CLICK, "2,1,2,2,2,2,2", "", 3, "\"1\" is not a tile"},
        {MODE_CLICK, "2,2^4097,2,2,2,2,2", "", 3, "limit of 2^4096"},
        {MODE_CLICK, "2,0,2,2,2,2,2", "", 3, "always full"},
        {MODE_CLICK, "2,2,2", "", 1, "needs 7 values, not 3"},
        {MODE_CLICK, "2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2", "", 1, "use --rings 2"},
        {MODE_SLIDE, "0,0,0,0,0,0,0", "", 1, "no tile to slide"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Report report = {0};
        Document document = hex2048_document(
            (Options){.values[HEX2048_MODE] = (int32_t)CASES[i].mode, .values[HEX2048_RINGS] = 1},
            CASES[i].position, CASES[i].moves);
        assert_null(document_state(&document, ALL_MOVES, &report));
        if (report.error.place.column != CASES[i].column ||
            !strstr(message_with_flags(&report.error), CASES[i].rule)) {
            fail_msg("case %zu, column %zu: %s", i, report.error.place.column,
                     message_with_flags(&report.error));
        }
        document_free(&document);
    }
}

static void a_pasted_position_sets_its_options(void **state) {
    (void)state;
    Options options = {.values[HEX2048_MODE] = MODE_CLICK, .values[HEX2048_RINGS] = 4};
    assert_false(HEX2048_RULES.is_position(str("1-2,2-3,3-4,4-5,5-6,6-1,1-2"), &options));
    assert_true(HEX2048_RULES.is_position(str("2,2,2,2,2,2,2\n"), &options));
    assert_true(options.values[HEX2048_RINGS] == 1 && options.values[HEX2048_MODE] == MODE_CLICK);
    assert_true(HEX2048_RULES.is_position(str("2,0,2,2,2,2,2"), &options));
    assert_int_equal(options.values[HEX2048_MODE], MODE_SLIDE);
}

static void assert_picture(Mode mode, const char *position, const char *expected) {
    Hex2048 *board = hex2048_after(
        (Options){.values[HEX2048_MODE] = (int32_t)mode, .values[HEX2048_RINGS] = 1}, position, "");
    Buffer picture = {0};
    HEX2048_RULES.write_diagram(&board->state, false, &picture);
    assert_string_equal(picture.data, expected);
    buffer_free(&picture);
    free(board);
}

static void the_terminal_picture_has_the_orientation_of_its_mode(void **state) {
    (void)state;
    assert_picture(MODE_CLICK, "128,2,4,8,16,32,64", "   32  64\n 16 128  2\n   8   4");
    assert_picture(MODE_SLIDE, "0,2,4,8,16,32,64",
                   "     32\n 16      64\n     .\n 8       2\n     4");
}

static void large_tiles_have_short_labels(void **state) {
    (void)state;
    static const struct {
        Tile tile;
        const char *text;
    } LABELS[] = {{16, "65536"}, {17, "128K"}, {20, "1M"}, {49, "512T"}, {50, "2^50"}};
    for (size_t i = 0; i < COUNT_OF(LABELS); i++) {
        const TileLabel label = tile_label(LABELS[i].tile);
        assert_string_equal(label.text, LABELS[i].text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(recorded_games_end_as_they_always_have),
        cmocka_unit_test(moves_and_positions_read_back),
        cmocka_unit_test(values_of_any_size_are_exact),
        cmocka_unit_test(errors_give_a_place_and_a_rule),
        cmocka_unit_test(a_pasted_position_sets_its_options),
        cmocka_unit_test(the_terminal_picture_has_the_orientation_of_its_mode),
        cmocka_unit_test(large_tiles_have_short_labels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
