#include "support/graphics/board_games.h"

#include "game/computer.h"
#include "support/test.h"

static Document blank_game(BoardGame game) {
    Options options = {.seed = game.seed};
    const Rules *rules = rules_find(&PUZZLES, str(game.puzzle), &options, NULL);
    for (Str rest = str(game.options); rest.length > 0;) {
        Str value = str_cut(&rest, " ");
        const Str name = str_cut(&value, "=");
        assert_true(rules_set_option(rules, name, value, &options, NULL));
    }
    assert_true(options_resolve(rules, &options, NULL));
    Document document = document_create(rules, &options);
    document.info.has_levels = true;
    return document;
}

Document board_game_create(BoardGame game, Moves *rest) {
    Document document = blank_game(game);
    const Rules *rules = document.rules;
    const Computer computer = {LOWEST_LEVEL, .seed = game.seed};
    State *state = document_start(&document, NULL);
    Moves moves = {0};
    for (Move move; (game.move_count == 0 || moves.count < game.move_count) &&
                    computer_choose(computer, rules, state, &move, NULL);) {
        ARRAY_PUSH(&moves, move);
        rules->apply(state, move);
    }
    free(state);
    state = document_start(&document, NULL);
    for (size_t i = 0; i < moves.count; i++) {
        if (i + game.left_out < moves.count) {
            buffer_add(&document.moves, str(i > 0 ? " " : ""));
            rules->write_move(state, moves.items[i], &document.moves);
            rules->apply(state, moves.items[i]);
        } else if (rest) {
            ARRAY_PUSH(rest, moves.items[i]);
        }
    }
    free(state);
    ARRAY_FREE(&moves);
    return document;
}

void board_game_launch(App *app, Document *document, int width, int height, bool autosaves) {
    hidden_app_launch(app,
                      &(WindowOptions){&PUZZLES, PANELS, document, .pace = DEFAULT_PACE,
                                       .autosaves = autosaves, .width = width, .height = height});
    document_free(document);
    hidden_app_send_key(app, KEY_END, 0);
    hidden_app_layout(app);
}

void board_game_settle(App *app) {
    Tab *tab = app->tabs.shown;
    do {
        playback_jump(&tab->game.playback, tab->game.playback.goal);
        app_poll_jobs(app);
        clock_sleep(0.001);
    } while (app->host.search.job.is_running || app->is_panel_busy ||
             playback_is_moving(&tab->game.playback));
    hidden_app_layout(app);
    hidden_app_layout(app);
}

const char BLUE_WINS_IN_ONE[] = "........................................................222222"
                                "2222....................................1.........111111111 1";

void board_game_play(App *app, const char *text) {
    Tab *tab = app->tabs.shown;
    SourceMoves moves = {0};
    assert_true(tab->rules->read(tab->rules, game_state(&tab->game),
                                 (MoveText){str(text), tab_options(tab), ALL_MOVES}, &moves, NULL));
    assert_true(tab_play(tab, moves.items[0].move));
    ARRAY_FREE(&moves);
    playback_jump(&tab->game.playback, tab->game.playback.goal);
    hidden_app_layout(app);
}

void board_game_play_out(App *app) {
    Tab *tab = app->tabs.shown;
    Moves legal = {0};
    do {
        legal.count = 0;
        tab->rules->board->legal(game_state(&tab->game), &legal);
    } while (legal.count > 0 && game_play(&tab->game, legal.items[0], NULL));
    ARRAY_FREE(&legal);
    playback_jump(&tab->game.playback, tab->game.playback.goal);
    hidden_app_layout(app);
}

void board_game_play_any(Tab *tab) {
    Moves legal = {0};
    tab->rules->board->legal(game_state(&tab->game), &legal);
    assert_true(legal.count > 0 && tab_play(tab, legal.items[0]));
    ARRAY_FREE(&legal);
}
