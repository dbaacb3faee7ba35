// Tests browsing and editing a board game's tree.
#include "game/address.h"
#include "game/files.h"
#include "game/packing.h"
#include "support/board_games.h"
#include "support/test.h"
#include "support/trees.h"

#define FORKS "4-17 (5-18 116-103 (115-102)) (3-14) 116-103"

static void assert_game_and_free(Game *game, const char *moves, const char *line) {
    assert_game_text(game, moves);
    assert_line(game, line);
    assert_null(broken_game_law(game));
    game_free(game);
}

static void an_earlier_move_adds_a_variation(void **state) {
    (void)state;
    Game game = board_game("checkers", "1. 4-17 116-103 // why\n2. 5-18");
    game_go_to(&game, 1);
    play_text(&game, "115-102 3-14");
    assert_line(&game, "4-17 115-102 3-14 |");
    assert_true(game_undo(&game));
    assert_line(&game, "4-17 115-102 |");
    assert_true(game_undo(&game));
    assert_line(&game, "4-17 | 116-103 5-18");
    assert_true(game_redo(&game) && game_redo(&game));
    assert_game_and_free(&game, "1. 4-17 116-103 // why\n(115-102 3-14)\n2. 5-18",
                         "4-17 115-102 3-14 |");
}

static void a_move_that_is_there_is_followed(void **state) {
    (void)state;
    Game game = board_game("checkers", FORKS);
    game_go_to(&game, node_written(&game, "115-102"));
    game_go_to(&game, ROOT_NODE);
    play_text(&game, "5-18");
    assert_line(&game, "5-18 | 115-102");
    assert_true(game_undo(&game));
    play_text(&game, "3-14");
    assert_game_and_free(&game, FORKS, "3-14 |");
}

static void a_line_goes_on_past_its_own_variations(void **state) {
    (void)state;
    Game game = board_game("checkers", "4-17 (5-18 (3-14)) // last");
    play_text(&game, "116-103");
    game_go_to(&game, node_written(&game, "5-18"));
    play_text(&game, "115-102");
    assert_game_and_free(&game, "4-17 (5-18 (3-14) 115-102) // last\n116-103", "5-18 115-102 |");
}

static void an_illegal_move_changes_nothing(void **state) {
    (void)state;
    Game game = board_game("checkers", "4-17");
    Report report = {0};
    assert_false(game_play(&game, game.timeline.moves.items[0].move, &report));
    assert_int_equal(report.status, STATUS_BAD_INPUT);
    assert_int_equal(game.undo_stack.count, 0);
    assert_game_and_free(&game, "4-17", "4-17 |");
}

static void promoting_keeps_the_layout_and_the_cursor(void **state) {
    (void)state;
    Game game =
        board_game("checkers", "# game\n1. 4-17! /* a */\n  (5 - 18 116-103 (115-102?)), 116-103");
    game_go_to(&game, node_written(&game, "4-17"));
    game_promote(&game, node_written(&game, "115-102"));
    const size_t steps = game.undo_stack.count;
    game_promote(&game, node_written(&game, "115-102"));
    assert_int_equal(game.undo_stack.count, steps);
    assert_game_and_free(&game, "# game\n  5 - 18\n(1. 4-17! /* a */, 116-103) 115-102? (116-103)",
                         "4-17 | 116-103");
}

static void assert_deleting(const char *cursor, const char *deleted, const char *moves,
                            const char *line) {
    Game game = board_game("checkers", FORKS);
    game_go_to(&game, node_written(&game, cursor));
    game_delete(&game, deleted ? node_written(&game, deleted) : ROOT_NODE);
    assert_true(game_undo(&game));
    assert_game_text(&game, FORKS);
    assert_int_equal(game_node(&game), node_written(&game, cursor));
    assert_true(game_redo(&game));
    assert_game_and_free(&game, moves, line);
}

static void a_deleted_move_gives_way_to_its_variation(void **state) {
    (void)state;
    assert_deleting("3-14", "5-18", "4-17 (3-14) 116-103", "3-14 |");
    assert_deleting("115-102", "115-102", "4-17 (5-18 116-103) (3-14) 116-103", "5-18 | 116-103");
    assert_deleting("4-17", "4-17", "5-18 (3-14) 116-103 (115-102)", "| 5-18 116-103");
    assert_deleting("3-14", NULL, "", "|");
}

static void marks_and_comments_change_only_their_own_place(void **state) {
    (void)state;
    Game game = board_game("checkers", "1) 4-17 ?!/* old */116-103  ( 115-102 ) ;");
    game_set_mark(&game, 1, MARK_GOOD);
    game_set_mark(&game, 1, MARK_GOOD);
    assert_true(game_set_comment(&game, 1, str(" \n"), NULL));
    assert_true(game_set_comment(&game, 3, str("one\r\n\ntwo"), NULL));
    assert_true(game_set_comment(&game, 3, str("one\n\ntwo\n"), NULL));
    assert_true(game_set_comment(&game, ROOT_NODE, str("game"), NULL));
    assert_int_equal(game.undo_stack.count, 4);
    assert_game_and_free(&game, "// game\n1) 4-17! 116-103  ( 115-102 // one\n//\n// two\n) ;",
                         "4-17 116-103 |");
}

static void moves_stay_apart_without_their_marks(void **state) {
    (void)state;
    Game game = board_game("checkers", "4-17!116-103?/* a */(115-102!)");
    for (NodeId node = 1; node <= 3; node++) {
        game_set_mark(&game, node, MARK_NONE);
    }
    assert_game_and_free(&game, "4-17 116-103 /* a */(115-102)", "4-17 116-103 |");
}

static void a_comment_in_several_places_is_replaced_whole(void **state) {
    (void)state;
    Game game = board_game("checkers", "4-17 /* a */ (5-18) /* b */ 116-103");
    assert_true(game_set_comment(&game, 1, str("new"), NULL));
    assert_game_and_free(&game, "4-17 // new\n(5-18) 116-103", "4-17 116-103 |");
}

static void typing_shows_the_line_that_changed(void **state) {
    (void)state;
    static const char *const STEPS[][2] = {
        {"4-17 (5-18) 116-103", "5-18 |"},
        {"4-17 (3-14) (5-18) 116-103", "3-14 |"},
        {"// note\n4-17 (3-14) (5-18) 116-103", "3-14 |"},
        {"// note\n4-17 (3-14) (5-18) 116-103 3-16", "4-17 116-103 3-16 |"},
        {"// note\n4-17 (3-14) (5-18 115-102) 116-103 3-16", "5-18 115-102 |"},
        {"// note\n4-17 116-103 3-16", "4-17 116-103 3-16 |"},
    };
    Game game = board_game("checkers", "4-17 116-103");
    for (size_t i = 0; i < COUNT_OF(STEPS); i++) {
        assert_true(game_preview(&game, str(STEPS[i][0]), NULL));
        assert_line(&game, STEPS[i][1]);
        assert_true(game_commit(&game, str(STEPS[i][0]), false, NULL));
        playback_jump(&game.playback, (double)game.timeline.moves.count);
        assert_line(&game, STEPS[i][1]);
    }
    game_free(&game);
}

static void assert_reopens(Game *game, Buffer text, bool has_info) {
    Document document = board_document("checkers", "");
    assert_true(document_read_text(&PUZZLES, &document, buffer_str(&text), NULL));
    assert_int_equal(game_info_equal(&document.info, &game->committed.info), has_info);
    Game reopened = {.puzzles = &PUZZLES};
    assert_true(game_open(&reopened, &document, NULL));
    assert_game_and_free(&reopened, FORKS, "5-18 | 115-102");
    document_free(&document);
    buffer_free(&text);
}

static void the_line_and_the_players_are_kept(void **state) {
    (void)state;
    Game game = board_game("checkers", FORKS);
    GameInfo info = {.has_levels = true, .seats[1].level = 4};
    buffer_add(&info.seats[0].name, str("Zoë \"Z\""));
    buffer_add(&info.date, str("2026-12-31"));
    game_set_info(&game, &info);
    game_set_info(&game, &game.committed.info);
    game_go_to(&game, node_written(&game, "115-102"));
    game_go_to(&game, node_written(&game, "5-18"));

    Buffer texts[3] = {{0}};
    saved_game_write(game_document(&game), &texts[0]);
    assert_reopens(&game, texts[0], true);
    address_write(str("https://example.org/"), game_document(&game), &texts[1]);
    assert_reopens(&game, texts[1], false);
    document_pack(&texts[2], game_document(&game));
    Str packed = buffer_str(&texts[2]);
    Document unpacked = document_unpack(&packed);
    assert_true(game_info_equal(&unpacked.info, &info));
    document_free(&unpacked);
    buffer_free(&texts[2]);

    assert_true(game_undo(&game));
    assert_true(game_info_equal(&game.committed.info, &(GameInfo){0}));
    assert_false(game_undo(&game));
    game_info_free(&info);
    game_free(&game);
}

static void any_edits_leave_the_tree_that_the_text_has(void **state) {
    (void)state;
    static const char *const STARTS[][2] = {
        {"checkers", "# a\n1) 4-17(/*b*/5-18(3-14)/*c*/116-103)/*d*/116-103,/*e*/\r\n2. 5-18 // f"},
        {"trigon", "A3=j7 r15!;r4 (PL=4 z7 #x\n)"},
        {"hex2048", ""},
    };
    for (uint64_t seed = 0; seed < 60; seed++) {
        const char *const *start = STARTS[seed % COUNT_OF(STARTS)];
        Game game = board_game(start[0], start[1]);
        Random random = {seed};
        for (int step = 0; step < 60; step++) {
            edit_at_random(&game, &random);
            const char *broken = broken_game_law(&game);
            if (broken) {
                fail_msg("%s: %s", broken, buffer_str(&game.committed.moves).data);
            }
        }
        assert_null(broken_text_law(&game.committed));
        while (game_undo(&game)) {
        }
        assert_game_text(&game, start[1]);
        game_free(&game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_earlier_move_adds_a_variation),
        cmocka_unit_test(a_move_that_is_there_is_followed),
        cmocka_unit_test(a_line_goes_on_past_its_own_variations),
        cmocka_unit_test(an_illegal_move_changes_nothing),
        cmocka_unit_test(promoting_keeps_the_layout_and_the_cursor),
        cmocka_unit_test(a_deleted_move_gives_way_to_its_variation),
        cmocka_unit_test(marks_and_comments_change_only_their_own_place),
        cmocka_unit_test(moves_stay_apart_without_their_marks),
        cmocka_unit_test(a_comment_in_several_places_is_replaced_whole),
        cmocka_unit_test(typing_shows_the_line_that_changed),
        cmocka_unit_test(the_line_and_the_players_are_kept),
        cmocka_unit_test(any_edits_leave_the_tree_that_the_text_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
