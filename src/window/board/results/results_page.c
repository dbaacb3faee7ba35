#include "window/board/results/results_page.h"

#include <inttypes.h>

#include "scene/score_strip.h"
#include "window/board/results/results_entry.h"

enum { ROW_HEIGHT = 28, COUNT_WIDTH = 6 * GRID, NARROWEST_COLUMN = 34 * GRID };

typedef ARRAY(Str) Variants;

static void add_variant(Variants *variants, Str variant) {
    for (size_t i = 0; i < variants->count; i++) {
        if (str_equal(variants->items[i], variant)) {
            return;
        }
    }
    ARRAY_PUSH(variants, variant);
}

// Those that have anything to show, with the latest played first. They borrow their names.
static Variants list_variants(const Results *results, const BestScores *best_scores) {
    Variants variants = {0};
    for (size_t i = 0; i < results->games.count; i++) {
        const Str variant = buffer_str(&results->games.items[i].variant);
        if (results_high_score(results, variant, 0)) {
            add_variant(&variants, variant);
        }
    }
    for (size_t i = 0; i < results->levels.count; i++) {
        add_variant(&variants, buffer_str(&results->levels.items[i].variant));
    }
    for (size_t i = 0; i < results->high_scores.count; i++) {
        add_variant(&variants, buffer_str(&results->high_scores.items[i].variant));
    }
    for (size_t i = 0; i < best_scores->count; i++) {
        add_variant(&variants, str(best_scores->items[i].variant));
    }
    return variants;
}

static Color outcome_color(const Theme *theme, GameOutcome outcome) {
    return outcome == OUTCOME_WON     ? theme->accent
           : outcome == OUTCOME_DRAWN ? color_mix(theme->accent, theme->hovered, 0.6F)
                                      : theme->hovered;
}

// The bar is filled by the share of the games that were won.
static void layout_level(Ui *ui, Rect row, int level, const LevelResults *found) {
    TextStyle style = found ? ui_body(ui) : ui_muted(ui);
    ui_text(ui, cut_left(&row, 9 * GRID), style, str(level_word(level)));
    Rect numbers = cut_right(&row, OUTCOME_COUNT * COUNT_WIDTH);
    Rect bar = rect_centered(row, row.width, 6);
    ui_fill(ui, bar, ui->theme->sunken, 3);
    if (!found) {
        return;
    }
    const int64_t *counts = found->counts;
    const int64_t total = counts[OUTCOME_WON] + counts[OUTCOME_DRAWN] + counts[OUTCOME_LOST];
    const float game_width = bar.width / (float)MAX(total, 1);
    style.align = ALIGN_RIGHT;
    for (int outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
        ui_fill(ui, cut_left(&bar, game_width * (float)counts[outcome]),
                outcome_color(ui->theme, (GameOutcome)outcome), 3);
        ui_printf(ui, cut_left(&numbers, COUNT_WIDTH), style, "%" PRId64, counts[outcome]);
    }
}

static bool has_levels(const Results *results, Str variant) {
    bool is_found = false;
    for (int level = LOWEST_LEVEL; level <= HIGHEST_LEVEL; level++) {
        is_found |= results_find_level(results, variant, level) != NULL;
    }
    return is_found;
}

static void layout_levels(Ui *ui, const Results *results, Str variant, Rect *column) {
    static const char *const TITLES[OUTCOME_COUNT] = {"Won", "Drawn", "Lost"};
    Rect row = cut_top(column, 3 * GRID);
    for (int outcome = OUTCOME_COUNT - 1; outcome >= 0; outcome--) {
        ui_text(ui, cut_right(&row, COUNT_WIDTH), small_text(ui->theme->muted, ALIGN_RIGHT),
                str(TITLES[outcome]));
    }
    ui_text(ui, row, small_text(ui->theme->muted, ALIGN_LEFT), str("Against"));
    for (int level = LOWEST_LEVEL; level <= HIGHEST_LEVEL; level++) {
        layout_level(ui, cut_top(column, ROW_HEIGHT), level,
                     results_find_level(results, variant, level));
    }
    cut_top(column, GRID);
}

// Draws the rank and the score, and returns the rest of the row.
static Rect layout_score(Tab *tab, Rect *column, size_t rank, int64_t score) {
    Ui *ui = &tab->host->ui;
    Rect row = cut_top(column, ROW_HEIGHT);
    TextStyle style = ui_body(ui);
    style.face = TYPE_STRONG;
    style.color = rank == 1 ? ui->theme->accent : style.color;
    ui_printf(ui, cut_left(&row, 3 * GRID), ui_muted(ui), "%zu", rank);
    Buffer text = {0};
    score_write(score, &text);
    buffer_add(&text, str(tab->panel->board->score_unit));
    ui_text(ui, cut_left(&row, ui_text_width(ui, style, buffer_str(&text)) + GRID), style,
            buffer_str(&text));
    buffer_free(&text);
    return row;
}

// The date is left out where the name needs its room.
static void layout_score_details(Ui *ui, Rect row, const HighScore *score) {
    const TextStyle small = small_text(ui->theme->muted, ALIGN_RIGHT);
    const Str name = buffer_str(&score->name);
    Buffer text = {0};
    buffer_printf(&text, "%zu move%s", score->move_count, PLURAL(score->move_count));
    const size_t length = text.length;
    buffer_printf(&text, "  ·  %s", buffer_str(&score->date).data);
    if (ui_text_width(ui, ui_body(ui), name) + GRID + ui_text_width(ui, small, buffer_str(&text)) >
        row.width) {
        buffer_resize(&text, length);
    }
    ui_text(ui, cut_right(&row, ui_text_width(ui, small, buffer_str(&text)) + GRID), small,
            buffer_str(&text));
    ui_fitted_text(ui, row, ui_body(ui), name);
    buffer_free(&text);
}

static void layout_high_scores(Tab *tab, const Results *results, Str variant, int64_t other_best,
                               Rect *column) {
    Ui *ui = &tab->host->ui;
    const TextStyle small = small_text(ui->theme->muted, ALIGN_RIGHT);
    ui_text(ui, cut_top(column, 3 * GRID), small_text(ui->theme->muted, ALIGN_LEFT),
            str("High scores"));
    const HighScore *score = results_high_score(results, variant, 0);
    size_t rank = 1;
    if (other_best > (score ? score->score : 0)) {
        ui_text(ui, layout_score(tab, column, rank++, other_best), small, str("best so far"));
    }
    for (size_t i = 1; score && rank <= MAX_HIGH_SCORES; i++) {
        layout_score_details(ui, layout_score(tab, column, rank++, score->score), score);
        score = results_high_score(results, variant, i);
    }
    cut_top(column, GRID);
}

static void layout_title(Ui *ui, Str title, Rect *column) {
    ui_text(ui, cut_top(column, 4 * GRID),
            (TextStyle){TYPE_STRONG, FONT_BODY + 1, ui->theme->text, ALIGN_LEFT}, title);
    ui_fill(ui, cut_top(column, 1), ui->theme->line, 0);
    cut_top(column, GRID / 2.0F);
}

static void layout_variant(Tab *tab, const Results *results, Str variant, int64_t other_best,
                           Rect *column) {
    Ui *ui = &tab->host->ui;
    layout_title(ui, variant.length > 0 ? variant : str(tab->rules->title), column);
    const bool shows_levels = has_levels(results, variant);
    if (shows_levels && column->width >= 2 * NARROWEST_COLUMN) {
        Rect left = rect_column(*column, 0, 2, 4 * GRID);
        Rect right = rect_column(*column, 1, 2, 4 * GRID);
        layout_levels(ui, results, variant, &left);
        layout_high_scores(tab, results, variant, other_best, &right);
        cut_top(column, fmaxf(left.y, right.y) - column->y);
        return;
    }
    if (shows_levels) {
        layout_levels(ui, results, variant, column);
    }
    layout_high_scores(tab, results, variant, other_best, column);
}

// How many games do not count for the same reason as this one, or 0 if it is not the first of them.
static size_t count_same_reason(const Results *results, size_t index) {
    const Str reason = buffer_str(&results->games.items[index].not_counted);
    size_t count = 0;
    for (size_t i = 0; reason.length > 0 && i < results->games.count; i++) {
        if (str_equal(buffer_str(&results->games.items[i].not_counted), reason)) {
            if (i < index) {
                return 0;
            }
            count++;
        }
    }
    return count;
}

// Returns false, and draws nothing, if every game counts.
static bool layout_not_counted(Ui *ui, const Results *results, Rect *column) {
    bool has_title = false;
    for (size_t i = 0; i < results->games.count; i++) {
        const size_t count = count_same_reason(results, i);
        if (count == 0) {
            continue;
        }
        if (!has_title) {
            layout_title(ui, str("Games that do not count"), column);
            has_title = true;
        }
        Rect row = cut_top(column, ROW_HEIGHT);
        TextStyle style = ui_muted(ui);
        style.align = ALIGN_RIGHT;
        ui_printf(ui, cut_right(&row, 4 * GRID), style, "%zu", count);
        ui_fitted_text(ui, row, ui_muted(ui), buffer_str(&results->games.items[i].not_counted));
    }
    return has_title;
}

void results_page_layout(Tab *tab, const Results *results, const BestScores *best_scores,
                         Rect *column) {
    Variants variants = list_variants(results, best_scores);
    for (size_t i = 0; i < variants.count; i++) {
        const Str variant = variants.items[i];
        layout_variant(tab, results, variant, best_score_of(best_scores, variant), column);
    }
    if (!layout_not_counted(&tab->host->ui, results, column) && variants.count == 0) {
        ui_paragraph(&tab->host->ui, column, ui_muted(&tab->host->ui),
                     str("Finish a game, and your results and high scores appear here."));
    }
    ARRAY_FREE(&variants);
}
