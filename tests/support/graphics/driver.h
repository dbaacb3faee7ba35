// Uses the real window as a person would: by keys, the pointer and the clipboard of a private X
// server. Pixels count from the window's top left. Each `await` polls, and fails the test if what
// it waits for has not come by a generous deadline.
#pragma once

#include "support/graphics/pixels.h"
#include "support/process.h"

enum { DRIVER_WIDTH = 900, DRIVER_HEIGHT = 640 };

typedef enum PointerButton {
    LEFT_BUTTON = 1,
    RIGHT_BUTTON = 3,
    WHEEL_UP,
    WHEEL_DOWN
} PointerButton;

typedef struct Driver {
    pid_t server;
    pid_t program; // 0 while no window is open
    Buffer window; // its X id, in decimal
    int opened_count;
} Driver;

// A cmocka group's setup and teardown. The state is a Driver.
int driver_enter(void **state);
int driver_leave(void **state);

// A cmocka setup for one test, which then has no autosave and no settings.
int driver_use_new_home(void **state);
#define TEST_IN_NEW_HOME(test) cmocka_unit_test_setup(test, driver_use_new_home)

// The same with the settings of `driver_seat_people`.
int driver_use_new_home_with_people(void **state);
#define TEST_AMONG_PEOPLE(test) cmocka_unit_test_setup(test, driver_use_new_home_with_people)

// Starts cubehex at DRIVER_WIDTH by DRIVER_HEIGHT. `arguments` may be NULL. It kills any window
// that is open, and only reopening finds what that one autosaved.
void driver_open(Driver *driver, const char *const *arguments);
void driver_reopen(Driver *driver, const char *const *arguments);

// Presses Ctrl+Q. The program must exit with status 0, which a sanitizer's report would change.
void driver_quit(Driver *driver);

// Keys have xdotool's names, with spaces between them: "r shift+u ctrl+z Return".
void driver_press(const char *keys);
void driver_type(const char *ascii);
void driver_paste(const char *text);

void driver_click(const Driver *driver, vec2s pixel, PointerButton button);
void driver_drag(const Driver *driver, vec2s from, vec2s to, PointerButton button);

// The two halves of a drag, for looking at the window in between.
void driver_hold(const Driver *driver, vec2s from, vec2s to, PointerButton button);
void driver_let_go(PointerButton button);

void driver_resize(const Driver *driver, int width, int height);

// Presses keys that copy, and returns what they copied. Every earlier event has been taken by then.
// They are pressed once, so there must be something to copy already.
Buffer driver_copy(const char *keys);
Buffer driver_position(void);

void driver_await_title(const Driver *driver, const char *part);
void driver_await_moves(const char *moves);

// Waits for the position that `cubehex state` prints for these arguments.
void driver_await_state(const char *const *arguments);

// Waits until the pixels of a hue inside `within` are centred near `pixel`, or until there are
// none.
void driver_await_patch(const Driver *driver, Hue hue, Rect within, vec2s pixel);
void driver_await_no_patch(const Driver *driver, Hue hue, Rect within);

// Waits until every pixel inside `within` is exactly this colour.
void driver_await_fill(const Driver *driver, Color color, Rect within);

// Replaces the settings with ones that give the computer no seat, as `driver_enter` does.
void driver_seat_people(void);
