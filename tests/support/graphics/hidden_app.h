// The window, hidden, inside the test's own process. A test gives it events and moves its clock, or
// asks it where things are in the real window. There is one at a time, and it needs a display.
#pragma once

#include "puzzles/list.h"
#include "window/app.h"
#include "window/viewport.h"

enum { PHONE_WIDTH = 390, PHONE_HEIGHT = 800 };

// Lays out a window that shows the position after the moves. `puzzle` is a name that -p takes.
void hidden_app_create(App *app, const char *puzzle, const char *moves, int width, int height);

// The same for any options.
void hidden_app_launch(App *app, const WindowOptions *options);

// The same for a window of 1280x800 that autosaves. With NULL for the moves, it opens as it was
// left.
void hidden_app_launch_autosaving(App *app, const char *puzzle, const char *moves, uint64_t seed);

// Writes the autosave and the settings, as quitting does, and destroys the window.
void hidden_app_quit(App *app);

// Lays it out again, after the test has changed its view or its game.
void hidden_app_layout(App *app);

// Gives a key to the window's loop, and lays the window out again.
void hidden_app_press(App *app, Key key, unsigned modifiers);

// Gives a key to the shown puzzle's panel, which must use it, and lays the window out again.
void hidden_app_press_in_panel(App *app, Key key);

// Each goes through the window's loop, and lays the window out again.
void hidden_app_type(App *app, const char *text);
void hidden_app_drop(App *app, const char *path);
void hidden_app_click_at(App *app, vec2s pixel);

// Clicks a control by its text, and lays the window out again.
void hidden_app_click(App *app, const char *text);

// The same for the last control that has the text, in the order of the layout, or for a place so
// many pixels to the right of it.
void hidden_app_click_last(App *app, const char *text);
void hidden_app_click_beside(App *app, const char *text, float distance);

// Each gives one event to the window's loop, and lays nothing out afterwards, as between two
// frames.
void hidden_app_send_key(App *app, Key key, unsigned modifiers);
void hidden_app_send_pointer(App *app, EventKind kind, vec2s pixel);

// A finger, as the browser reports it. Each lays the window out again afterwards. A swipe is a
// hold and a lift, and a pinch begins with one finger, as real ones do.
void hidden_app_hold(App *app, vec2s from, vec2s to);
void hidden_app_lift(App *app);
void hidden_app_swipe(App *app, vec2s from, vec2s to);
void hidden_app_tap(App *app, vec2s pixel);
void hidden_app_tap_text(App *app, const char *text);
void hidden_app_pinch(App *app, vec2s middle, float spread);

// Lets a second pass, in which sliding and gliding controls move.
void hidden_app_wait(App *app);

// Polls until every search, export and job of the panel has ended, however long that takes. The
// window's clock stands still.
void hidden_app_await_jobs(App *app);

// Whether a control with this text is drawn, even if it is scrolled out of sight.
bool hidden_app_has_text(const App *app, const char *text);

// The text of all controls, with spaces between, so that a wrapped sentence is whole.
Buffer hidden_app_all_text(const App *app);
bool hidden_app_says(const App *app, const char *words);
void hidden_app_assert_says(const App *app, const char *words);

// The middle of a shape in the viewport, and a pixel on a control's text. Either must be there.
vec2s hidden_app_pixel_of_pick(const App *app, Pick pick);
vec2s hidden_app_pixel_of_text(const App *app, const char *text);
vec2s hidden_app_pixel_of_last_text(const App *app, const char *text);

// A share of the way along the scrub bar.
vec2s hidden_app_pixel_of_scrub(const App *app, float share);

// The move text of the game that is shown.
const char *hidden_app_moves(const App *app);

void assert_move_text(const Tab *tab, const char *text);
void assert_status_has(const App *app, const char *part);
void assert_same_viewport(const App *app, Rect before);
