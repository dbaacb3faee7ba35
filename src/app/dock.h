// Along the bottom: the move field, the transport buttons and the scrub bar.
#pragma once

#include "app/app.h"

// Cuts the dock off the bottom of `area`.
void dock_compose(App *app, Rect *area);

// The field that the dock shows. `placeholder` may be NULL.
Entry *dock_entry(App *app, const char **placeholder);
