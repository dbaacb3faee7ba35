#include "window/twisty/practice/sessions/times_state.h"

TimesPage *times_state(Tab *tab) {
    PracticeData *data = practice_data(tab);
    if (!data->times) {
        data->times = allocate(1, sizeof(TimesPage));
        data->times->pointed = NO_SOLVE;
    }
    return data->times;
}

void times_state_finish(Tab *tab) {
    TimesPage *page = practice_data(tab)->times;
    if (page) {
        trend_free(&page->trend);
        text_field_free(&page->card.comment);
        text_field_free(&page->dialog.name);
        free(page);
        practice_data(tab)->times = NULL;
    }
}

const Session *times_find_session(Tab *tab, RecordId id) {
    return history_find_session(store_history(practice_store(tab)), id);
}

const Session *times_session(Tab *tab) {
    const Session *foreign = times_find_session(tab, times_state(tab)->foreign_session);
    return foreign ? foreign : practice_session(tab);
}

const Rules *times_find_puzzle(const Tab *tab, const Session *session, Options *options) {
    *options = (Options){0};
    const Rules *rules = rules_find(tab->game.puzzles, buffer_str(&session->puzzle), options, NULL);
    return rules && rules->twisty && options_resolve(rules, options, NULL) ? rules : NULL;
}

void times_undo_button(Tab *tab, Rect rect) {
    tab_button(tab, rect, practice_undo_delete,
               (Button){"Undo", ICON_UNDO, .tip = "Bring back what was deleted last",
                        .is_disabled = !store_can_undo_delete(practice_store(tab)),
                        .shortcut = UNDO_DELETE_KEY});
}
