#include "support/graphics/driver.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <xcb/xcb.h>

#include "os/clock.h"
#include "os/output.h"
#include "os/paths.h"
#include "support/display.h"
#include "support/test.h"

enum { PATIENCE_SECONDS = 120, POLL_NANOSECONDS = 20000000, MAX_WORDS = 256, PATCH_SLACK = 4 };

static const char NOTHING_COPIED[] = "(nothing copied)";

static double new_deadline(void) {
    return clock_seconds() + PATIENCE_SECONDS;
}

static void pause_before_retry(double deadline, const char *wanted, const char *found) {
    if (clock_seconds() > deadline) {
        fail_msg("waited in vain for \"%s\", and found \"%s\"", wanted, found);
    }
    nanosleep(&(struct timespec){.tv_nsec = POLL_NANOSECONDS}, NULL);
}

static Buffer output_of(const char *const *arguments) {
    Outcome outcome = run_program(arguments, NULL);
    buffer_free(&outcome.err);
    return outcome.out;
}

static void run_tool(const char *const *arguments, const char *input) {
    Outcome outcome = run_program(arguments, input);
    if (outcome.status != 0) {
        fail_msg("%s exited with %d: %s", arguments[0], outcome.status, outcome.err.data);
    }
    outcome_free(&outcome);
}

// The arguments are the words of the formatted line.
PRINTF_LIKE(1) static void xdotool(const char *format, ...) {
    char line[2048];
    va_list values;
    va_start(values, format);
    const int length = vsnprintf(line, sizeof line, format, values);
    va_end(values);
    assert_in_range(length, 1, sizeof line - 1);
    const char *words[MAX_WORDS + 1] = {"xdotool"};
    char *rest = line;
    for (size_t i = 1; rest && i < MAX_WORDS; i++) {
        words[i] = strsep(&rest, " ");
    }
    assert_null(rest);
    run_tool(words, NULL);
}

static void await_output(const char *const *arguments, const char *part, Buffer *output) {
    for (const double deadline = new_deadline();;) {
        buffer_free(output);
        *output = output_of(arguments);
        if (output->length > 0 && strstr(output->data, part)) {
            return;
        }
        pause_before_retry(deadline, *part ? part : arguments[1], output->data);
    }
}

// A test that fails leaves its window open.
static void end_program(Driver *driver) {
    if (driver->program > 0) {
        kill(driver->program, SIGKILL);
        process_wait(driver->program);
        driver->program = 0;
    }
}

void driver_seat_people(void) {
    path_make_folder(str("cubehex"), NULL);
    output_write("cubehex/settings.json",
                 str("{\"version\": 1, \"trigon_computer\": \"\", \"checkers_computer\": \"\"}"),
                 NULL);
}

int driver_enter(void **state) {
    if (scratch_enter(state) != 0) {
        return -1;
    }
    driver_seat_people();
    *state = duplicate(&(Driver){.server = display_start()}, sizeof(Driver));
    return 0;
}

int driver_use_new_home(void **state) {
    Driver *driver = *state;
    Buffer home = {0};
    buffer_printf(&home, "%s/.home%d", getenv("XDG_CONFIG_HOME"), ++driver->opened_count);
    setenv("XDG_STATE_HOME", home.data, 1);
    setenv("XDG_DATA_HOME", home.data, 1);
    buffer_free(&home);
    remove("cubehex/settings.json");
    return 0;
}

int driver_use_new_home_with_people(void **state) {
    driver_use_new_home(state);
    driver_seat_people();
    return 0;
}

int driver_leave(void **state) {
    Driver *driver = *state;
    if (driver) {
        end_program(driver);
        display_stop(driver->server);
        buffer_free(&driver->window);
        free(driver);
    }
    return scratch_leave(state);
}

void driver_open(Driver *driver, const char *const *arguments) {
    Buffer home = {0};
    // It is hidden, so that it does not shift the file chooser's list.
    buffer_printf(&home, "%s/.state%d", getenv("XDG_CONFIG_HOME"), ++driver->opened_count);
    setenv("XDG_STATE_HOME", home.data, 1);
    setenv("XDG_DATA_HOME", home.data, 1);
    buffer_free(&home);
    driver_reopen(driver, arguments);
}

void driver_reopen(Driver *driver, const char *const *arguments) {
    end_program(driver);
    char text[32];
    snprintf(text, sizeof text, "--size=%dx%d", DRIVER_WIDTH, DRIVER_HEIGHT);
    const char *words[MAX_WORDS + 1] = {CUBEHEX_PROGRAM, text};
    for (size_t i = 0; arguments && arguments[i] && i + 2 < MAX_WORDS; i++) {
        words[i + 2] = arguments[i];
    }
    driver->program = process_start(words, -1);
    snprintf(text, sizeof text, "%d", driver->program);
    await_output(
        ARGS("xdotool", "search", "--all", "--onlyvisible", "--pid", text, "--name", "cubehex"), "",
        &driver->window);
    buffer_resize(&driver->window, strcspn(driver->window.data, "\n"));
    // There is no window manager to hand out the keyboard.
    xdotool("mousemove --window %s 1 1 windowfocus %s", driver->window.data, driver->window.data);
}

void driver_quit(Driver *driver) {
    driver_press("ctrl+q");
    int status = 0;
    for (const double deadline = new_deadline(); waitpid(driver->program, &status, WNOHANG) == 0;) {
        pause_before_retry(deadline, "an exit", "the program running");
    }
    driver->program = 0;
    assert_int_equal(status, 0);
}

void driver_press(const char *keys) {
    xdotool("key %s", keys);
}

void driver_type(const char *ascii) {
    // xdotool would type a line break as Linefeed, and not as Enter.
    Buffer line = {0};
    for (Str rest = str(ascii); rest.length > 0;) {
        const bool has_break = str_contains(rest, "\n");
        buffer_set(&line, str_cut(&rest, "\n"));
        run_tool(ARGS("xdotool", "type", "--", buffer_str(&line).data), NULL);
        if (has_break) {
            driver_press("Return");
        }
    }
    buffer_free(&line);
}

static Buffer read_clipboard(void) {
    return output_of(ARGS("xclip", "-selection", "clipboard", "-out"));
}

static void await_clipboard(const char *text, bool is_wanted, Buffer *found) {
    for (const double deadline = new_deadline();;) {
        buffer_free(found);
        *found = read_clipboard();
        if (found->length > 0 && (strcmp(found->data, text) == 0) == is_wanted) {
            return;
        }
        pause_before_retry(deadline, is_wanted ? text : "a copy", found->data);
    }
}

// xclip returns before it owns the clipboard.
static void write_clipboard(const char *text) {
    run_tool(ARGS("xclip", "-selection", "clipboard", "-in"), text);
    Buffer found = {0};
    await_clipboard(text, true, &found);
    buffer_free(&found);
}

// The clipboard must keep the text until the program has read it, which its next copy proves.
void driver_paste(const char *text) {
    write_clipboard(text);
    driver_press("ctrl+v ctrl+shift+c");
    Buffer found = {0};
    await_clipboard(text, false, &found);
    buffer_free(&found);
}

void driver_click(const Driver *driver, vec2s pixel, PointerButton button) {
    xdotool("mousemove --window %s %.0f %.0f click %d", driver->window.data, pixel.x, pixel.y,
            (int)button);
}

void driver_hold(const Driver *driver, vec2s from, vec2s to, PointerButton button) {
    const char *window = driver->window.data;
    const vec2s middle = glms_vec2_lerp(from, to, 0.5F);
    xdotool("mousemove --window %s %.0f %.0f mousedown %d", window, from.x, from.y, (int)button);
    xdotool("mousemove --window %s %.0f %.0f", window, middle.x, middle.y);
    xdotool("mousemove --window %s %.0f %.0f", window, to.x, to.y);
}

void driver_let_go(PointerButton button) {
    xdotool("mouseup %d", (int)button);
}

void driver_drag(const Driver *driver, vec2s from, vec2s to, PointerButton button) {
    driver_hold(driver, from, to, button);
    driver_let_go(button);
}

void driver_resize(const Driver *driver, int width, int height) {
    xdotool("windowsize --sync %s %d %d", driver->window.data, width, height);
}

Buffer driver_copy(const char *keys) {
    write_clipboard(NOTHING_COPIED);
    driver_press(keys);
    Buffer found = {0};
    await_clipboard(NOTHING_COPIED, false, &found);
    return found;
}

Buffer driver_position(void) {
    return driver_copy("ctrl+shift+c");
}

void driver_await_title(const Driver *driver, const char *part) {
    Buffer title = {0};
    await_output(ARGS("xdotool", "getwindowname", driver->window.data), part, &title);
    buffer_free(&title);
}

static void await_copy(const char *keys, const char *wanted) {
    const double deadline = new_deadline();
    for (bool is_equal = false; !is_equal;) {
        Buffer found = driver_copy(keys);
        is_equal = strcmp(found.data, wanted) == 0;
        if (!is_equal) {
            pause_before_retry(deadline, wanted, found.data);
        }
        buffer_free(&found);
    }
}

void driver_await_moves(const char *moves) {
    await_copy("ctrl+c", moves);
}

void driver_await_state(const char *const *arguments) {
    const char *words[MAX_WORDS + 1] = {"state"};
    for (size_t i = 0; arguments[i] && i + 1 < MAX_WORDS; i++) {
        words[i + 1] = arguments[i];
    }
    Buffer position = cubehex_output(words);
    await_copy("ctrl+shift+c", position.data);
    buffer_free(&position);
}

// From the window's top left to the far corner of `within`. The caller frees the pixels.
static Color *photograph(const Driver *driver, Rect within, Image *image) {
    const xcb_window_t window = (xcb_window_t)strtoul(driver->window.data, NULL, 10);
    const uint16_t width = (uint16_t)(within.x + within.width);
    const uint16_t height = (uint16_t)(within.y + within.height);
    xcb_connection_t *server = xcb_connect(NULL, NULL);
    xcb_get_image_reply_t *reply = xcb_get_image_reply(
        server,
        xcb_get_image(server, XCB_IMAGE_FORMAT_Z_PIXMAP, window, 0, 0, width, height, UINT32_MAX),
        NULL);
    xcb_disconnect(server);
    assert_non_null(reply);
    const size_t count = (size_t)width * height;
    Color *pixels = duplicate(xcb_get_image_data(reply), count * sizeof(Color));
    free(reply);
    // The server's bytes are blue, green, red and padding.
    for (Color *pixel = pixels; pixel < pixels + count; pixel++) {
        *pixel = (Color){pixel->blue, pixel->green, pixel->red, UINT8_MAX};
    }
    *image = (Image){width, height, pixels};
    return pixels;
}

static Patch patch_on_screen(const Driver *driver, Hue hue, Rect within) {
    Image image;
    Color *pixels = photograph(driver, within, &image);
    const Patch patch = image_patch(image, hue, within);
    free(pixels);
    return patch;
}

void driver_await_patch(const Driver *driver, Hue hue, Rect within, vec2s pixel) {
    for (const double deadline = new_deadline();;) {
        const Patch patch = patch_on_screen(driver, hue, within);
        if (patch.area > 0 && glms_vec2_distance(patch.center, pixel) <= PATCH_SLACK) {
            return;
        }
        char found[96];
        snprintf(found, sizeof found, "%d pixels, off by %.0f,%.0f", patch.area,
                 patch.center.x - pixel.x, patch.center.y - pixel.y);
        pause_before_retry(deadline, "a patch", found);
    }
}

void driver_await_no_patch(const Driver *driver, Hue hue, Rect within) {
    for (const double deadline = new_deadline(); patch_on_screen(driver, hue, within).area > 0;) {
        pause_before_retry(deadline, "no patch", "a patch");
    }
}

void driver_await_fill(const Driver *driver, Color color, Rect within) {
    for (const double deadline = new_deadline();;) {
        Image image;
        Color *pixels = photograph(driver, within, &image);
        const int stray_count = image_count_unlike(image, color, within);
        free(pixels);
        if (stray_count == 0) {
            return;
        }
        char found[64];
        snprintf(found, sizeof found, "%d pixels of other colours", stray_count);
        pause_before_retry(deadline, "an even fill", found);
    }
}
