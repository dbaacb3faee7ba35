// A user of the hidden window, by mouse or on a phone, whose choices come from a seed. It counts
// the events that it sends, and the places and tabs that they meet.
#pragma once

#include "base/random.h"
#include "support/graphics/places.h"

enum { MAX_TABS = 16 };

typedef struct RandomUser {
    void **driver; // the state of a group of tests that began with `driver_enter`
    App app;
    Random random;
    uint64_t events_left;
    vec2s pointer;
    bool is_pressing;
    size_t search_count; // of the times that a search was left running
    bool is_on_phone;    // so the pointer is mostly a finger, and the window small
    bool is_walking;     // so the pointer is a finger exactly if the user is on a phone

    // Only random events are counted, and not the steps that lead somewhere.
    bool is_counting;
    uint64_t place_counts[MAX_WINDOW_PLACES];
    uint64_t tab_counts[MAX_TABS];
    Dialog dialogs[MAX_WINDOW_PLACES]; // of those places that are one, from `user_try_place`
} RandomUser;

// Opens `app` on the cube, in a new home folder. The caller destroys it.
void user_open_window(RandomUser *user);

uint32_t user_below(RandomUser *user, size_t bound);
bool user_one_in(RandomUser *user, size_t count);
unsigned user_some_modifiers(RandomUser *user);

// The event happens where the pointer is.
void user_send(RandomUser *user, Event event);
void user_press_or_release(RandomUser *user);
void user_click_at(RandomUser *user, vec2s pixel);

// Scrolls the panel to the last control with this text, and clicks it, if there is one. A text that
// ends in "*" gives only the start.
void user_click_text(RandomUser *user, Str text);

// `index` is in PLACES.
bool user_is_at(RandomUser *user, size_t index);
