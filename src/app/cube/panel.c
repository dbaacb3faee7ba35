#include <stdio.h>

#include "app/commands.h"
#include "app/cube/keys.h"
#include "app/desk.h"
#include "cube/rules.h"

typedef struct CubeDesk {
    KeyPrefix prefix;
} CubeDesk;

static void play_text(App *app, Str move) {
    Report report = {0};
    Plays plays = {0};
    const Options options = {.size = desk_options(app)->size};
    if (CUBE_RULES.read(NULL, (Script){move, &options, 1}, &plays, &report)) {
        desk_play(app, plays.items[0].move);
    } else {
        app_tell(app, &report);
    }
    ARRAY_FREE(&plays);
}

static bool take_key(App *app, const Event *event) {
    CubeDesk *own = app->desk->own;
    if (event->kind != EVENT_KEY) {
        return false;
    }
    Buffer move = {0};
    const KeyMeaning meaning = keys_read_letter(&own->prefix, event, &move);
    if (meaning == KEY_MEANS_MOVE) {
        play_text(app, buffer_str(&move));
    }
    buffer_free(&move);
    return meaning != KEY_MEANS_NOTHING;
}

static void compose_size(App *app, Rect *column) {
    Options options = *desk_options(app);
    char size[32];
    snprintf(size, sizeof size, "%d × %d", options.size, options.size);
    const int step = ui_stepper_row(&app->ui, column, "Size", size, options.size > MIN_CUBE_SIZE,
                                    options.size < MAX_CUBE_SIZE);
    if (step != 0) {
        options.size += step;
        desk_new_game(app, options);
    }
}

static void compose_turn_pad(App *app, Rect *column) {
    static const char *const LETTERS[] = {"RLUDFB", "MESxyz"};
    enum { ACROSS = 6 };
    for (size_t line = 0; line < 2 * COUNT_OF(LETTERS); line++) {
        const Rect row = ui_row(column);
        const bool is_prime = line % 2 == 1;
        for (size_t i = 0; i < ACROSS; i++) {
            const char move[] = {LETTERS[line / 2][i], is_prime ? '\'' : '\0', '\0'};
            const Button button = {.label = move,
                                   .is_mono = true,
                                   .tip = is_prime ? "Counter-clockwise" : "Clockwise",
                                   .shortcut = {(Key)(move[0] & ~' '), is_prime ? WITH_SHIFT : 0}};
            if (ui_button(&app->ui, rect_column(row, i, ACROSS, GRID / 2.0F), button)) {
                play_text(app, str(move));
            }
        }
    }
}

static void compose(App *app, Rect *column) {
    ui_heading(&app->ui, column, "Cube");
    compose_size(app, column);
    ui_heading(&app->ui, column, "Turn");
    compose_turn_pad(app, column);
    ui_heading(&app->ui, column, "Share");
    const Rect row = ui_row(column);
    command_button(app, rect_column(row, 0, 2, GRID / 2.0F), COMMAND_COPY_MOVES,
                   (Button){.label = "Copy moves"});
    command_button(app, rect_column(row, 1, 2, GRID / 2.0F), COMMAND_COPY_POSITION,
                   (Button){.label = "Copy position"});
}

static void write_hint(App *app, Buffer *hint) {
    const CubeDesk *own = app->desk->own;
    if (own->prefix.layer > 0 || own->prefix.is_wide) {
        keys_write_prefix(own->prefix, hint);
        buffer_add(hint, str("  ·  now press a face: R L U D F B"));
    } else {
        buffer_add(hint, str("R L U D F B turn, with Shift backwards  ·  Enter types moves  ·  "
                             "Drag to orbit  ·  F1 for help"));
    }
}

static const HelpRow HELP[] = {
    {"R L U D F B", "Turn a face clockwise"},
    {"M E S", "Turn a middle slice"},
    {"X Y Z", "Turn the whole cube"},
    {"Shift", "Counter-clockwise"},
    {"Alt, or W first", "Wide: two layers"},
    {"Digits first", "Choose the layer: 2 then R is 2R"},
    {"Drag", "Orbit; with the right button, pan"},
    {"Wheel", "Zoom"},
    {NULL, NULL},
};

const Panel CUBE_PANEL = {
    .rules = &CUBE_RULES,
    .own_bytes = sizeof(CubeDesk),
    .placeholder = "Press Enter and type moves, such as R U R' U'",
    .about = "Type or paste moves as cubers write them: R U R' U', (R U)3, [R, U] or a link from "
             "alg.cubing.net. Turns made with the keys join the text.",
    .help = HELP,
    .compose = compose,
    .write_hint = write_hint,
    .take_key = take_key,
};
