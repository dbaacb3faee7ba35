// Previews, commits, played moves and undo, on a cube.
#include "game/files.h"
#include "game/game.h"
#include "puzzles/cube/rules/rules.h"
#include "support/cubes.h"
#include "support/test.h"

static Game game_after(const char *moves) {
    Game game = {.puzzles = &PUZZLES};
    Document document = document_create(&CUBE_RULES, &(Options){.values[CUBE_SIZE] = 3});
    assert_true(document_read_text(&PUZZLES, &document, str(moves), NULL));
    assert_true(game_open(&game, &document, NULL));
    document_free(&document);
    return game;
}

static void play(Game *game, const char *move) {
    Game other = game_after(move);
    assert_true(game_play(game, other.timeline.moves.items[0].move, NULL));
    game_free(&other);
}

static void assert_game(Game *game, const char *committed, const char *shown) {
    assert_string_equal(buffer_str(&game_document(game)->moves).data, committed);
    Cube *wanted = cube_after(3, shown);
    assert_true(cube_equal((const Cube *)game_state(game), wanted));
    free(wanted);
}

static void a_preview_commits_nothing(void **state) {
    (void)state;
    Game game = game_after("R U");
    playback_jump(&game.playback, 1);
    assert_true(game_preview(&game, str("F D L"), NULL));
    assert_game(&game, "R U", "F D L");
    game_revert(&game);
    assert_game(&game, "R U", "R");
    assert_false(game_undo(&game));
    game_free(&game);
}

static void bad_text_changes_nothing(void **state) {
    (void)state;
    Game game = game_after("R U");
    assert_false(game_preview(&game, str("F Q"), NULL));
    assert_false(game_commit(&game, str("F Q"), true, NULL));
    assert_game(&game, "R U", "R U");
    assert_false(game_undo(&game));
    game_free(&game);
}

static void a_commit_plays_everything_or_only_what_is_new(void **state) {
    (void)state;
    Game game = game_after("R U F");
    assert_true(game_commit(&game, str("R U D L"), false, NULL));
    assert_true(game.playback.time == 2 && game.playback.is_playing);
    assert_true(game_commit(&game, str("R U D B"), true, NULL));
    assert_true(game.playback.time == 0 && game.playback.is_playing);
    assert_game(&game, "R U D B", "R U D B");
    game_free(&game);
}

static void undo_takes_one_edit_or_one_move(void **state) {
    (void)state;
    Game game = game_after("R");
    assert_true(game_preview(&game, str("F"), NULL));
    assert_true(game_commit(&game, str("F D"), true, NULL));
    play(&game, "U");
    assert_true(game_undo(&game));
    assert_game(&game, "F D", "F D");
    assert_true(game_undo(&game));
    assert_game(&game, "R", "R");
    assert_false(game_undo(&game));
    assert_true(game_redo(&game));
    play(&game, "L");
    assert_false(game_redo(&game));
    assert_game(&game, "F D L", "F D L");
    game_free(&game);
}

static void a_move_in_the_middle_drops_the_later_ones(void **state) {
    (void)state;
    Game game = game_after("R U F D");
    playback_jump(&game.playback, 2);
    play(&game, "L");
    assert_game(&game, "R U L", "R U L");
    assert_true(game_undo(&game));
    assert_game(&game, "R U F D", "R U");
    game_free(&game);
}

static void a_move_on_a_case_writes_its_start_into_the_setup(void **state) {
    (void)state;
    Random random = {5};
    for (int i = 0; i < 60; i++) {
        Document document =
            document_create(&CUBE_RULES, &(Options){.values[CUBE_SIZE] = 3 + i % 2});
        buffer_add(&document.setup, str(i % 3 == 0 ? "" : "RU,F, // commas are primes"));
        for (int count = 0; count < 4; count++) {
            buffer_printf(&document.moves, "%c ", "xyzRUMr"[random_below(&random, 7)]);
        }
        document.is_case = true;
        Game game = {.puzzles = &PUZZLES};
        assert_true(game_open(&game, &document, NULL));
        play(&game, "D");
        Cube *start = (Cube *)document_start(&document, NULL);
        const Cube *kept = (const Cube *)timeline_state(&game.timeline, 0);
        // An even cube's core follows only written rotations, so no setup can put it anywhere else.
        const Slot core = geometry_core(start->geometry);
        start->slots[core] = i % 2 == 0 ? start->slots[core] : kept->slots[core];
        assert_true(cube_equal(kept, start));
        assert_int_equal(game.committed.position.length, 0);
        free(start);
        game_free(&game);
        document_free(&document);
    }
}

static void undo_forgets_the_oldest_games_whichever_part_is_long(void **state) {
    (void)state;
    enum { PART_BYTES = 15 << 20, KEPT_STEPS = 5 }; // the fifth passes the budget of 64 MiB
    Document document = document_create(&CUBE_RULES, &(Options){.values[CUBE_SIZE] = 3});
    Buffer *parts[] = {&document.setup, &document.extras[CUBE_MASK],
                       &document.extras[CUBE_PLAN_VIEW]};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        buffer_printf(parts[i], "//%*s", PART_BYTES / (int)COUNT_OF(parts), "");
    }
    Game game = {.puzzles = &PUZZLES};
    for (int step = 0; step <= KEPT_STEPS + 2; step++) {
        buffer_add(&document.moves, str("R"));
        assert_true(game_open(&game, &document, NULL));
    }
    while (game_undo(&game)) {
    }
    assert_string_equal(game.committed.moves.data, "RRR");
    game_free(&game);
    document_free(&document);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_on_a_case_writes_its_start_into_the_setup),
        cmocka_unit_test(a_preview_commits_nothing),
        cmocka_unit_test(bad_text_changes_nothing),
        cmocka_unit_test(a_commit_plays_everything_or_only_what_is_new),
        cmocka_unit_test(undo_takes_one_edit_or_one_move),
        cmocka_unit_test(a_move_in_the_middle_drops_the_later_ones),
        cmocka_unit_test(undo_forgets_the_oldest_games_whichever_part_is_long),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
