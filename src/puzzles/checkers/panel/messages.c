#include "puzzles/checkers/panel/messages.h"

#include "puzzles/checkers/rules/notation.h"
#include "puzzles/checkers/rules/obstacle.h"
#include "puzzles/checkers/view/view.h"
#include "window/board/rows.h"

// Call it after the message has been said.
static void light(Tab *tab, Hole hole) {
    checkers_data(tab)->lit = (LitHole){hole, tab->host->status.until};
}

Hole checkers_lit_hole(const Tab *tab) {
    const StatusMessage *status = &tab->host->status;
    const LitHole *lit = &checkers_data(tab)->lit;
    return status->until == lit->until && tab->host->now < status->until ? lit->hole : NO_HOLE;
}

static const char *obstacle_words(ObstacleKind kind) {
    switch (kind) {
    case OBSTACLE_TAKEN:
        return "This hole is taken.";
    case OBSTACLE_NO_MARBLE_HALFWAY:
        return "There is no marble here to hop over.";
    case OBSTACLE_MARBLE_IN_THE_WAY:
        return "This marble is in the way.";
    case OBSTACLE_NEEDS_LONG_JUMPS:
        return "Short jumps do not reach this hole.";
    default:
        return "No step or hop leads to this hole.";
    }
}

void checkers_say_refusal(Tab *tab, Hole hole) {
    Host *host = tab->host;
    const Checkers *game = checkers_current(tab);
    const Hole held = selection_of(tab)->held;
    const int owner = game->owners[hole];
    const char *mover = game->turn == NOBODY ? "" : board_side_name(tab, game->turn);
    Hole lit = hole;
    if (checkers_is_setting_up(tab)) {
        host_say(host, TONE_NOTICE, "%s",
                 held == NO_HOLE ? "This hole is empty. Pick up a marble first."
                                 : "This hole is taken. Choose a free one.");
    } else if (game->winner != NOBODY) {
        host_say(host, TONE_NOTICE, "The game is over.");
        lit = NO_HOLE;
    } else if (checkers_waits_for_computer(tab)) {
        host_say(host, TONE_PLAIN, "It is the computer's turn.");
        host->status.is_about_position = true;
        lit = NO_HOLE;
    } else if (checkers_must_pass(game)) {
        host_say(host, TONE_NOTICE, "%s has no move, and must pass.", mover);
        lit = NO_HOLE;
    } else if (held != NO_HOLE && (owner != game->turn || selection_of(tab)->is_carrying)) {
        const Obstacle obstacle = obstacle_to_move(game, held, hole);
        host_say(host, TONE_NOTICE, "%s Choose a white ring.", obstacle_words(obstacle.kind));
        lit = obstacle.hole;
    } else if (owner == game->turn) {
        host_say(host, TONE_NOTICE, "This marble is hemmed in: it can neither step nor hop.");
    } else if (owner != NOBODY) {
        host_say(host, TONE_NOTICE, "This marble is %s's, and %s is to move.",
                 board_side_name(tab, owner), mover);
    } else {
        host_say(host, TONE_NOTICE, "Pick up one of %s's marbles first.", mover);
        lit = NO_HOLE;
    }
    light(tab, lit);
}

void checkers_say_finish(Tab *tab) {
    const Checkers after = *(const Checkers *)game_state(&tab->game);
    const size_t cursor = playback_cursor(&tab->game.playback);
    if (cursor == 0 || after.finished_count == 0 || after.winner != NOBODY) {
        return;
    }
    Checkers before = *(const Checkers *)timeline_state(&tab->game.timeline, cursor - 1);
    if (before.finished_count == after.finished_count) {
        return;
    }
    const int player = after.finished[before.finished_count];
    checkers_move_marble(&before, move_origin(after.last_move), move_landing(after.last_move));
    const int partner = checkers_partner(&after, player);
    const char *name = board_side_name(tab, player);
    if (checkers_score(&before, player) < POINT_HOLES) {
        host_say(tab->host, TONE_PLAIN,
                 "%s's goal is full. %s's last marbles go in, and the others come out.", name,
                 name);
    } else if (checkers_has_finished(&after, partner)) {
        host_say(tab->host, TONE_PLAIN, "%s finishes %s, and the rest play on.", name,
                 checkers_place_name(checkers_place(&after, player)));
    } else {
        host_say(tab->host, TONE_PLAIN, "%s has finished, and waits for %s.", name,
                 board_side_name(tab, partner));
    }
}

Hole checkers_aimed_hole(const Tab *tab) {
    const MarbleSelection *selection = selection_of(tab);
    const Ui *ui = &tab->host->ui;
    const bool is_pointing = (!ui->is_finger || ui->is_down) &&
                             rect_contains(tab->host->viewport.rect, ui_pointer_pixel(ui));
    return selection->uses_keys || is_pointing ? selection->aim : NO_HOLE;
}

// The move's text is added only while the holes show their numbers.
static void write_holding_status(Tab *tab, Buffer *out) {
    const MarbleSelection *selection = selection_of(tab);
    const Checkers *game = checkers_current(tab);
    const Move move = move_between(selection->held, checkers_aimed_hole(tab));
    const int hops = checkers_path(game, move).count - 1;
    if (checkers_is_setting_up(tab)) {
        buffer_add(out, str("Choose any free hole"));
    } else if (hops < 0) {
        buffer_add(out, str("Choose a white ring"));
    } else if (star_distance(selection->held, selection->aim) == 1) {
        buffer_add(out, str("A step"));
    } else {
        buffer_printf(out, "%d hop%s", hops, PLURAL(hops));
    }
    if (hops > 0 && tab->view.has_labels && !checkers_is_setting_up(tab)) {
        buffer_add(out, str(": "));
        checkers_write_move(&game->state, move, out);
    }
    buffer_add(out, str(selection->uses_keys ? "  ·  Arrows choose  ·  Space puts it down" : ""));
    buffer_add(out, str(ui_words(&tab->host->ui, "  ·  Esc puts it back",
                                 ", or tap the marble to put it back")));
}

void checkers_write_status(Tab *tab, Buffer *out) {
    const Ui *ui = &tab->host->ui;
    const MarbleSelection *selection = selection_of(tab);
    const Checkers *game = checkers_current(tab);
    const Hole aim = checkers_aimed_hole(tab);
    if (selection->held != NO_HOLE) {
        write_holding_status(tab, out);
    } else if (selection->uses_keys) {
        buffer_add(out, str("Arrows choose a marble  ·  Space picks it up  ·  Esc leaves"));
    } else if (checkers_is_setting_up(tab)) {
        buffer_add(out, str("Move any marble to any free hole"));
    } else if (game->winner != NOBODY) {
        buffer_add(out, str(ui_words(ui,
                                     NEW_GAME_KEYS
                                     " starts a new game  ·  Home, then Space, replays this one",
                                     "The game is over")));
    } else if (checkers_must_pass(game)) {
        buffer_add(out, str(ui_words(ui, "No marble can move  ·  Click Pass, or press P",
                                     "No marble can move  ·  Tap Pass")));
    } else if (aim != NO_HOLE && checkers_has_labels(&tab->view)) {
        const Point axes = star()->axes[aim];
        buffer_printf(out, "Hole %d, at (%d, %d, %d)", aim, axes.x, axes.y, axes.z);
    } else {
        buffer_add(
            out,
            str(ui_words(ui, "Click or drag a marble, or press ↓  ·  F6 for a hint  ·  F1 for help",
                         "Tap or drag a marble")));
    }
}
