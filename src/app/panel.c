#include "app/panel.h"

#include <assert.h>

static const Panel *const PANELS[] = {&CUBE_PANEL, &TRIGON_PANEL, &CHECKERS_PANEL, &HEX2048_PANEL};

const Panel *panel_of(const Rules *rules) {
    size_t index = 0;
    while (index + 1 < COUNT_OF(PANELS) && PANELS[index]->rules != rules) {
        index++;
    }
    assert(PANELS[index]->rules == rules);
    return PANELS[index];
}
