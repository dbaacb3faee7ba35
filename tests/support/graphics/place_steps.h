// Takes the steps that lead to one of the window's places.
#pragma once

#include "support/graphics/random_user.h"

// Chooses a place, and a tab that has it. From wherever the user is, the steps may lead elsewhere,
// which does no harm.
void user_visit_place(RandomUser *user);

// Takes the steps in a new window, with a seed of 0, and returns whether they led to PLACES[index].
// It uses the first tab from `next_tab` on that has the place, and moves `next_tab` past that one.
bool user_try_place(RandomUser *user, size_t index, size_t *next_tab);
