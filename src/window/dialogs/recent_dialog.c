#include "window/dialogs/recent_dialog.h"

#include <inttypes.h>

#include "game/files.h"
#include "os/clock.h"

enum { WIDTH = 80 * GRID, HEIGHT = 68 * GRID, TEXT_BYTES = 120 };

static const Tab *tab_of_game(const RecentDialog *dialog, size_t index) {
    const Tab *tab = tabs_find_named(dialog->tabs, str(dialog->games.items[index].puzzle.text));
    return tab ? tab : dialog->tabs->items;
}

static bool read_game(const RecentDialog *dialog, size_t index, Document *document,
                      Report *report) {
    const RecentGame *game = &dialog->games.items[index];
    *document = document_create(tab_of_game(dialog, index)->rules, &(Options){0});
    return document_read_file(dialog->tabs->shown->game.puzzles, document, game->path.data, report);
}

static void write_title(const Tabs *tabs, const Timeline *timeline, Buffer *out) {
    const Document *document = &timeline->document;
    const Rules *rules = document->rules;
    const Tab *tab = tabs_find(tabs, document);
    buffer_add(out, str(tab->title));
    if (rules->write_name && tab->panel->puzzle_count == 0) {
        buffer_add_char(out, ' ');
        rules->write_name(&document->options, out);
    }
    const int players = rules_player_count(rules, &document->options);
    if (players > 1) {
        buffer_printf(out, " for %d", players);
    }
    buffer_printf(out, "  ·  %zu move%s%s%s", timeline->moves.count, PLURAL(timeline->moves.count),
                  document->position.length > 0 ? " from a position" : "",
                  document->setup.length > 0 ? " after a setup" : "");
}

// On one line, and no more than a row can show.
static void write_beginning(const Document *document, Buffer *out) {
    const Str text = str_trim(buffer_str(document->moves.length > 0   ? &document->moves
                                         : document->setup.length > 0 ? &document->setup
                                                                      : &document->position));
    for (size_t offset = 0; offset < MIN(text.length, TEXT_BYTES);) {
        const Codepoint character = utf8_next(text, &offset);
        if (character == '\n') {
            buffer_add(out, str(" · "));
        } else {
            utf8_add(out, character < ' ' ? ' ' : character);
        }
    }
}

static const RecentRow *row_at(RecentDialog *dialog, size_t index) {
    RecentRow *row = &dialog->rows[index];
    if (row->title.length > 0) {
        return row;
    }
    Document document;
    Timeline timeline = {0};
    Report report = {0};
    row->has_failed = !read_game(dialog, index, &document, &report) ||
                      !timeline_load(&timeline, &document, &report);
    if (row->has_failed) {
        buffer_add(&row->title, str(tab_of_game(dialog, index)->title));
        write_window_message(&report.error, &row->text);
    } else {
        write_title(dialog->tabs, &timeline, &row->title);
        write_beginning(&document, &row->text);
    }
    timeline_free(&timeline);
    document_free(&document);
    return row;
}

static void write_age(uint64_t milliseconds, Buffer *out) {
    static const struct {
        const char *name;
        uint64_t seconds;
    } UNITS[] = {{"day", 86400}, {"hour", 3600}, {"minute", 60}};
    for (size_t i = 0; i < COUNT_OF(UNITS); i++) {
        const uint64_t count = milliseconds / 1000 / UNITS[i].seconds;
        if (count > 0) {
            buffer_printf(out, "%" PRIu64 " %s%s ago", count, UNITS[i].name, PLURAL(count));
            return;
        }
    }
    buffer_add(out, str("just now"));
}

// The game gets no file, so that Ctrl+S asks for a name.
static void open_selected(RecentDialog *dialog) {
    Tabs *tabs = dialog->tabs;
    Document document;
    Report report = {0};
    if (read_game(dialog, dialog->picker.selected, &document, &report)) {
        tabs_show(tabs, tabs_find(tabs, &document));
        tab_open(tabs->shown, &document);
    } else {
        host_report(tabs->shown->host, &report);
    }
    document_free(&document);
}

static void draw_row(Ui *ui, void *context, size_t index, Rect rect) {
    RecentDialog *dialog = context;
    const RecentRow *row = row_at(dialog, index);
    Buffer age = {0};
    write_age(dialog->opened_at - MIN(dialog->games.items[index].kept_at, dialog->opened_at), &age);
    rect = game_picker_draw_title(ui, rect, buffer_str(&row->title), buffer_str(&age));
    buffer_free(&age);
    const TextStyle moves = {TYPE_MONO, FONT_SMALL, ui->theme->muted, ALIGN_LEFT};
    ui_text(ui, rect, row->has_failed ? small_text(ui->theme->danger, ALIGN_LEFT) : moves,
            buffer_str(&row->text));
}

static void act(RecentDialog *dialog, PickerAction action) {
    if (action != PICKER_WAITS) {
        host_close_dialog(dialog->tabs->shown->host);
    }
    if (action == PICKER_OPENS) {
        open_selected(dialog);
    }
}

static void layout(void *context) {
    RecentDialog *dialog = context;
    Host *host = dialog->tabs->shown->host;
    Ui *ui = &host->ui;
    bool is_dismissed = false;
    const Rect area = rect_inset(ui_dialog(ui, WIDTH, HEIGHT, "Recent games", &is_dismissed),
                                 ui_dialog_padding(ui), 0);
    const PickerAction action = game_picker_layout(host, &dialog->picker, area);
    act(dialog, is_dismissed ? PICKER_CANCELS : action);
}

static bool handle_key(void *context, const Event *event) {
    RecentDialog *dialog = context;
    const CommandId command = command_of_key(event);
    act(dialog, command == COMMAND_RECENT ? PICKER_CANCELS
                                          : game_picker_handle_key(&dialog->picker, event));
    return command != COMMAND_QUIT;
}

void recent_dialog_open(RecentDialog *dialog, Tabs *tabs) {
    recent_dialog_free(dialog);
    *dialog = (RecentDialog){.tabs = tabs,
                             .games = recent_games_list(tabs->shown->game.puzzles),
                             .opened_at = clock_unix_milliseconds()};
    dialog->rows = allocate(MAX(dialog->games.count, 1), sizeof(RecentRow));
    dialog->picker =
        (GamePicker){dialog->games.count, draw_row, dialog,
                     .empty_text = "When another game replaces yours, it is kept here.",
                     .note = "The game that this replaces joins the list."};
    host_open_dialog(tabs->shown->host, (Dialog){layout, handle_key, .context = dialog});
}

void recent_dialog_free(RecentDialog *dialog) {
    for (size_t i = 0; i < dialog->games.count; i++) {
        buffer_free(&dialog->rows[i].title);
        buffer_free(&dialog->rows[i].text);
    }
    free(dialog->rows);
    recent_games_free(&dialog->games);
}
