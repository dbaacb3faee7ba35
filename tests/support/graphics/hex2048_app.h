// A hidden window on Hex 2048, and a hand that plays in it by mouse or by finger.
#pragma once

#include "support/graphics/hidden_app.h"
#include "support/hex2048.h"

typedef enum Hand { BY_MOUSE, BY_FINGER } Hand;

// A finger gets a phone's screen. `position` is empty for the usual start.
Tab *hex2048_app_open(App *app, Hand hand, Options options, const char *position);

Options hex2048_options(Mode mode, int32_t rings, uint64_t seed);

vec2s hex2048_app_pixel(const App *app, int32_t cell);

// Each waits for any move that it makes to be shown.
void hex2048_app_drag(App *app, vec2s from, vec2s to);
void hex2048_app_click_cell(App *app, int32_t cell);
void hex2048_app_click_text(App *app, const char *text); // the last control that has it
void hex2048_app_press(App *app, Key key, unsigned modifiers);
