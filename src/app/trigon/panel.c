#include "app/trigon/explorer.h"
#include "boards/trigon/grid.h"
#include "boards/trigon/rules.h"

Explorer *explorer_of(const Desk *desk) {
    return desk->own;
}

static void start(Desk *desk, const Launch *launch) {
    (void)launch;
    desk->view.has_tints = true;
    explorer_start(desk);
}

// Undo can bring back a smaller board.
static void refresh(App *app) {
    Desk *desk = app->desk;
    if (cell_of_pick(desk->overlay.marked) >= triangle_count(desk->game.committed.options.tiers)) {
        desk->overlay.marked = NO_PICK;
    }
    explorer_start(desk);
}

static Entry *dock_entry(App *app, const char **placeholder) {
    *placeholder = "Type an address such as 2:17, or a name such as r10";
    return &explorer_of(app->desk)->address;
}

static const HelpRow HELP[] = {
    {"Click", "Outline a cell"},         {"2:17, r10", "Type an address or a name"},
    {"Esc", "Clear the outline"},        {"Drag", "Pan; with the right button, orbit"},
    {"Wheel", "Zoom about the pointer"}, {NULL, NULL},
};

const Panel TRIGON_PANEL = {
    .rules = &TRIGON_RULES,
    .own_bytes = sizeof(Explorer),
    .is_board = true,
    .about = "A hexagon of triangles in six areas. Area 1 is the top wedge, and each next one is "
             "turned 60° counter-clockwise. Within an area, ids count outwards from the centre.",
    .help = HELP,
    .compose = explorer_compose,
    .write_hint = explorer_write_hint,
    .start = start,
    .finish = explorer_finish,
    .take_key = explorer_take_key,
    .take_pointer = explorer_take_pointer,
    .refresh = refresh,
    .dock_entry = dock_entry,
};
