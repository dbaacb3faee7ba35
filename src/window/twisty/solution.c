#include "window/twisty/solution.h"
#include "game/puzzle_name.h"
#include "notation/move_text.h"

// After more moves than these, a solution starts from the position and not from a setup.
enum { LONGEST_SETUP = 200 };

// A scramble comes from a solver, which a browser's page must not wait for.
void solution_start_scramble(Tab *tab, const SearchCallbacks *callbacks) {
    playback_jump(&tab->game.playback, (double)playback_cursor(&tab->game.playback));
    search_job_start(tab, callbacks, 0);
    search_job_finish_now(tab);
}

void solution_open_scramble(Tab *tab, const SearchRequest *search) {
    if (search->report.status != STATUS_OK) {
        host_report(tab->host, &search->report);
        return;
    }
    Document document = tab_blank_document(tab, tab_options(tab));
    buffer_set(&document.setup, buffer_str(&search->text));
    tab_open(tab, &document);
    document_free(&document);
}

void solution_say_solved(Tab *tab) {
    host_say(tab->host, TONE_PLAIN, "The %s is solved already.",
             rules_noun(tab->rules, tab_options(tab)).text);
}

void solution_play(Tab *tab, const SearchRequest *search) {
    Report report = search->report;
    if (report.status != STATUS_OK ||
        (search->moves.count > 0 && !game_play_all(&tab->game, &search->moves, &report))) {
        host_report(tab->host, &report);
    } else if (search->moves.count == 0) {
        solution_say_solved(tab);
    } else {
        playback_play(&tab->game.playback, &tab->game.timeline);
        host_say(tab->host, TONE_NOTICE, "A solution in %zu move%s. %s step through it.",
                 search->moves.count, PLURAL(search->moves.count),
                 ui_words(&tab->host->ui, "Space pauses, and ← and →",
                          "The arrows beside the play button"));
    }
}

// They are written in the setup's notation, which may not be that of the moves.
static void add_played_moves(const Tab *tab, Document *document, size_t count) {
    Moves played = {0};
    for (size_t i = 0; i < count; i++) {
        ARRAY_PUSH(&played, tab->game.timeline.moves.items[i].move);
    }
    Buffer text = {0};
    const MoveText setup = {buffer_str(&document->setup), &document->options, ALL_MOVES};
    notation_write_following(tab->rules->twisty->notation, setup, played.items, count, &text);
    document_add_setup(document, buffer_str(&text));
    buffer_free(&text);
    ARRAY_FREE(&played);
}

// Makes the position at the cursor the start of a game that has no moves. The caller frees it.
static Document document_from_cursor(Tab *tab) {
    Game *game = &tab->game;
    Document document = document_clone(game_document(game));
    const size_t cursor = playback_cursor(&game->playback);
    document_fix_start(&document);
    buffer_free(&document.moves);
    document.cursor = 0;
    if (cursor > LONGEST_SETUP) {
        buffer_free(&document.setup);
        buffer_free(&document.position);
        tab->rules->write_position(game_state(game), &document.position);
    } else if (cursor > 0) {
        add_played_moves(tab, &document, cursor);
    }
    return document;
}

bool solution_open(Tab *tab, const SearchRequest *search) {
    if (search->report.status != STATUS_OK) {
        host_report(tab->host, &search->report);
        return false;
    }
    Document document = document_from_cursor(tab);
    buffer_set(&document.moves, buffer_str(&search->text));
    const bool is_open = tab_open(tab, &document);
    document_free(&document);
    return is_open;
}

static bool is_solved_at(Tab *tab, size_t index) {
    return tab->rules->twisty->notation->is_solved(timeline_state(&tab->game.timeline, index));
}

bool solution_is_needed(Tab *tab) {
    const Game *game = &tab->game;
    const size_t index = timeline_reachable(&game->timeline, playback_cursor(&game->playback));
    return !is_solved_at(tab, index) || !is_solved_at(tab, 0);
}

bool solution_go_to_scrambled(Tab *tab) {
    Playback *playback = &tab->game.playback;
    if (!bound_field_finish(tab)) {
        return false;
    }
    const size_t cursor = playback_cursor(playback);
    playback_jump(playback, is_solved_at(tab, cursor) ? 0 : (double)cursor);
    if (is_solved_at(tab, playback_cursor(playback))) {
        solution_say_solved(tab);
        return false;
    }
    return true;
}

void solution_layout_guide_button(Tab *tab, Rect *column, bool has_begun, void (*open)(Tab *tab)) {
    tab_button(tab, ui_row(&tab->host->ui, column), open,
               (Button){has_begun ? "Go on with the guide" : "Guide me through the moves",
                        .style = has_begun ? BUTTON_PRIMARY : BUTTON_RAISED,
                        .tip = "Follow your own moves on a real puzzle"});
}
