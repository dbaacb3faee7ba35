#include "window/twisty/modes.h"

#include "window/twisty/cases/cases_mode.h"
#include "window/twisty/moves/alg_stats.h"
#include "window/twisty/moves/moves_mode.h"
#include "window/twisty/moves/start_section.h"
#include "window/twisty/practice/practice_mode.h"
#include "window/twisty/screen_parts.h"
#include "window/twisty/settings/turn_section.h"

// A job that the panel is laid out for.
typedef struct Mode {
    const char *name;
    Icon icon;
    const char *tip;
    void (*layout)(Tab *tab, Rect *column); // NULL for one that takes the whole window

    // As in `Panel`, while the mode is chosen. It may be left out.
    void (*adjust)(Tab *tab, Frame *frame);
} Mode;

static void layout_solve(Tab *tab, Rect *column) {
    tab->panel->twisty->layout_solve(tab, column);
}

static void adjust_solve(Tab *tab, Frame *frame) {
    if (tab->panel->twisty->adjust_solve) {
        tab->panel->twisty->adjust_solve(tab, frame);
    }
}

static const Mode MODES[MODE_COUNT] = {
    [MODE_MOVES] = {"Moves", ICON_MOVES, "Type, play and study moves", .layout = moves_mode_layout},
    [MODE_SOLVE] = {"Solve", ICON_SOLVE, "Solve the puzzle, or a real one", .layout = layout_solve,
                    .adjust = adjust_solve},
    [MODE_CASES] = {"Cases", ICON_CASES, "Tables of algorithms, and your own",
                    .layout = cases_mode_layout, .adjust = cases_mode_adjust},
    [MODE_PRACTICE] = {"Practice", ICON_TIMER, "Time your solves, and drill cases",
                       .adjust = practice_mode_adjust},
};

static const Shortcut SETTINGS_KEY = {(Key)',', WITH_CTRL};

static Shortcut key_of_mode(size_t mode) {
    return (Shortcut){(Key)('1' + mode), WITH_CTRL};
}

static void leave_page(Tab *tab) {
    if (tab->panel->twisty->leave_page) {
        tab->panel->twisty->leave_page(tab);
    }
}

static void set_mode(Tab *tab, TwistyMode mode, bool shows_settings) {
    TwistyData *data = twisty_data(tab);
    leave_page(tab);
    practice_mode_leave(tab);
    if (mode != MODE_CASES || shows_settings) {
        tab_close_sample(tab);
    }
    if (mode == MODE_PRACTICE) {
        practice_mode_enter(tab);
    }
    data->mode = mode;
    data->shows_settings = shows_settings;
    tab->panel_scroll = (Scroll){0};
    tab->host->needs_another_pass = true;
}

void modes_follow(Tab *tab, const Tab *other) {
    TwistyData *data = twisty_data(tab);
    const TwistyData *wanted = twisty_data(other);
    if (data->mode != wanted->mode || data->shows_settings != wanted->shows_settings) {
        set_mode(tab, wanted->mode, wanted->shows_settings);
    }
    if (data->mode == MODE_PRACTICE) {
        // A solve that is being replayed belongs to the other puzzle.
        const PracticePageId page = wanted->practice->page;
        data->practice->page = page == PRACTICE_SOLVE ? PRACTICE_TIMER : page;
    }
    data->settings_page = wanted->settings_page;
}

// A field of the panel that has an error stays in view until it is mended or dropped. A closed
// sheet shows the pad, which is the short form of the Moves mode.
static void show(Tab *tab, TwistyMode mode, bool shows_settings) {
    Host *host = tab->host;
    if (mode != twisty_data(tab)->mode) {
        screen_drop_message(host);
    }
    if (!bound_field_finish(tab) && tab->focus != &tab->moves) {
        return;
    }
    set_mode(tab, mode, shows_settings);
    // A wide window has no sheet, but it may become narrow, or not have been laid out yet.
    host->sheet.is_open = shows_settings || mode != MODE_MOVES;
    if (host->arrangement == ARRANGEMENT_WIDE && host->is_panel_hidden) {
        host_switch_panel(host);
    }
}

// Where they are in sight already, this goes back to the mode.
static void switch_settings(Tab *tab) {
    const TwistyData *data = twisty_data(tab);
    const Host *host = tab->host;
    const bool has_panel =
        host->arrangement == ARRANGEMENT_WIDE ? !host->is_panel_hidden : host->sheet.is_open;
    show(tab, data->mode, !data->shows_settings || !has_panel);
}

bool modes_open_table(Tab *tab, const char *path, bool must_be_flawless, Report *report) {
    const bool is_open = cases_mode_open_table(tab, path, must_be_flawless, report);
    if (is_open && practice_mode_page(tab) && practice_data(tab)->page == PRACTICE_TRAINER) {
        practice_mode_leave(tab); // the trainer starts afresh, with the new table
    } else if (is_open) {
        show(tab, MODE_CASES, false);
    }
    return is_open;
}

void modes_show_practice(Tab *tab, PracticePageId page) {
    if (!practice_mode_page(tab)) {
        show(tab, MODE_PRACTICE, false);
    }
    if (practice_mode_page(tab)) {
        practice_data(tab)->page = page;
    }
}

void modes_leave_cases(Tab *tab) {
    const TwistyData *data = twisty_data(tab);
    if (data->mode == MODE_CASES && !data->shows_settings) {
        set_mode(tab, MODE_MOVES, false);
    }
}

void modes_resume(Tab *tab) {
    if (practice_mode_resume(tab)) {
        twisty_data(tab)->mode = MODE_PRACTICE;
    }
}

bool modes_take_command(Tab *tab, CommandId id) {
    const bool is_step = id == COMMAND_UNDO || id == COMMAND_REDO;
    const bool needs_game = id == COMMAND_EDIT || id == COMMAND_SCRAMBLE || id == COMMAND_SOLVE ||
                            id == COMMAND_NEW || id == COMMAND_PASTE;
    if (!practice_mode_page(tab) || !(is_step || needs_game)) {
        return false;
    }
    const Shortcut keys = COMMANDS[id].shortcut;
    const Event event = {EVENT_KEY, keys.key, .modifiers = keys.modifiers};
    if (practice_mode_handle_key(tab, &event) || is_step) {
        return true;
    }
    set_mode(tab, MODE_MOVES, false);
    return false;
}

bool modes_handle_key(Tab *tab, const Event *event) {
    if (event->kind == EVENT_KEY && event->key == KEY_ESCAPE && tab->sample.is_shown) {
        tab_close_sample(tab);
        return true;
    }
    if (event->kind != EVENT_KEY || event->modifiers != WITH_CTRL) {
        return false;
    }
    for (size_t mode = 0; mode < MODE_COUNT; mode++) {
        if (event->key == key_of_mode(mode).key) {
            show(tab, (TwistyMode)mode, false);
            return true;
        }
    }
    if (event->key == SETTINGS_KEY.key) {
        switch_settings(tab);
    }
    return event->key == SETTINGS_KEY.key;
}

// The button after the modes' is that of the settings.
static void press_button(Tab *tab, size_t index) {
    if (index < MODE_COUNT) {
        show(tab, (TwistyMode)index, false);
    } else {
        switch_settings(tab);
    }
}

// A page of the Practice mode lays the row out, and must not be left until it has finished.
static void click_button(Tab *tab, size_t index) {
    if (practice_mode_page(tab)) {
        practice_data(tab)->has_mode_click = true;
        practice_data(tab)->clicked_button = index;
    } else {
        press_button(tab, index);
    }
}

void modes_follow_click(Tab *tab) {
    PracticeData *data = practice_data(tab);
    if (data->has_mode_click) {
        data->has_mode_click = false;
        press_button(tab, data->clicked_button);
    }
}

void modes_layout_row(Tab *tab, Rect row) {
    Ui *ui = &tab->host->ui;
    const TwistyData *data = twisty_data(tab);
    for (size_t i = 0; i < MODE_COUNT; i++) {
        const Button button = {MODES[i].name, MODES[i].icon, .tip = MODES[i].tip,
                               .is_on = (size_t)data->mode == i && !data->shows_settings,
                               .shortcut = key_of_mode(i)};
        if (ui_mode_button(ui, rect_column(row, i, MODE_COUNT + 1, 2), button)) {
            click_button(tab, i);
        }
    }
    const Button settings = {"Settings", ICON_SETTINGS, .tip = "The look, masks and turning",
                             .is_on = data->shows_settings, .shortcut = SETTINGS_KEY};
    if (ui_mode_button(ui, rect_column(row, MODE_COUNT, MODE_COUNT + 1, 2), settings)) {
        click_button(tab, MODE_COUNT);
    }
}

static void layout_settings(Tab *tab, Rect *column) {
    static const char *const NAMES[] = {"Look", "Masks", "Turning"};
    const TwistyPanel *twisty = tab->panel->twisty;
    void (*const layouts[])(Tab *, Rect *) = {twisty->layout_look, twisty->layout_masks,
                                              turn_section_layout};
    Ui *ui = &tab->host->ui;
    TwistyData *data = twisty_data(tab);
    size_t page = data->settings_page;
    cut_top(column, 2 * GRID);
    // A field of the page that has an error stays in view until it is mended or dropped.
    if (ui_choice(ui, cut_top(column, ui->control_height + GAP), NAMES, COUNT_OF(NAMES), &page) &&
        (bound_field_finish(tab) || tab->focus == &tab->moves)) {
        leave_page(tab);
        data->settings_page = page;
    }
    layouts[data->settings_page](tab, column);
}

void modes_layout(Tab *tab, Rect *column) {
    const TwistyData *data = twisty_data(tab);
    if (data->shows_settings) {
        layout_settings(tab, column);
    } else if (MODES[data->mode].layout) {
        MODES[data->mode].layout(tab, column);
    }
}

bool modes_has_editor(const Tab *tab) {
    const TwistyData *data = twisty_data(tab);
    return data->mode == MODE_MOVES && !data->shows_settings;
}

void modes_adjust(Tab *tab, Frame *frame) {
    const Mode *mode = &MODES[twisty_data(tab)->mode];
    if (mode->adjust) {
        mode->adjust(tab, frame);
    }
}

void modes_start(Tab *tab) {
    twisty_data(tab)->setup.binding = &SETUP_BINDING;
}

void modes_refresh(Tab *tab) {
    // A game that has just been opened is what the user wants to see.
    if (practice_mode_page(tab) && practice_data(tab)->opened_count != tab->opened_count) {
        practice_data(tab)->opened_count = tab->opened_count;
        set_mode(tab, MODE_MOVES, false);
    }
    start_section_refresh(tab);
}

void modes_finish(Tab *tab) {
    text_field_free(&twisty_data(tab)->setup.text);
    palette_editor_finish(tab);
    alg_stats_finish(tab);
    cases_mode_finish(tab);
    practice_mode_finish(tab);
}
