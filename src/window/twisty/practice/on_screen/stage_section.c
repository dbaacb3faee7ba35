#include "window/twisty/practice/on_screen/stage_section.h"

#include "os/clock.h"
#include "practice/stage_summary.h"
#include "practice/store.h"
#include "practice/time_text.h"
#include "window/thumbnail.h"
#include "window/twisty/practice/current_session.h"
#include "window/twisty/practice/on_screen/review_hooks.h"
#include "window/twisty/practice/on_screen/solve_page.h"

enum { ROW_HEIGHT = 3 * GRID, NUMBER_WIDTH = 6 * GRID, NAME_WIDTH = 7 * GRID, BAR_HEIGHT = 6 };
enum { MOST_CASES = 6, LEAST_CASE_WIDTH = 8 * GRID, PICTURE_SIDE = 7 * GRID, LABEL_HEIGHT = 16 };

static const double SLICE_SECONDS = 0.004;
static const double REDRAW_SECONDS = 0.25;

struct StageSection {
    StageSummary summary;
    double drawn_at;
};

// Returns whether there is more to do.
static bool work(Tab *tab, StageSection *section, const Session *session) {
    StageSummary *summary = &section->summary;
    stage_summary_follow(summary, session, store_history(practice_store(tab))->revision);
    const Document blank = {.rules = tab->rules, .options = practice_data(tab)->options};
    const double deadline = clock_seconds() + SLICE_SECONDS;
    while (stage_summary_step(summary, session, &blank, review_hooks(tab)->find_stages) &&
           clock_seconds() < deadline) {
    }
    return summary->added.count < summary->recorded_count;
}

bool stage_section_poll(Tab *tab) {
    StageSection *section = practice_data(tab)->stage_section;
    if (!section || section->summary.added.count == section->summary.recorded_count) {
        return false;
    }
    // Another session may be of another size of the puzzle.
    const Session *session = practice_session(tab);
    if (!session || session->id != section->summary.session) {
        return false;
    }
    const bool is_busy = work(tab, section, session);
    tab->host->needs_frame |= !is_busy || tab->host->now >= section->drawn_at + REDRAW_SECONDS;
    return is_busy;
}

void stage_section_finish(Tab *tab) {
    StageSection *section = practice_data(tab)->stage_section;
    if (section) {
        stage_summary_free(&section->summary);
        free(section);
    }
}

static TimeText mean_of_sum(int64_t milliseconds, int64_t count) {
    return mean_text((SolveTime)(milliseconds / count), (size_t)count);
}

static void draw_columns(Ui *ui, Rect *row, TextStyle style, const char *const cells[3]) {
    style.align = ALIGN_RIGHT;
    for (size_t i = 3; i-- > 0;) {
        ui_fitted_text(ui, cut_right(row, NUMBER_WIDTH), style, str(cells[i]));
        style.color = i == 2 ? ui->theme->muted : style.color;
    }
}

static void draw_stage(Ui *ui, Rect row, const StageTotal *stage, int64_t solve_count,
                       float name_width, int64_t longest) {
    Buffer turns = {0};
    buffer_printf(&turns, "%.1f", (double)stage->turns / (double)solve_count);
    const TimeText pause = mean_of_sum(stage->pause, solve_count);
    const TimeText time = mean_of_sum(stage->milliseconds, solve_count);
    draw_columns(ui, &row, ui_body(ui), (const char *[]){turns.data, pause.text, time.text});
    buffer_free(&turns);
    ui_text(ui, cut_left(&row, name_width), ui_body(ui), str(stage->name));
    Rect bar = rect_centered(row, row.width, BAR_HEIGHT);
    const float scale = bar.width / (float)MAX(longest, 1);
    bar.width = scale * (float)stage->milliseconds;
    if (bar.width >= 1) {
        ui_fill(ui, bar, color_fade(ui->theme->accent, 0.4F), BAR_HEIGHT / 2.0F);
        cut_left(&bar, scale * (float)stage->pause);
        ui_fill(ui, bar, ui->theme->accent, BAR_HEIGHT / 2.0F);
    }
}

static void draw_stages(Ui *ui, Rect *column, const MethodTotals *method) {
    const TextStyle small = small_text(ui->theme->muted, ALIGN_LEFT);
    Rect heading = cut_top(column, ROW_HEIGHT);
    draw_columns(ui, &heading, small, (const char *[]){"Turns", "Pause", "Mean"});
    ui_printf(ui, heading, small, "%s, %lld solve%s", method->method,
              (long long)method->solve_count, PLURAL(method->solve_count));
    int64_t longest = 0;
    float name_width = NAME_WIDTH;
    for (size_t i = 0; i < method->stages.count; i++) {
        const StageTotal *stage = &method->stages.items[i];
        longest = MAX(longest, stage->milliseconds);
        name_width = fmaxf(name_width, ui_text_width(ui, ui_body(ui), str(stage->name)) + GRID);
    }
    for (size_t i = 0; i < method->stages.count; i++) {
        draw_stage(ui, cut_top(column, ROW_HEIGHT), &method->stages.items[i], method->solve_count,
                   name_width, longest);
    }
}

static void layout_case(Tab *tab, Rect cell, const StageTotal *total, const Session *session) {
    Ui *ui = &tab->host->ui;
    const Solve *slowest = session_find_solve(session, total->slowest_solve);
    if (ui_button(
            ui, cell,
            (Button){.style = BUTTON_QUIET, .tip = "Review the solve where it was slowest"}) &&
        slowest) {
        solve_page_open(tab, slowest, SOLVE_REVIEW);
    }
    cell = rect_inset(cell, 0, GAP);
    review_hooks(tab)->draw_case(
        tab, rect_centered(cut_top(&cell, PICTURE_SIDE), PICTURE_SIDE, PICTURE_SIDE), total->name,
        total->case_title);
    ui_fitted_text(ui, cut_top(&cell, LABEL_HEIGHT), small_text(ui->theme->text, ALIGN_CENTER),
                   str(total->case_title));
    ui_printf(ui, cell, small_text(ui->theme->muted, ALIGN_CENTER), "%s ×%lld",
              mean_of_sum(total->milliseconds, total->count).text, (long long)total->count);
}

static void layout_cases(Tab *tab, Rect *column, const MethodTotals *method, const char *stage,
                         const Session *session) {
    Ui *ui = &tab->host->ui;
    const size_t columns = (size_t)CLAMP(column->width / (LEAST_CASE_WIDTH + GAP), 1, MOST_CASES);
    const StageTotal *cases[MOST_CASES];
    const size_t count = stage_summary_slowest_cases(method, stage, cases, columns);
    if (count == 0) {
        return;
    }
    Buffer title = {0};
    buffer_printf(&title, "Slowest %s cases", stage);
    ui_heading(ui, column, title.data);
    buffer_free(&title);
    const Rect row = cut_top(column, PICTURE_SIDE + 2 * LABEL_HEIGHT + 2 * GAP);
    for (size_t i = 0; i < count && thumbnail_is_visible(ui, row); i++) {
        layout_case(tab, rect_column(row, i, columns, GAP), cases[i], session);
    }
}

void stage_section_layout(Tab *tab, Rect *column, const Session *session) {
    PracticeData *data = practice_data(tab);
    Ui *ui = &tab->host->ui;
    if (!review_is_possible(tab, &data->options)) {
        return;
    }
    if (!data->stage_section) {
        data->stage_section = allocate(1, sizeof(StageSection));
    }
    const StageSummary *summary = &data->stage_section->summary;
    const bool is_busy = work(tab, data->stage_section, session);
    data->stage_section->drawn_at = tab->host->now;
    const MethodTotals *method = stage_summary_usual_method(summary);
    if (is_busy) {
        ui_wake(ui, tab->host->now + REDRAW_SECONDS);
    }
    if (!method) {
        return;
    }
    ui_heading(ui, column, is_busy ? "Stages, so far…" : "Stages");
    draw_stages(ui, column, method);
    for (size_t i = method->stages.count; i-- > 0;) {
        layout_cases(tab, column, method, method->stages.items[i].name, session);
    }
}
