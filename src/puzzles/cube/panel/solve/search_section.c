#include "puzzles/cube/panel/panel_data.h"
#include "puzzles/cube/panel/solve/answer_mask.h"

// The room under the button that a search scrolls into view.
enum { LEAST_LIST_HEIGHT = 28 * GRID };

static SearchSection *section_of(const Tab *tab) {
    return &cube_data(tab)->search;
}

void search_section_start(Tab *tab) {
    search_form_start(&section_of(tab)->form);
}

void search_section_finish(Tab *tab) {
    SearchSection *section = section_of(tab);
    query_job_free(&section->job);
    answer_list_free(&section->list);
    search_form_free(&section->form);
    buffer_free(&section->mask);
}

static bool cancel(Tab *tab) {
    return query_job_cancel(&section_of(tab)->job);
}

bool search_section_escape(Tab *tab) {
    SearchForm *form = &section_of(tab)->form;
    const bool was_listing = form->lists_goals;
    form->lists_goals = false;
    return cancel(tab) || was_listing;
}

// A search outlives text that is only being typed, but not its cube's leaving the game. Its answers
// go once another game has been opened.
void search_section_refresh(Tab *tab) {
    SearchSection *section = section_of(tab);
    answer_list_refresh(&section->list, &section->job.answers, &tab->game);
    if (section->list.is_gone && !tab->game.is_previewing) {
        cancel(tab);
        if (section->opened_count != tab->opened_count) {
            answer_list_free(&section->list);
            section->is_asked_for = false;
        }
    }
}

bool search_section_poll(Tab *tab) {
    SearchSection *section = section_of(tab);
    if (query_job_poll(&section->job)) {
        search_section_refresh(tab);
        tab->host->needs_frame = true;
    }
    return section->job.job.is_running;
}

void search_section_adjust(Tab *tab, Frame *frame) {
    SearchSection *section = section_of(tab);
    const AnswerList *list = &section->list;
    if (!list->has_played || !section->goal || frame->document->extras[CUBE_MASK].length > 0) {
        return;
    }
    buffer_resize(&section->mask, 0);
    answer_mask_write(&section->job.answers.items[list->played], section->goal, list->cube,
                      &section->mask);
    section->masked = *frame->document;
    section->masked.extras[CUBE_MASK] = section->mask;
    frame->document = &section->masked;
}

static void start_job(Tab *tab, bool is_asked_for) {
    SearchSection *section = section_of(tab);
    answer_list_begin(&section->list, &tab->game);
    const Query query = search_form_query(&section->form, tab, section->list.cube);
    query_job_start(&section->job, &tab->game, &query);
    section->goal = search_form_goal(&section->form, tab);
    section->started_at = tab->host->now;
    section->opened_count = tab->opened_count;
    section->is_asked_for = is_asked_for;
    section->wants_room = is_asked_for;
}

static void start_search(Tab *tab) {
    SearchSection *section = section_of(tab);
    if (bound_field_finish(tab)) {
        start_job(tab, true);
        section->form.lists_goals = false;
        section->form.shows_options = false; // to make room for the answers
        cube_data(tab)->edits_mask = false;
    }
}

// The best crosses take a moment, so they are listed for each new position without being asked for.
static void find_crosses(Tab *tab) {
    SearchSection *section = section_of(tab);
    Game *game = &tab->game;
    const bool is_at_rest =
        !playback_is_moving(&game->playback) && !game->is_previewing && !game_is_behind(game);
    if (!section->list.fits && is_at_rest && search_form_is_untouched(&section->form, tab) &&
        !query_job_is_running(&section->job) && !cube_is_solved(shown_cube(tab))) {
        start_job(tab, false);
        tab->host->needs_frame = true;
    }
}

static void layout_button(Tab *tab, Rect rect) {
    Ui *ui = &tab->host->ui;
    const SearchSection *section = section_of(tab);
    if (!query_job_is_running(&section->job) || !section->is_asked_for) {
        tab_button(
            tab, rect, start_search,
            (Button){"Search", .is_disabled = search_form_lacks_pieces(&section->form, tab)});
    } else if (ui_button(ui, rect,
                         (Button){"Cancel", .tip = "The answers so far are kept",
                                  .shortcut = {KEY_ESCAPE, 0}})) {
        cancel(tab);
    }
}

// Answers that are to be ranked are held back, so a length may have some that are not listed.
static void write_progress(const QueryJob *job, Buffer *out) {
    const int length = job->finished_length;
    const bool is_ruled_out =
        !job->ranks_by_ease && (job->answers.count == 0 || job->answers.items[0].length > length);
    buffer_printf(out, "%s up to %d moves", is_ruled_out ? "Ruled out" : "Tried", length);
}

static void write_running(Ui *ui, const SearchSection *section, Buffer *out) {
    const double seconds = floor(ui->now - section->started_at);
    if (section->job.finished_length > 1) {
        write_progress(&section->job, out);
    } else {
        buffer_add(out, str("Searching"));
    }
    buffer_printf(out, " · %.0f s", seconds);
    ui_wake(ui, section->started_at + seconds + 1);
}

static void write_result(const Ui *ui, const SearchSection *section, Buffer *out) {
    const QueryJob *job = &section->job;
    const size_t count = job->answers.count;
    if (job->is_proof && job->report.status == STATUS_OK && job->report.notice_count == 0) {
        buffer_add(out, str(count > 1 ? "The first is proven shortest." : "Proven shortest."));
    } else {
        buffer_printf(out, "%s: %zu answer%s.", section->goal ? section->goal->title : "Pieces",
                      count, PLURAL(count));
    }
    if (job->answers.items[count - 1].turn_count > 0) {
        buffer_printf(out, " %s to play.", ui_words(ui, "Click", "Tap"));
    }
}

static void write_status(Tab *tab, Buffer *out) {
    const SearchSection *section = section_of(tab);
    const QueryJob *job = &section->job;
    if (job->answers.count > 0 && !section->list.fits) {
        buffer_add(out, str("These are for another position."));
    } else if (query_job_is_running(job)) {
        write_running(&tab->host->ui, section, out);
    } else if (job->is_cancelled && job->finished_length > 1) {
        write_progress(job, out);
        buffer_add(out, str(" · cancelled"));
    } else if (job->is_cancelled) {
        buffer_add(out, str("Cancelled"));
    } else if (job->answers.count > 0) {
        write_result(&tab->host->ui, section, out);
    }
}

static void layout_message(Ui *ui, Rect *column, const Message *message, Color color) {
    Buffer text = {0};
    write_window_message(message, &text);
    ui_paragraph(ui, column, small_text(color, ALIGN_LEFT), buffer_str(&text));
    cut_top(column, GAP);
    buffer_free(&text);
}

// The user knows why a cancelled search has ended.
static void layout_status(Tab *tab, Rect *column) {
    Ui *ui = &tab->host->ui;
    const QueryJob *job = &section_of(tab)->job;
    Buffer status = {0};
    write_status(tab, &status);
    ui_note(ui, column, buffer_str(&status).data);
    buffer_free(&status);
    if (job->is_cancelled || !section_of(tab)->list.fits) {
        return;
    }
    if (job->report.status != STATUS_OK) {
        layout_message(ui, column, &job->report.error, ui->theme->danger);
    }
    for (size_t i = 0; i < job->report.notice_count; i++) {
        layout_message(ui, column, &job->report.notices[i], ui->theme->caution);
    }
}

// Scrolls once, and no further than keeps the button in sight.
static void make_room(Tab *tab, Rect button, Rect *column) {
    SearchSection *section = section_of(tab);
    const Rect view = tab->host->ui.clip;
    const float end = button.y + button.height + LEAST_LIST_HEIGHT;
    cut_top(column, fmaxf(end - column->y, 0));
    if (section->wants_room) {
        const float hidden = fminf(end - view.y - view.height, button.y - view.y - GRID);
        tab->panel_scroll.offset += fmaxf(hidden, 0);
        column->y -= fmaxf(hidden, 0);
        section->wants_room = false;
    }
}

// At the end of a solve there is nothing to search for.
static void offer_scramble(Tab *tab, Rect *column) {
    Ui *ui = &tab->host->ui;
    Game *game = &tab->game;
    if (section_of(tab)->list.fits || !cube_is_solved(shown_cube(tab)) ||
        cube_is_solved((const Cube *)game->timeline.checkpoints.items[0].state)) {
        return;
    }
    cut_top(column, GAP);
    ui_note(ui, column, "The cube is solved here, so there is nothing to search for.");
    if (ui_button(ui, ui_row(ui, column), (Button){.label = "Go back to the scramble"}) &&
        bound_field_finish(tab)) {
        playback_jump(&game->playback, 0);
    }
}

void search_section_layout(Tab *tab, Rect *column) {
    SearchSection *section = section_of(tab);
    find_crosses(tab);
    const Rect button = search_form_layout(&section->form, tab, column);
    layout_button(tab, button);
    offer_scramble(tab, column);
    if (section->list.cube) {
        cut_top(column, panel_is_low(tab) ? 0 : (float)GAP);
        layout_status(tab, column);
        answer_list_layout(&section->list, &section->job.answers, tab, column);
    }
    if (section->is_asked_for) {
        make_room(tab, button, column);
    }
}
