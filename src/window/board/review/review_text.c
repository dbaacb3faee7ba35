#include "window/board/review/review_text.h"

#include "game/review/value_text.h"
#include "window/board/moves/move_list_lines.h"

bool review_is_in_variation(const Tab *tab) {
    const size_t shared = review_shared_count(tab);
    return playback_cursor(&tab->game.playback) > shared && shared < tab->board.review->line.count;
}

static void write_name(Tab *tab, int player, Buffer *out) {
    if (seats_count(tab) == 1) {
        buffer_add(out, str("You"));
    } else {
        seats_write_name(tab, player - 1, out);
    }
}

static const char *verdict_words(const ReviewedMove *verdict) {
    static const char *const WORDS[SEVERITY_COUNT] = {"a good move", "an inaccuracy", "a mistake",
                                                      "a blunder"};
    if (verdict->kind == REVIEWED_FORCED) {
        return "the only move";
    }
    return verdict->loss == 0 ? "the best move" : WORDS[verdict->severity];
}

static void write_verdict(Tab *tab, const ReviewedMove *verdict, ReviewText *text) {
    const ValueScale scale = tab->board.review->scale;
    Buffer *body = &text->body;
    if (verdict->kind == REVIEWED_SETUP) {
        buffer_add(&text->title, str("A setup step"));
        return;
    }
    buffer_printf(&text->title, "Move %zu: %s", lines_move_number(tab, verdict->index) + 1,
                  verdict_words(verdict));
    text->side = seats_count(tab) > 1 ? verdict->side : NOBODY;
    text->severity = verdict->severity;

    write_name(tab, verdict->player, body);
    if (verdict->severity == SEVERITY_NONE) {
        buffer_add(body, str(scale.kind == VALUE_LEAD ? " then stood " : " then had "));
        value_write(scale, verdict->played.value, body);
        buffer_add_char(body, '.');
        return;
    }
    buffer_add(body, str(" lost "));
    loss_write(scale, verdict->loss, body);
    buffer_add(body, str(review_shows_better(tab) ? " here. The board shows the better move."
                                                  : " here, compared with the best move."));
}

// What a finished review has found, for the player whose mistakes are shown or for all.
static void write_overview(Tab *tab, ReviewText *text) {
    const GameReview *review = tab->board.review;
    const Mistakes dots = review_list_mistakes(review);
    const size_t count = review_count_mistakes(review);
    if (review->player == NOBODY && seats_count(tab) > 1) {
        buffer_add(&text->title, str("The players"));
    } else {
        write_name(tab, MAX(review->player, 1), &text->title);
    }
    if (count > 0) {
        buffer_printf(&text->title, " made %zu mistake%s", count, PLURAL(count));
    } else {
        buffer_add(&text->title, str(" made no mistake"));
    }
    if (count > dots.count) {
        buffer_printf(&text->body, "The dots are the %zu worst. %s one to see the better move.",
                      dots.count, ui_words(&tab->host->ui, "Click", "Tap"));
    } else if (dots.count > 0) {
        buffer_printf(&text->body, "%s a dot to see the better move.%s",
                      ui_words(&tab->host->ui, "Click", "Tap"),
                      count < dots.count ? " The grey ones are small inaccuracies." : "");
    } else {
        buffer_add(&text->body, str("The computer found nothing much better."));
    }
}

ReviewText review_text_write(Tab *tab) {
    const GameReview *review = tab->board.review;
    const ReviewedMove *current = review_current(tab);
    const bool is_at_end = playback_cursor(&tab->game.playback) >= review->line.count;
    ReviewText text = {0};
    if (review_is_in_variation(tab)) {
        buffer_add(&text.title, str("Another line"));
        buffer_printf(&text.body, "It leaves the reviewed game at move %zu. Play on, or go back.",
                      lines_move_number(tab, review_shared_count(tab)) + 1);
    } else if (current && (!is_at_end || current->severity != SEVERITY_NONE)) {
        write_verdict(tab, current, &text);
    } else if (review->verdicts.count == review->line.count) {
        write_overview(tab, &text);
    } else {
        buffer_printf(&text.title, "%s %zu of %zu",
                      review->is_stopped ? "Stopped before move" : "Reviewing move",
                      review->verdicts.count + 1, review->line.count);
        buffer_add(&text.body, str("You can look at the moves that are done."));
    }
    return text;
}

void review_text_free(ReviewText *text) {
    buffer_free(&text->title);
    buffer_free(&text->body);
}
