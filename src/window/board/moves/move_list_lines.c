#include "window/board/moves/move_list_lines.h"

#include "game/tree/variations.h"

typedef enum LineActionId {
    LINE_PREVIOUS,
    LINE_NEXT,
    LINE_EARLIER_FORK,
    LINE_LATER_FORK,
    LINE_MAIN,
    LINE_PROMOTE,
    LINE_DELETE,
    LINE_DELETE_VARIATION,
    LINE_ACTION_COUNT,
} LineActionId;

typedef struct LineAction {
    Shortcut shortcut;
    // The node to act on, or NO_NODE if there is nothing to do.
    NodeId (*find)(Tab *tab);
    void (*run)(Tab *tab, NodeId node);
    const char *refusal; // tells why there is nothing to do
} LineAction;

static const MoveTree *tree_of(const Tab *tab) {
    return &tab->game.timeline.tree;
}

static size_t depth_of(const Tab *tab, NodeId node) {
    return move_tree_node(tree_of(tab), node)->depth;
}

static NodeId first_sibling(const MoveTree *tree, NodeId node) {
    return move_tree_node(tree, move_tree_node(tree, node)->parent)->first_child;
}

const LineSummary *lines_summary(Tab *tab) {
    return line_summary_update(&tab->move_list->line, &tab->game);
}

NodeId lines_shown_node(const Tab *tab) {
    return timeline_node(&tab->game.timeline, game_shown_index(&tab->game));
}

size_t lines_move_number(Tab *tab, size_t depth) {
    const LineSummary *line = lines_summary(tab);
    size_t step_count = 0;
    for (size_t high = line->setup_steps.count; step_count < high;) {
        const size_t middle = step_count + (high - step_count) / 2;
        if (line->setup_steps.items[middle] <= depth) {
            step_count = middle + 1;
        } else {
            high = middle;
        }
    }
    return depth - step_count;
}

bool lines_is_setup_step(Tab *tab, size_t depth) {
    return depth > 0 && lines_move_number(tab, depth) == lines_move_number(tab, depth - 1);
}

SiblingPlace lines_sibling_place(const MoveTree *tree, NodeId node) {
    SiblingPlace place = {0};
    for (NodeId each = first_sibling(tree, node); each != NO_NODE;
         each = move_tree_node(tree, each)->next_sibling) {
        place.count++;
        place.number = each == node ? place.count : place.number;
    }
    return place;
}

NodeId lines_next_sibling(const MoveTree *tree, NodeId node) {
    const NodeId next = move_tree_node(tree, node)->next_sibling;
    return next != NO_NODE ? next : first_sibling(tree, node);
}

// The computer would otherwise add to a line that is only being looked at.
static void hold_computer(Tab *tab) {
    tab->seats.is_paused |= seats_computer_is_next(tab);
}

// Keeping what was typed may renumber the nodes, so the node is found again by the way to it.
static bool finish_typing(Tab *tab, NodeId *node) {
    const MoveTree *tree = tree_of(tab);
    ARRAY(size_t) numbers = {0};
    for (NodeId each = *node; each != ROOT_NODE; each = move_tree_node(tree, each)->parent) {
        ARRAY_PUSH(&numbers, lines_sibling_place(tree, each).number);
    }
    bool is_found = bound_field_finish(tab);
    for (*node = ROOT_NODE; is_found && numbers.count > 0; is_found = *node != NO_NODE) {
        *node = move_tree_node(tree, *node)->first_child;
        for (size_t left = ARRAY_POP(&numbers); left > 1 && *node != NO_NODE; left--) {
            *node = move_tree_node(tree, *node)->next_sibling;
        }
    }
    ARRAY_FREE(&numbers);
    return is_found;
}

void lines_go_to(Tab *tab, NodeId node) {
    if (tab->focus && !finish_typing(tab, &node)) {
        return;
    }
    game_go_to(&tab->game, node);
    if (lines_summary(tab)->variation_depth > 0) {
        hold_computer(tab);
    }
    tab_refresh(tab);
}

// The number of the line's forks that are at this depth or less.
static size_t forks_up_to(Tab *tab, size_t depth) {
    const NodeIds *forks = &lines_summary(tab)->forks;
    size_t low = 0;
    for (size_t high = forks->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (depth_of(tab, forks->items[middle]) <= depth) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static size_t cursor_of(const Tab *tab) {
    return playback_cursor(&tab->game.playback);
}

static NodeId last_fork_up_to(Tab *tab, size_t depth) {
    const size_t count = forks_up_to(tab, depth);
    return count > 0 ? lines_summary(tab)->forks.items[count - 1] : NO_NODE;
}

static NodeId find_earlier_fork(Tab *tab) {
    return cursor_of(tab) > 0 ? last_fork_up_to(tab, cursor_of(tab) - 1) : NO_NODE;
}

static NodeId find_later_fork(Tab *tab) {
    const NodeIds *forks = &lines_summary(tab)->forks;
    const size_t count = forks_up_to(tab, cursor_of(tab));
    return count < forks->count ? forks->items[count] : NO_NODE;
}

// The move whose alternatives are browsed: the last that has any or, failing that, the next.
static NodeId find_fork(Tab *tab) {
    const NodeId last = last_fork_up_to(tab, cursor_of(tab));
    return last != NO_NODE ? last : find_later_fork(tab);
}

static NodeId find_next(Tab *tab) {
    return move_tree_node(tree_of(tab), find_fork(tab))->next_sibling;
}

static NodeId find_previous(Tab *tab) {
    const NodeId fork = find_fork(tab);
    NodeId previous = NO_NODE;
    for (NodeId each = first_sibling(tree_of(tab), fork); fork != NO_NODE && each != fork;
         each = move_tree_node(tree_of(tab), each)->next_sibling) {
        previous = each;
    }
    return previous;
}

// The main line's move in place of which the shown line leaves it.
static NodeId find_main(Tab *tab) {
    const size_t depth = lines_summary(tab)->variation_depth;
    return depth > 0 ? first_sibling(tree_of(tab), timeline_node(&tab->game.timeline, depth))
                     : NO_NODE;
}

static void go_to_main(Tab *tab, NodeId node) {
    const size_t cursor = MIN(cursor_of(tab), depth_of(tab, node));
    game_go_to(&tab->game, node);
    playback_jump(&tab->game.playback, (double)cursor);
}

static NodeId line_end(const Tab *tab) {
    return timeline_node(&tab->game.timeline, tab->game.timeline.moves.count);
}

static NodeId find_promoted(Tab *tab) {
    return lines_summary(tab)->variation_depth > 0 ? line_end(tab) : NO_NODE;
}

static bool refuses_change(Tab *tab) {
    const bool refuses = board_forbids_undo(tab);
    if (refuses) {
        host_say(tab->host, TONE_PLAIN, "This game is played without undo, so its moves stay.");
    }
    return refuses;
}

static void promote(Tab *tab, NodeId node) {
    if (!refuses_change(tab)) {
        game_promote(&tab->game, node);
        host_say(tab->host, TONE_PLAIN, "This is now the main line. The old one is a variation.");
    }
}

static NodeId find_current(Tab *tab) {
    return game_node(&tab->game);
}

// The first move of the innermost variation that is shown.
static NodeId find_variation(Tab *tab) {
    const LineSummary *line = lines_summary(tab);
    for (size_t i = line->forks.count; line->variation_depth > 0 && i > 0; i--) {
        if (move_tree_starts_variation(tree_of(tab), line->forks.items[i - 1])) {
            return line->forks.items[i - 1];
        }
    }
    return NO_NODE;
}

static void delete_line(Tab *tab, NodeId node) {
    if (refuses_change(tab)) {
        return;
    }
    const bool is_variation = move_tree_starts_variation(tree_of(tab), node);
    const size_t count_before = tree_of(tab)->nodes.count;
    game_delete(&tab->game, node);
    hold_computer(tab);
    const size_t count = count_before - tree_of(tab)->nodes.count;
    host_say(tab->host, TONE_NOTICE, "Deleted %s%zu move%s. %s brings %s back.",
             is_variation ? "a variation of " : "", count, PLURAL(count), host_undo_name(tab->host),
             is_variation || count == 1 ? "it" : "them");
}

static const LineAction ACTIONS[LINE_ACTION_COUNT] = {
    [LINE_PREVIOUS] = {{KEY_UP, WITH_CTRL},
                       find_previous,
                       lines_go_to,
                       "There is no previous variation here."},
    [LINE_NEXT] = {{KEY_DOWN, WITH_CTRL},
                   find_next,
                   lines_go_to,
                   "There is no next variation here. To add one, go back and play another move."},
    [LINE_EARLIER_FORK] = {{KEY_LEFT, WITH_CTRL},
                           find_earlier_fork,
                           lines_go_to,
                           "No earlier move has a variation."},
    [LINE_LATER_FORK] = {{KEY_RIGHT, WITH_CTRL},
                         find_later_fork,
                         lines_go_to,
                         "No later move has a variation."},
    [LINE_MAIN] = {{KEY_HOME, WITH_CTRL}, find_main, go_to_main, "This is the main line."},
    [LINE_PROMOTE] = {{KEY_UP, WITH_CTRL | WITH_SHIFT},
                      find_promoted,
                      promote,
                      "This is the main line already."},
    [LINE_DELETE] = {{KEY_DELETE, WITH_CTRL},
                     find_current,
                     delete_line,
                     "Go to the first move that you want to delete."},
    [LINE_DELETE_VARIATION] = {{KEY_DELETE, WITH_SHIFT},
                               find_variation,
                               delete_line,
                               "This is the main line, not a variation."},
};

static void run_action(Tab *tab, LineActionId id) {
    if (!bound_field_finish(tab)) {
        return;
    }
    const NodeId node = ACTIONS[id].find(tab);
    if (node == NO_NODE) {
        host_say(tab->host, TONE_PLAIN, "%s", ACTIONS[id].refusal);
    } else {
        ACTIONS[id].run(tab, node);
    }
    tab_refresh(tab);
}

static void layout_action(Tab *tab, Rect rect, LineActionId id, Button button) {
    button.shortcut = ACTIONS[id].shortcut;
    button.is_disabled = ACTIONS[id].find(tab) == NO_NODE;
    if (ui_button(&tab->host->ui, rect, button)) {
        run_action(tab, id);
    }
}

static void layout_main_line(Tab *tab, Rect rect) {
    Ui *ui = &tab->host->ui;
    const char *longer = "Back to main line";
    const bool is_wide = ui_text_width(ui, ui_body(ui), str(longer)) + 2 * GRID <= rect.width;
    if (lines_summary(tab)->variation_depth > 0) {
        layout_action(
            tab, rect, LINE_MAIN,
            (Button){is_wide ? longer : "Main line", .is_on = true, .tip = "Leave this variation"});
    } else {
        ui_text(ui, rect, small_text(ui->theme->muted, ALIGN_CENTER),
                str(is_wide ? "On the main line" : "On main line"));
    }
}

void lines_layout_buttons(Tab *tab, Rect row) {
    const float side = tab->host->ui.control_height;
    const NodeId current = find_current(tab);
    const bool is_variation =
        current != ROOT_NODE && move_tree_starts_variation(tree_of(tab), current);
    layout_action(tab, cut_left(&row, side), LINE_PREVIOUS,
                  (Button){.icon = ICON_UP, .style = BUTTON_QUIET, .tip = "Previous variation"});
    layout_action(tab, cut_left(&row, side), LINE_NEXT,
                  (Button){.icon = ICON_DOWN, .style = BUTTON_QUIET, .tip = "Next variation"});
    layout_action(tab, cut_right(&row, side), LINE_DELETE,
                  (Button){.icon = ICON_DELETE,
                           .style = BUTTON_QUIET,
                           .tip = is_variation ? "Delete this variation"
                                               : "Delete this move and all after it"});
    layout_action(
        tab, cut_right(&row, side), LINE_PROMOTE,
        (Button){.icon = ICON_PROMOTE, .style = BUTTON_QUIET, .tip = "Make this the main line"});
    layout_main_line(tab, rect_inset(row, GRID / 2.0F, 0));
}

bool lines_handle_key(Tab *tab, const Event *event) {
    for (LineActionId id = 0; id < LINE_ACTION_COUNT; id++) {
        if (event_is_shortcut(event, ACTIONS[id].shortcut)) {
            run_action(tab, id);
            return true;
        }
    }
    return false;
}
