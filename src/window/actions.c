// What each command of window/commands.h does.
#include "window/app.h"

#include "game/address.h"
#include "game/tree/whole_moves.h"
#include "notation/links/link.h"
#include "window/board/computer_turns.h"
#include "window/board/moves/game_info_dialog.h"
#include "window/board/review/hints.h"
#include "window/board/review/review_actions.h"
#include "window/twisty/modes.h"

static void edit(Tab *tab) {
    BoundField *field = bottom_field(tab, NULL);
    const bool is_moves = field == &tab->moves;
    const Str offered = is_moves ? autosave_offered_text(tab) : str("");
    if (bound_field_focus(tab, field, !tab_is_board(tab) || !is_moves) && offered.length > 0) {
        bound_field_replace_text(tab, offered);
        tab->autosave.offers_unentered = false;
    }
}

static void play(Game *game) {
    if (game->playback.goal == (double)game->timeline.moves.count) {
        playback_jump(&game->playback, 0);
    }
    playback_play(&game->playback, &game->timeline);
}

static void play_or_pause(Tab *tab) {
    if (tab->game.playback.is_playing) {
        playback_jump(&tab->game.playback, tab_shown_time(tab));
    } else if (!computer_switch_pause(tab)) {
        play(&tab->game);
    }
}

static void switch_looping(Tab *tab) {
    Pace *pace = &tab->host->pace;
    pace->loops = !pace->loops;
    if (pace->loops && !tab->game.playback.is_playing) {
        play(&tab->game);
    }
}

static void undo(Tab *tab) {
    bound_field_cancel(tab);
    const bool changes_game = tab_is_board(tab) && game_undo_changes_game(&tab->game);
    // Until its first move, a game without undo still leads back to the game before it.
    if (board_forbids_undo(tab) && tab->game.timeline.moves.count > 0) {
        host_say(tab->host, TONE_PLAIN, "This game is played without undo.");
    } else if (!undo_to_person(tab, false)) {
        host_say(tab->host, TONE_PLAIN, "There is nothing to undo.");
    } else if (changes_game) {
        host_say(tab->host, TONE_NOTICE, "This is the previous game. %s returns to the newer one.",
                 ui_words(&tab->host->ui, CTRL_NAME "+Shift+Z", "Redo, in the menu,"));
    }
    // This is an earlier game, which Ctrl+S must not save over the file of the later one.
    if (tab->game.undo_stack.count < tab->opened_depth) {
        tab_forget_file(tab);
        tab->has_later_game = true;
    }
}

static void redo(Tab *tab) {
    bound_field_cancel(tab);
    if (tab_is_board(tab) && game_redo_changes_game(&tab->game)) {
        host_clear_status(tab->host); // it may say that this is the previous game
    }
    if (!undo_to_person(tab, true)) {
        host_say(tab->host, TONE_PLAIN, "There is nothing to redo.");
    } else if (tab->has_later_game) {
        tab_forget_file(tab);
    }
}

static void copy_moves(Tab *tab) {
    const Str typed = text_field_text(&tab->moves.text);
    Buffer moves = {0};
    Report report = {0};
    if (tab_is_board(tab)) {
        whole_moves_write(&tab->game.timeline.document, typed, &moves, &report);
    } else {
        buffer_add(&moves, typed);
    }
    if (moves.length == 0) {
        host_say(tab->host, TONE_PLAIN, "There are no moves to copy yet.");
    } else {
        window_copy(tab->host->window, moves.data);
        Buffer notice = {0};
        if (report.notice_count > 0) {
            buffer_add_char(&notice, ' ');
            write_window_message(&report.notices[0], &notice);
        }
        host_say(tab->host, notice.length > 0 ? TONE_NOTICE : TONE_PLAIN, "Copied the moves.%s",
                 buffer_str(&notice).data);
        buffer_free(&notice);
    }
    buffer_free(&moves);
}

static void copy_position(Tab *tab) {
    Game *game = &tab->game;
    Buffer position = {0};
    tab->rules->write_position(
        timeline_state(&game->timeline, (size_t)llround(game->playback.time)), &position);
    window_copy(tab->host->window, position.data);
    buffer_free(&position);
    host_say(tab->host, TONE_PLAIN, "Copied the position.");
}

// A link to the end of a twisty puzzle's moves plays them, and any other opens where it was copied.
static void copy_link(Tab *tab) {
    if (!bound_field_finish(tab)) {
        return;
    }
    Document game = *game_document(&tab->game); // it borrows the texts
    game.cursor = tab->rules->twisty && game_is_at_end(&tab->game) ? ALL_MOVES : game.cursor;
    Buffer link = {0};
    address_write(window_address(tab->host->window), &game, &link);
    window_copy(tab->host->window, link.data);
    if (link.length > LONGEST_LINK) {
        host_say(
            tab->host, TONE_NOTICE,
            "Copied the link, but it is longer than most servers take. Save a file to be sure.");
    } else {
        host_say(tab->host, TONE_PLAIN, "Copied a link to these moves.");
    }
    buffer_free(&link);
}

static void new_game(Tab *tab) {
    if (tab_is_board(tab)) {
        new_game_dialog_open(tab);
    } else {
        tab_new_game(tab, *tab_options(tab));
    }
}

static void reset_view(Tab *tab) {
    tab->view.has_angle = tab->home_view.has_angle;
    tab->view.angle = tab->home_view.angle;
    tab->view.zoom = 0;
    tab->view.pan = glms_vec2_zero();
}

static void scramble(Tab *tab) {
    if (tab->panel->scramble) {
        tab->panel->scramble(tab);
    } else {
        host_say(tab->host, TONE_PLAIN,
                 "Only a twisty puzzle is scrambled. " NEW_GAME_KEYS " starts a new game.");
    }
}

static void solve_or_hint(Tab *tab) {
    if (tab->panel->solve) {
        tab->panel->solve(tab);
    } else if (tab_is_board(tab)) {
        hints_start(tab);
    }
}

// The commands that have a function of their own, and need only the tab.
static void (*const TAB_ACTIONS[COMMAND_COUNT])(Tab *tab) = {
    [COMMAND_EDIT] = edit,
    [COMMAND_PLAY] = play_or_pause,
    [COMMAND_LOOP] = switch_looping,
    [COMMAND_UNDO] = undo,
    [COMMAND_REDO] = redo,
    [COMMAND_COPY_MOVES] = copy_moves,
    [COMMAND_COPY_POSITION] = copy_position,
    [COMMAND_COPY_LINK] = copy_link,
    [COMMAND_NEW] = new_game,
    [COMMAND_REVIEW] = review_switch,
    [COMMAND_SEATS] = new_game_dialog_open_for_seats,
    [COMMAND_GAME_INFO] = game_info_dialog_open,
    [COMMAND_HELP] = help_dialog_open,
    [COMMAND_RESET_VIEW] = reset_view,
    [COMMAND_SCRAMBLE] = scramble,
    [COMMAND_SOLVE] = solve_or_hint,
};

// The clipboard's text is copied, because showing another tab calls the window again.
static void paste(App *app) {
    Str pasted = {0};
    if (window_paste(app->host.window, &pasted)) {
        Buffer text = {0};
        buffer_add(&text, pasted);
        tabs_paste(&app->tabs, buffer_str(&text));
        buffer_free(&text);
    }
}

// A game that has just been replaced is written first, so that it is in the list.
static void list_recent_games(App *app) {
    Report report = {0};
    if (!autosave_write(&app->autosave, &app->tabs, &report)) {
        host_report(&app->host, &report);
    }
    recent_dialog_open(&app->recent, &app->tabs);
}

static void show_next_tab(Tabs *tabs, bool goes_back) {
    const size_t count = tabs_bar_count(tabs);
    const size_t next = tabs_shown_place(tabs) + (goes_back ? count - 1 : 1);
    tabs_show(tabs, tabs_in_bar(tabs, next < count ? next : next - count));
}

bool command_run(App *app, CommandId id) {
    Host *host = &app->host;
    Tabs *tabs = &app->tabs;
    Tab *tab = tabs->shown;
    Game *game = &tab->game;
    if (tab_is_board(tab) ? id == COMMAND_PUZZLE : command_is_for_boards(id)) {
        return false;
    }
    if (modes_take_command(tab, id)) {
        return true;
    }
    if (id < COMMAND_COUNT && TAB_ACTIONS[id]) {
        TAB_ACTIONS[id](tab);
    } else if (id == COMMAND_BACK || id == COMMAND_FORWARD) {
        playback_step(&game->playback, &game->timeline, id == COMMAND_BACK ? -1 : 1);
    } else if (id == COMMAND_START || id == COMMAND_END) {
        playback_jump(&game->playback, id == COMMAND_END ? (double)game->timeline.moves.count : 0);
    } else if (id == COMMAND_NEXT_TAB || id == COMMAND_PREVIOUS_TAB) {
        show_next_tab(tabs, id == COMMAND_PREVIOUS_TAB);
    } else if (id == COMMAND_PUZZLE) {
        puzzle_chooser_open(&app->puzzles, tabs);
    } else if (id == COMMAND_TILT) {
        tab->view.kind = tab->view.kind == VIEW_SOLID ? VIEW_PLAN : VIEW_SOLID;
    } else if (id == COMMAND_THEME) {
        host->is_light = !host->is_light;
        settings_set(&host->settings, "light", json_boolean(host->is_light));
    } else if (id == COMMAND_PANEL) {
        host_switch_panel(host);
    } else if (id == COMMAND_PAD) {
        host_switch_pad(host);
    } else if (id == COMMAND_FULL_SCREEN) {
        window_toggle_full_screen(host->window);
    } else if (id == COMMAND_PASTE) {
        paste(app);
    } else if (id == COMMAND_OPEN) {
        file_dialog_open(&app->files);
    } else if (id == COMMAND_RECENT) {
        list_recent_games(app);
    } else if (id == COMMAND_RESULTS) {
        results_dialog_open(&app->results, tab);
    } else if (id == COMMAND_SAVE) {
        file_dialog_save(&app->files);
    } else if (id == COMMAND_SAVE_AS) {
        file_dialog_save_as(&app->files);
    } else if (id == COMMAND_EXPORT) {
        export_dialog_open(&app->export, tab);
    } else if (id == COMMAND_QUIT) {
        app->is_quitting = true;
    }
    return id < COMMAND_COUNT;
}
