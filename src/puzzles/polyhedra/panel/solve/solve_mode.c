#include "puzzles/polyhedra/panel/solve/solve_mode.h"

#include "os/entropy.h"
#include "puzzles/polyhedra/panel/panel_data.h"
#include "puzzles/polyhedra/solver/scramble.h"
#include "puzzles/polyhedra/solver/solve.h"
#include "window/twisty/moves/start_section.h"
#include "window/twisty/screen_parts.h"
#include "window/twisty/solution.h"

void polyhedron_write_new_scramble(const Options *options, Buffer *out) {
    Moves moves = {0};
    polyhedron_scramble(options, &(Random){entropy_seed()}, &moves);
    polyhedron_write_scramble(polyhedron_kind(options), &moves, out);
    ARRAY_FREE(&moves);
}

static void find_scramble(SearchRequest *search) {
    polyhedron_write_new_scramble(&search->options, &search->text);
}

void polyhedron_start_scramble(Tab *tab) {
    static const SearchCallbacks SCRAMBLE = {"Scrambling", find_scramble, solution_open_scramble};
    solution_start_scramble(tab, &SCRAMBLE);
}

static void find_solution(SearchRequest *search) {
    polyhedron_solve((const Polyhedron *)search->state, &search->options, &search->moves,
                     &search->report);
    polyhedron_write_moves(&search->moves, &search->text);
}

static void guide_through_solution(Tab *tab, const SearchRequest *search) {
    if (solution_open(tab, search)) {
        polyhedron_guide_open(tab);
    }
}

static void start_guide(Tab *tab) {
    static const SearchCallbacks GUIDE = {"Solving", find_solution, guide_through_solution};
    if (solution_go_to_scrambled(tab)) {
        search_job_start(tab, &GUIDE, 0);
    }
}

static void write_lack_of_solver(const Tab *tab, Buffer *out) {
    buffer_printf(out, "There is no solver for the %s: it has too many positions to search.",
                  tab_model(tab)->title);
}

void polyhedron_start_solution(Tab *tab) {
    static const SearchCallbacks SOLVE = {"Solving", find_solution, solution_play};
    if (!polyhedron_has_solver(tab_model(tab)->kind)) {
        Buffer text = {0};
        write_lack_of_solver(tab, &text);
        host_say(tab->host, TONE_NOTICE, "%s", text.data);
        buffer_free(&text);
    } else if (polyhedron_painting_is_on(tab)) {
        if (polyhedron_painting_finish(tab)) {
            twisty_data(tab)->mode = MODE_SOLVE;
            start_guide(tab);
        }
    } else if (bound_field_finish(tab)) {
        search_job_start(tab, &SOLVE, 0);
    }
}

static void layout_starts(Tab *tab, Rect row, bool has_solver) {
    const ButtonStyle style = solution_is_needed(tab) ? BUTTON_RAISED : BUTTON_PRIMARY;
    if (has_solver) {
        Buffer label = {0};
        buffer_printf(&label, "Enter my %s", tab_model(tab)->name);
        tab_button(tab, rect_column(row, 0, 2, GAP), polyhedron_painting_enter,
                   (Button){label.data, .style = style, .tip = "Copy the colours of a real one",
                            .shortcut = PAINTING_KEY});
        buffer_free(&label);
        row = rect_column(row, 1, 2, GAP);
    }
    command_button(tab->host, row, COMMAND_SCRAMBLE,
                   (Button){"Scramble", .style = has_solver ? BUTTON_RAISED : style});
}

static void layout_solving(Tab *tab, Rect *column) {
    Ui *ui = &tab->host->ui;
    const bool is_possible = solution_is_needed(tab);
    const LargeButton solve = {"Shortest", "In the fewest moves, one at a time",
                               "Shows how to hold it, and each move in words",
                               .is_main = is_possible && !polyhedron_guide_was_left(tab),
                               .is_disabled = !is_possible};
    if (screen_layout_large_button(ui, cut_top(column, LARGE_BUTTON_HEIGHT), solve)) {
        start_guide(tab);
    }
    cut_top(column, GAP);
    command_button(tab->host, ui_row(ui, column), COMMAND_SOLVE,
                   (Button){"Just play the solution", .is_disabled = !is_possible,
                            .tip = "Add a solution in the fewest moves, and play it"});
}

void polyhedron_solve_mode_layout(Tab *tab, Rect *column) {
    Ui *ui = &tab->host->ui;
    const bool has_solver = polyhedron_has_solver(tab_model(tab)->kind);
    cut_top(column, GRID);
    layout_starts(tab, cut_top(column, fmaxf(5 * GRID, ui->control_height)), has_solver);
    cut_top(column, GRID);
    start_section_layout_setup(tab, column);
    if (has_solver) {
        layout_solving(tab, column);
    } else {
        Buffer note = {0};
        write_lack_of_solver(tab, &note);
        buffer_add(&note, str(" Scramble it, and solve it by hand."));
        ui_note(ui, column, note.data);
        buffer_free(&note);
    }
    if (polyhedron_guide_can_open(tab)) {
        solution_layout_guide_button(tab, column, polyhedron_guide_was_left(tab),
                                     polyhedron_guide_open);
    }
}
