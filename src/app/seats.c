#include "app/seats.h"

#include <stdio.h>

#include "app/board_panel.h"
#include "app/desk.h"
#include "app/entry.h"
#include "play/computer.h"
#include "scene/players.h"

enum { HINT_LEVEL = 4, KEY_BYTES = 32 };

static const Shortcut LEVEL_KEY = {'K', WITH_CTRL};

// Two players of Trigon have two colours each.
static int seat_count(const App *app) {
    return MAX(desk_options(app)->players, 1);
}

static int to_move(App *app) {
    const Rules *rules = app->desk->panel->rules;
    return rules->choose ? rules->standing(game_state(&app->desk->game)).to_move : NOBODY;
}

static bool has_person(const App *app) {
    bool is_found = false;
    for (int seat = 0; seat < seat_count(app); seat++) {
        is_found |= !app->desk->seats.is_computer[seat];
    }
    return is_found;
}

static void write_level_key(const Desk *desk, char key[KEY_BYTES]) {
    snprintf(key, KEY_BYTES, "%s_level", desk->panel->rules->name);
}

void seats_start(Desk *desk) {
    char key[KEY_BYTES];
    write_level_key(desk, key);
    const int64_t level = settings_integer(desk->settings, key, USUAL_LEVEL);
    const bool is_sound = level >= LOWEST_LEVEL && level <= HIGHEST_LEVEL;
    if (!is_sound) {
        settings_complain(desk->settings, key, "give a level from 1 to 5");
    }
    desk->seats = (Seats){.level = is_sound ? (int)level : USUAL_LEVEL};
}

bool seats_computer_is_due(App *app) {
    const int player = to_move(app);
    return player != NOBODY && app->desk->seats.is_computer[(player - 1) % seat_count(app)];
}

static bool is_at_end(const Game *game) {
    return !game->is_previewing && playback_cursor(&game->playback) == game->timeline.plays.count;
}

static void think(Thought *thought) {
    const Computer computer = {thought->level, 0, thought->seed, &thought->task.progress};
    Move move;
    if (computer_choose(computer, thought->rules, thought->state, &move, &thought->report)) {
        ARRAY_PUSH(&thought->moves, move);
    }
}

// Someone who has begun to type is not interrupted; the computer thinks again afterwards.
static void play(App *app, const Thought *thought) {
    Game *game = &app->desk->game;
    Report report = {0};
    if (app->desk->focus || thought->moves.count == 0) {
        return;
    }
    if (game_play(game, thought->moves.items[0], &report)) {
        game->playback.deadline = 0; // so that a long chain of hops can be followed
    } else {
        app->desk->seats.is_paused = true;
        app_tell(app, &report);
    }
    desk_refresh(app);
}

void seats_poll(App *app) {
    static const Question NEXT_MOVE = {"Thinking", think, play};
    const Desk *desk = app->desk;
    if (!app->thought.task.is_running && !desk->seats.is_paused && !desk->focus && !app->dialog &&
        is_at_end(&desk->game) && !playback_is_moving(&desk->game.playback) &&
        seats_computer_is_due(app)) {
        thought_start(app, &NEXT_MOVE, desk->seats.level);
    }
}

static void show_hint(App *app, const Thought *thought) {
    if (thought->moves.count == 0) {
        app_tell(app, &thought->report);
        return;
    }
    Buffer text = {0};
    thought->rules->write_move(thought->state, thought->moves.items[0], &text);
    const char *how = app->desk->panel->show_hint(app, thought->moves.items[0]);
    app_say(app, TONE_NOTICE, "Hint: %s. %s", text.data, how);
    buffer_free(&text);
}

void seats_hint(App *app) {
    static const Question HINT = {"Finding a hint", think, show_hint};
    if (seats_computer_is_due(app) && !app->desk->seats.is_paused && is_at_end(&app->desk->game)) {
        app_say(app, TONE_PLAIN, "It is the computer's turn.");
    } else if (entry_settle(app)) {
        desk_refresh(app);
        thought_start(app, &HINT, MAX(app->desk->seats.level, HINT_LEVEL));
    }
}

bool seats_travel(App *app, bool is_forwards) {
    bool (*const step)(Game *) = is_forwards ? game_redo : game_undo;
    const bool has_moved = step(&app->desk->game);
    while (has_moved && has_person(app) && seats_computer_is_due(app) && step(&app->desk->game)) {
    }
    // Or else it would play again at once, and leave nothing to redo.
    app->desk->seats.is_paused =
        seats_computer_is_due(app) && (has_moved || app->desk->seats.is_paused);
    return has_moved;
}

static void switch_seat(App *app, int seat) {
    Seats *seats = &app->desk->seats;
    thought_drop(&app->thought);
    seats->is_computer[seat] = !seats->is_computer[seat];
    seats->is_paused = false;
}

static void set_level(App *app, int level) {
    char key[KEY_BYTES];
    write_level_key(app->desk, key);
    settings_set(&app->settings, key, json_integer(level));
    app->desk->seats.level = level;
    thought_drop(&app->thought);
}

bool seats_take_key(App *app, const Event *event) {
    const int seat = (int)event->key - '1';
    if (!app->desk->panel->rules->choose || event->modifiers != WITH_CTRL) {
        return false;
    }
    if (seat >= 0 && seat < seat_count(app)) {
        switch_seat(app, seat);
    } else if (event->key == LEVEL_KEY.key) {
        set_level(app, app->desk->seats.level % HIGHEST_LEVEL + 1);
    } else {
        return false;
    }
    return true;
}

bool seats_switch_pause(App *app) {
    const Game *game = &app->desk->game;
    if (game->playback.is_playing || !is_at_end(game) || !seats_computer_is_due(app)) {
        return false;
    }
    app->desk->seats.is_paused = !app->desk->seats.is_paused;
    thought_drop(&app->thought);
    return true;
}

bool seats_write_hint(App *app, Buffer *hint) {
    if (!is_at_end(&app->desk->game) || !seats_computer_is_due(app)) {
        return false;
    }
    if (app->desk->seats.is_paused) {
        buffer_add(hint, str("The computer is paused  ·  Space lets it go on"));
    } else {
        buffer_printf(hint, "The computer is playing%s%s  ·  Space pauses it",
                      seat_count(app) > 1 ? " " : "",
                      seat_count(app) > 1 ? player_color_name(to_move(app)) : "");
    }
    return true;
}

static void compose_seat(App *app, Rect rect, int seat, int colors) {
    Ui *ui = &app->ui;
    const bool is_computer = app->desk->seats.is_computer[seat];
    const Button button = {.look = BUTTON_QUIET,
                           .is_on = is_computer,
                           .tip = is_computer ? "Give this seat to a person"
                                              : "Let the computer play this seat",
                           .shortcut = {(Key)('1' + seat), WITH_CTRL}};
    if (ui_button(ui, rect, button)) {
        switch_seat(app, seat);
    }
    Rect chips = rect_centered(rect, (float)colors * (BOARD_CHIP + 2), rect.height);
    for (int i = 0; i < colors; i++) {
        board_compose_chip(ui, cut_left(&chips, BOARD_CHIP + 2), 1 + seat + i * seat_count(app),
                           is_computer ? 1 : 0.35F);
    }
}

static void compose_seats(App *app, Rect *column) {
    Ui *ui = &app->ui;
    const int count = seat_count(app);
    if (count == 1) {
        Rect place = *column;
        bool is_on = app->desk->seats.is_computer[0];
        if (ui_switch_row(ui, column, "Autoplay", &is_on)) {
            switch_seat(app, 0);
        }
        ui_tip(ui, cut_top(&place, CONTROL_HEIGHT), "Let the computer play",
               (Shortcut){'1', WITH_CTRL});
        cut_top(column, GRID / 2.0F);
        return;
    }
    Rect row = ui_row(column);
    ui_text(ui, cut_left(&row, LABEL_WIDTH), ui_body(ui), str("Computer"));
    ui_fill(ui, row, ui->theme->sunken, CORNER + 1);
    const int colors = board_shown_standing(app).score_count / count;
    for (int seat = 0; seat < count; seat++) {
        compose_seat(app, rect_column(rect_inset(row, 2, 2), (size_t)seat, (size_t)count, 1), seat,
                     colors);
    }
}

void seats_compose(App *app, Rect *column) {
    static const char *const LABELS[HIGHEST_LEVEL] = {"1", "2", "3", "4", "5"};
    static const char *const TIPS[HIGHEST_LEVEL] = {"For a child", "Easy", "A fair game", "Hard",
                                                    "The best that it can play"};
    Ui *ui = &app->ui;
    compose_seats(app, column);
    Rect row = ui_row(column);
    ui_text(ui, cut_left(&row, LABEL_WIDTH), ui_body(ui), str("Level"));
    ui_fill(ui, row, ui->theme->sunken, CORNER + 1);
    for (int level = LOWEST_LEVEL; level <= HIGHEST_LEVEL; level++) {
        const Button button = {LABELS[level - 1], .look = BUTTON_QUIET,
                               .is_on = level == app->desk->seats.level, .tip = TIPS[level - 1],
                               .shortcut = LEVEL_KEY};
        if (ui_button(ui, rect_column(rect_inset(row, 2, 2), (size_t)level - 1, HIGHEST_LEVEL, 0),
                      button)) {
            set_level(app, level);
        }
    }
}
