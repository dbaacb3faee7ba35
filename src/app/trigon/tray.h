// A colour's pieces in the panel, and the buttons that handle the one that is held.
#pragma once

#include "app/trigon/hand.h"

void tray_compose(App *app, Rect *column, const Trigon *board, int color);
void tray_compose_buttons(App *app, Rect *column);
