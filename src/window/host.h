// The host is what the window offers to every tab: controls to lay out, the settings, a status
// line, a search job and a dialog.
//
// A panel reaches it as `tab->host`. It knows no tab, so a panel cannot reach another's.
#pragma once

#include "ui/file_chooser.h"
#include "window/commands.h"
#include "window/search_job.h"
#include "window/storage/settings.h"

typedef struct Store Store; // see practice/store.h

typedef enum Tone { TONE_PLAIN, TONE_NOTICE, TONE_ERROR } Tone;

typedef struct StatusMessage {
    Buffer text;
    Tone tone;
    double until;           // after this time, the panel's own status comes back
    bool is_about_position; // so it goes when that changes
} StatusMessage;

typedef enum DragEffect { DRAG_IS_IDLE, DRAG_PANS, DRAG_ORBITS } DragEffect;

// A drag that began in the viewport.
typedef struct Drag {
    bool is_captured;  // by the panel
    DragEffect effect; // on the view, otherwise
    bool has_moved;
    bool is_main_button;
    unsigned modifiers; // when it began
    vec2s start;        // in pixels
    vec2s last;
} Drag;

// The area that shows the puzzle.
typedef struct Viewport {
    Rect rect; // in pixels
    Scene scene;
    bool is_stale; // a key or a click since the scene was built may have changed what can be picked
    bool is_fixed; // in this pass a screen chooses the view, so there are no buttons for that
    Drag drag;
} Viewport;

// Something that covers the window until it is closed. All zeros is none.
typedef struct Dialog {
    void (*layout)(void *context);
    bool (*handle_key)(void *context, const Event *event); // false passes the key on
    void *context;
    Scroll scroll;
    void (*close)(void *context); // optional; it keeps what was typed, however the dialog ends
} Dialog;

// What is done with the file that is chosen in a dialog; see dialogs/path_dialog.h.
typedef struct PathAction {
    bool (*run)(void *context, const char *path, Report *report);
    void *context;
} PathAction;

// Where the controls are, which goes by the window's size.
typedef enum Arrangement {
    ARRANGEMENT_WIDE,  // in a panel beside the puzzle, and bars under it
    ARRANGEMENT_TALL,  // in a sheet under it
    ARRANGEMENT_SHORT, // in a sheet beside it
} Arrangement;

// A closed sheet shows the puzzle's pad, and an open one its panel.
typedef struct ControlSheet {
    bool is_open;
    float openness; // from 0 to 1, while it slides or is dragged
    double moved_at;
} ControlSheet;

typedef enum PadChoice { PAD_WHERE_NEEDED, PAD_SHOWN, PAD_HIDDEN } PadChoice;

typedef enum KeyMap { KEY_MAP_LETTERS, KEY_MAP_CSTIMER } KeyMap;

typedef struct Host {
    Window *window;
    Ui ui;
    double now;
    double event_time; // of the key or pointer event that was handled last
    bool needs_frame;
    bool needs_another_pass; // of the layout, because something was not as tall as expected
    Arrangement arrangement;
    ControlSheet sheet;

    Settings settings;
    Pace pace;
    bool is_light;
    bool is_panel_hidden; // in a wide window
    PadChoice pad;
    KeyMap key_map;
    Color background; // the theme's if it is clear

    Viewport viewport;
    StatusMessage status;
    Dialog dialog;
    FileChooser chooser; // all dialogs share it, so each opens in the folder that was used last
    PathAction path_action;
    CommandId clicked_command; // run when the layout pass ends; COMMAND_COUNT for none
    uint64_t chosen_session;   // of timed solves, to be shown then in its puzzle's tab; or 0
    SearchJob search;
    Store *store;            // see `practice_store`
    double store_retries_at; // when it next tries to write what it could not
    uint64_t seed;           // of the computer players
} Host;

// Loads the settings. A pace that is given wins for this run; only changes in the window are kept.
void host_load_settings(Host *host, Pace given);
void host_set_pace(Host *host, Pace pace);

// Unless the user has chosen, pads are shown on a touch screen and in a small window.
bool host_shows_pad(const Host *host);
void host_switch_pad(Host *host);

// Shows or hides the panel, or opens or closes the sheet.
void host_switch_panel(Host *host);
void host_show_panel(Host *host);

// Ends a scrolling area whose height was chosen from that of its contents in the last pass.
void host_end_fitted_scroll(Host *host, Scroll *scroll, Rect view, Rect column, float padding);

// What messages call the way to undo.
const char *host_undo_name(const Host *host);

// Shows a message in the status line for a few seconds.
PRINTF_LIKE(3) void host_say(Host *host, Tone tone, const char *format, ...);
void host_clear_status(Host *host);

// Shows the report's error or, failing that, its first notice.
void host_report(Host *host, const Report *report);

void host_open_dialog(Host *host, Dialog dialog);
void host_close_dialog(Host *host);

// The colour behind the puzzle.
Color host_viewport_color(const Host *host);

// A button for a command, which supplies whatever `button` leaves out.
void command_button(Host *host, Rect rect, CommandId id, Button button);

// A message as the window shows it: a whole sentence, whose remedy speaks of its own controls.
void write_window_message(const Message *message, Buffer *out);

static inline TextStyle small_text(Color color, Align align) {
    return (TextStyle){TYPE_REGULAR, FONT_SMALL, color, align};
}
