#include "window/twisty/cases/cases_mode.h"

#include "os/paths.h"
#include "window/dialogs/path_dialog.h"
#include "window/twisty/cases/case_grid.h"
#include "window/twisty/cases/handout.h"
#include "window/twisty/puzzle_button.h"
#include "window/twisty/settings/puzzle_setting.h"

enum { MAX_SETS = 8, LABEL_HEIGHT = 18 };

static const double FILE_CHECK_SECONDS = 1;

static const char CHOICE_SETTING[] = "case_table";
static const char *const HANDOUT_EXTENSIONS[] = {".html", NULL};
static const FileChooserPurpose HANDOUT = {"Make a handout", "Save", true, HANDOUT_EXTENSIONS};

struct CasesMode {
    CaseTables tables;
    size_t table; // the one that is listed, if there are any
    PlayedCase played;
    uint64_t revision;
    double file_checked_at;
};

static size_t remembered_table(Tab *tab, const CaseTables *tables) {
    const char *name =
        settings_text(&tab->host->settings, puzzle_setting(tab, CHOICE_SETTING).text, "");
    for (size_t i = 0; i < tables->count; i++) {
        if (str_equal(buffer_str(&tables->items[i]->name), str(name))) {
            return i;
        }
    }
    return case_hooks(tab)->usual_set;
}

static CasesMode *mode_of(Tab *tab) {
    TwistyData *data = twisty_data(tab);
    if (!data->cases) {
        data->cases = allocate(1, sizeof(CasesMode));
        case_tables_load(tab, &data->cases->tables);
        data->cases->table = remembered_table(tab, &data->cases->tables);
    }
    return data->cases;
}

// A case's controls stand under its row, so it ends when another table is listed.
static void choose_table(Tab *tab, size_t index) {
    CasesMode *mode = mode_of(tab);
    mode->table = index;
    if (index >= mode->tables.count) {
        return;
    }
    json_t *name = json_string(mode->tables.items[index]->name.data);
    if (name) {
        settings_set(&tab->host->settings, puzzle_setting(tab, CHOICE_SETTING).text, name);
    }
    if (mode->tables.items[index] != mode->played.table) {
        tab_close_sample(tab);
    }
}

void cases_mode_finish(Tab *tab) {
    CasesMode *mode = twisty_data(tab)->cases;
    if (mode) {
        case_tables_free(&mode->tables);
        played_case_free(&mode->played);
        free(mode);
    }
}

uint64_t cases_mode_revision(Tab *tab) {
    return mode_of(tab)->revision;
}

void cases_mode_adjust(Tab *tab, Frame *frame) {
    played_case_adjust(tab, &mode_of(tab)->played, frame);
}

static void layout_messages(Ui *ui, Rect *column, Str lines, size_t count, Color color) {
    const TextStyle style = small_text(color, ALIGN_LEFT);
    for (; lines.length > 0; count--) {
        ui_paragraph(ui, column, style, str_cut(&lines, "\n"));
        cut_top(column, GAP);
    }
    if (count > 0) {
        ui_printf(ui, cut_top(column, LABEL_HEIGHT), style, "And %zu more.", count);
    }
}

static void forget_played(Tab *tab) {
    tab_close_sample(tab);
    mode_of(tab)->played.table = NULL;
}

static void layout_own_tables(Tab *tab, Rect *column) {
    Ui *ui = &tab->host->ui;
    CasesMode *mode = mode_of(tab);
    for (size_t i = case_hooks(tab)->set_count; i < mode->tables.count; i++) {
        Rect row = cut_top(column, ui->control_height);
        cut_top(column, GAP);
        const Rect end = cut_right(&row, row.height);
        if (ui_button(ui, row,
                      (Button){mode->tables.items[i]->name.data, .is_on = mode->table == i})) {
            choose_table(tab, i);
        }
        if (ui_button(ui, end,
                      (Button){.icon = ICON_CLOSE,
                               .style = BUTTON_QUIET,
                               .tip = "Remove this table from the list; its file stays"})) {
            forget_played(tab);
            mode->revision++;
            case_tables_remove(tab, &mode->tables, i);
            choose_table(tab, mode->table == i ? case_hooks(tab)->usual_set
                                               : mode->table - (mode->table > i));
            return;
        }
    }
}

static void layout_sets(Tab *tab, Rect *column) {
    Ui *ui = &tab->host->ui;
    const size_t count = MIN(case_hooks(tab)->set_count, (size_t)MAX_SETS);
    const char *titles[MAX_SETS] = {0};
    for (size_t set = 0; set < count; set++) {
        titles[set] = case_hooks(tab)->set_title(set);
    }
    size_t chosen = mode_of(tab)->table;
    if (ui_choice(ui, cut_top(column, ui->control_height + 4), titles, count, &chosen)) {
        choose_table(tab, chosen);
    }
    cut_top(column, GAP);
}

// The table that is listed, or NULL if there is none or it could not be read.
static CaseTable *listed_table(Tab *tab) {
    const CasesMode *mode = mode_of(tab);
    CaseTable *table = mode->tables.count > 0 ? mode->tables.items[mode->table] : NULL;
    return table && table->sheet ? table : NULL;
}

static bool save_handout(void *context, const char *path, Report *report) {
    Tab *tab = context;
    CaseTable *table = listed_table(tab);
    if (!table) {
        return FAIL(report, STATUS_BAD_INPUT, "the table can no longer be read");
    }
    if (!handout_write(tab, table, path, report)) {
        return false;
    }
    const bool has_notice = report->notice_count > 0;
    host_say(tab->host, has_notice ? TONE_NOTICE : TONE_PLAIN,
             "Saved %s%s%s. Open it in a browser to print it.", path_name(path),
             has_notice ? ", but " : "", has_notice ? report->notices[0].text : "");
    return true;
}

static void ask_for_handout(Tab *tab) {
    Buffer name = {0};
    handout_write_name(listed_table(tab), &name);
    buffer_add(&name, str(HANDOUT_EXTENSIONS[0]));
    path_dialog_open(tab->host, &HANDOUT, buffer_str(&name), (PathAction){save_handout, tab});
    buffer_free(&name);
}

static void layout_choice(Tab *tab, Rect *column, bool offers_handout) {
    Ui *ui = &tab->host->ui;
    if (case_hooks(tab)->set_count > 0) {
        layout_sets(tab, column);
    } else {
        puzzle_button_layout(tab, ui_row(ui, column));
    }
    layout_own_tables(tab, column);
    const Rect row = cut_top(column, ui->control_height);
    const bool has_tables = mode_of(tab)->tables.count > 0;
    const size_t count = offers_handout && has_tables ? 2 : 1;
    command_button(tab->host, rect_column(row, 0, count, GAP), COMMAND_OPEN,
                   (Button){"Add a table", ICON_PLUS, has_tables ? BUTTON_QUIET : BUTTON_PRIMARY,
                            .tip = "Your own algorithms, as CSV, Markdown or JSON"});
    if (count > 1) {
        tab_button(tab, rect_column(row, 1, count, GAP), ask_for_handout,
                   (Button){"Handout", ICON_BOOK, BUTTON_QUIET, .is_disabled = !listed_table(tab),
                            .tip = "Save these cases as a page to print"});
    }
}

static CaseTable *layout_tables(Tab *tab, Rect *column, bool offers_handout, bool *is_read_anew) {
    Ui *ui = &tab->host->ui;
    CasesMode *mode = mode_of(tab);
    layout_choice(tab, column, offers_handout);
    if (mode->tables.count == 0) {
        cut_top(column, GRID);
        ui_note(ui, column,
                "Open or drop a table of algorithms, as CSV, Markdown or JSON. Each case gets a "
                "picture here. The simplest is a text file with lines such as:");
        ui_paragraph(ui, column, (TextStyle){TYPE_MONO, FONT_BODY, ui->theme->text, ALIGN_LEFT},
                     str(case_hooks(tab)->example));
        return NULL;
    }
    CaseTable *table = mode->tables.items[mode->table];
    *is_read_anew = case_table_read(tab, table);
    mode->revision += *is_read_anew && !table->is_built_in;
    if (*is_read_anew && mode->played.table == table) {
        forget_played(tab);
    }
    layout_messages(ui, column, buffer_str(&table->errors), table->error_count, ui->theme->danger);
    layout_messages(ui, column, buffer_str(&table->notices), table->notice_count, ui->theme->muted);
    return table;
}

CaseTable *cases_mode_layout_tables(Tab *tab, Rect *column, bool *is_read_anew) {
    return layout_tables(tab, column, false, is_read_anew);
}

// Someone may mend their table in a spreadsheet, and come back. An idle window checks nothing.
static void check_file(Tab *tab) {
    CasesMode *mode = mode_of(tab);
    Host *host = tab->host;
    if (mode->tables.count > 0 && host->now >= mode->file_checked_at + FILE_CHECK_SECONDS) {
        mode->file_checked_at = host->now;
        case_table_check_file(mode->tables.items[mode->table]);
    }
}

void cases_mode_layout(Tab *tab, Rect *column) {
    check_file(tab);
    cut_top(column, tab->host->ui.is_touch ? GRID : 2 * GRID);
    bool is_read_anew = false;
    CaseTable *table = layout_tables(tab, column, true, &is_read_anew);
    tab->host->needs_another_pass |= is_read_anew; // Handout was laid out before the reading
    tab->host->needs_frame |= is_read_anew;
    if (table && table->sheet) {
        case_grid_layout(tab, column, table, &mode_of(tab)->played);
    }
}

bool cases_mode_open_table(Tab *tab, const char *path, bool must_be_flawless, Report *report) {
    CasesMode *mode = mode_of(tab);
    CaseTable *table = case_table_open(tab, path, report);
    if (!table) {
        return false;
    }
    if (must_be_flawless && table->error_count + table->notice_count > 0) {
        case_table_free(table);
        return FAIL(report, STATUS_BAD_INPUT, "some of its lines are not cases");
    }
    forget_played(tab);
    const size_t count = table->sheet->cases.count;
    if (table->error_count > 0) {
        host_say(tab->host, TONE_NOTICE, "Opened %zu of the %zu rows of %s.", count,
                 count + table->error_count, table->name.data);
    } else {
        host_say(tab->host, TONE_PLAIN, "Opened %s, with %zu %s.", table->name.data, count,
                 count == 1 ? "case" : "cases");
    }
    Report failure = {0};
    mode->revision++;
    choose_table(tab, case_tables_add(tab, &mode->tables, table, &failure));
    if (failure.status != STATUS_OK) {
        host_report(tab->host, &failure);
    }
    return true;
}
