// Exploring the triangle board: find a cell by its address, or an address by its cell.
#pragma once

#include "app/panel.h"

typedef struct Explorer {
    Entry address;
    Pick settled_mark; // what Esc goes back to
} Explorer;

// The shown desk's; the panel that owns it says where it is.
Explorer *explorer_of(const Desk *desk);

void explorer_start(Desk *desk);
void explorer_finish(Desk *desk);
void explorer_compose(App *app, Rect *column);
void explorer_write_hint(App *app, Buffer *hint);
bool explorer_take_key(App *app, const Event *event);
bool explorer_take_pointer(App *app, const StageEvent *event);
