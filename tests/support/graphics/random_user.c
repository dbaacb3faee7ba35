#include "support/graphics/random_user.h"

#include <stdlib.h>
#include <string.h>

#include "support/graphics/driver.h"
#include "support/test.h"

uint32_t user_below(RandomUser *user, size_t bound) {
    return random_below(&user->random, (uint32_t)bound);
}

bool user_one_in(RandomUser *user, size_t count) {
    return user_below(user, count) == 0;
}

// No file outside the scratch folder may be opened or written.
static void keep_to_scratch(Host *host) {
    FileChooser *chooser = &host->chooser;
    const Str folder = buffer_str(&chooser->folder.path);
    if (folder.length > 0 && !str_starts(folder, getenv("XDG_CONFIG_HOME"))) {
        host_close_dialog(host);
        file_chooser_free(chooser);
        *chooser = (FileChooser){0};
    }
}

bool user_is_at(RandomUser *user, size_t index) {
    const WindowPlace *place = &PLACES[index];
    Tab *tab = user->app.tabs.shown;
    const Dialog *dialog = &user->app.host.dialog;
    if (!(place->groups & group_of_tab(tab))) {
        return false;
    }
    return dialog->layout ? dialog->layout == user->dialogs[index].layout
                          : place->is_at && place->is_at(tab);
}

void user_send(RandomUser *user, Event event) {
    App *app = &user->app;
    Tab *tab = app->tabs.shown;
    for (size_t i = 0; user->is_counting && i < PLACE_COUNT; i++) {
        user->place_counts[i] += user_is_at(user, i);
    }
    user->tab_counts[tab - app->tabs.items] += user->is_counting;
    event.x = user->pointer.x;
    event.y = user->pointer.y;
    event.is_touch = user->is_on_phone && (user->is_walking || !user_one_in(user, 20));
    app_handle_event(app, &event);
    keep_to_scratch(&app->host);
    user->events_left -= user->events_left > 0;
}

unsigned user_some_modifiers(RandomUser *user) {
    static const unsigned CHOICES[] = {WITH_SHIFT, WITH_CTRL, WITH_ALT, WITH_CTRL | WITH_SHIFT};
    return user_one_in(user, 4) ? CHOICES[user_below(user, COUNT_OF(CHOICES))] : 0;
}

void user_press_or_release(RandomUser *user) {
    user->is_pressing = !user->is_pressing;
    user_send(user, (Event){user->is_pressing ? EVENT_PRESS : EVENT_RELEASE,
                            .modifiers = user->is_walking ? 0 : user_some_modifiers(user),
                            .is_main_button = user->is_walking || !user_one_in(user, 8)});
}

void user_click_at(RandomUser *user, vec2s pixel) {
    user->pointer = pixel;
    user_send(user, (Event){.kind = EVENT_MOVE});
    user_press_or_release(user);
    if (user->is_pressing) {
        user_press_or_release(user);
    }
    hidden_app_layout(&user->app);
}

// The last label that has the text, or that starts so if the text ends in "*".
static bool find_label(const App *app, Str text, vec2s *pixel) {
    const Scene *scene = &app->host.ui.scene;
    for (size_t i = scene->shapes.count; str_ends(text, "*") && i-- > 0;) {
        const Shape *shape = &scene->shapes.items[i];
        const Str label = shape->kind == SHAPE_LABEL
                              ? str_span(buffer_str(&scene->text), shape->label.text)
                              : str("");
        if (label.length >= text.length - 1 &&
            memcmp(label.data, text.data, text.length - 1) == 0) {
            text = label;
        }
    }
    return ui_find_text(&app->host.ui, text, true, pixel);
}

void user_click_text(RandomUser *user, Str text) {
    App *app = &user->app;
    vec2s pixel;
    if (!find_label(app, text, &pixel)) {
        return;
    }
    app->tabs.shown->panel_scroll.offset += pixel.y - (float)app->metrics.height + 16 * GRID;
    hidden_app_layout(app);
    if (find_label(app, text, &pixel)) {
        user_click_at(user, pixel);
    }
}

void user_open_window(RandomUser *user) {
    App *app = &user->app;
    driver_use_new_home(user->driver);
    hidden_app_create(app, "3", "", user->is_on_phone ? PHONE_WIDTH : DRIVER_WIDTH,
                      user->is_on_phone ? PHONE_HEIGHT : DRIVER_HEIGHT);
    assert_in_range(app->tabs.count, 1, MAX_TABS);
    user->is_pressing = false;
}
