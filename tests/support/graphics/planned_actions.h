// Series of events that chance alone would seldom send. Each leaves the window in the middle of
// something, for the random events that follow.
#pragma once

#include "support/graphics/random_user.h"

// Leaves a search of the cube running, or its answers listed.
void user_start_search(RandomUser *user);

// Leaves a game with variations, and its tree, its notes or the players' dialog.
void user_browse_lines(RandomUser *user);

// Enters a drill, a solve on screen or a replay, and clicks a way out of it.
void user_leave_practice(RandomUser *user);

void user_export_picture(RandomUser *user);
