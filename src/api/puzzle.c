#include <stdio.h>

#include "api/handles.h"
#include "base/input.h"
#include "cube/notation/link.h"
#include "play/document.h"
#include "play/puzzles.h"

const char *cubehex_version(void) {
    return CUBEHEX_VERSION;
}

static bool take_option(Document *document, cubehex_option option, Report *report) {
    const Str name = str(option.name);
    const Str value = str(option.value);
    if (!input_check_length(value, report)) {
        return false;
    }
    if (str_is(name, "from")) {
        buffer_set(&document->position, value);
        return true;
    }
    return puzzle_take_option(document->rules, name, value, &document->options, report);
}

static cubehex_puzzle *create(Str name, const cubehex_option *options, size_t option_count,
                              Report *report) {
    Document document = {0};
    document.rules = puzzle_find(name, &document.options, report);
    bool is_sound = document.rules != NULL;
    for (size_t i = 0; is_sound && i < option_count; i++) {
        is_sound = take_option(&document, options[i], report);
    }
    is_sound = is_sound && puzzle_settle(document.rules, &document.options, report);
    const cubehex_puzzle puzzle = {document.rules, document.options,
                                   is_sound ? document_start(&document, report) : NULL};
    document_free(&document);
    return puzzle.state ? duplicate(&puzzle, sizeof puzzle) : NULL;
}

cubehex_puzzle *cubehex_puzzle_create(const char *name, const cubehex_option *options,
                                      size_t option_count, cubehex_report *report) {
    Report outcome = {0};
    cubehex_puzzle *puzzle = create(str(name), options, option_count, &outcome);
    api_publish(report, &outcome);
    return puzzle;
}

cubehex_puzzle *cubehex_puzzle_clone(const cubehex_puzzle *puzzle) {
    cubehex_puzzle *clone = duplicate(puzzle, sizeof *puzzle);
    clone->state = state_clone(puzzle->state);
    return clone;
}

void cubehex_puzzle_destroy(cubehex_puzzle *puzzle) {
    if (puzzle) {
        free(puzzle->state);
        free(puzzle);
    }
}

bool api_script(const cubehex_puzzle *puzzle, const char *text, Script *script, Report *report) {
    *script = (Script){str(text), &puzzle->options, ALL_MOVES};
    return input_check_length(script->text, report) &&
           (!text_is_link(script->text) ||
            FAIL_AT(report, script->text, span_of(0, script->text.length),
                    "a link brings a puzzle and a start of its own; give only its moves"));
}

// The rules do not promise to leave a state alone when they fail, so they work on a copy.
static bool run_whole_or_not(cubehex_puzzle *puzzle, Script script, Report *report) {
    State *trial = state_clone(puzzle->state);
    const bool is_played = rules_run(puzzle->rules, trial, script, report);
    if (is_played) {
        state_copy(puzzle->state, trial);
    }
    free(trial);
    return is_played;
}

bool cubehex_puzzle_apply(cubehex_puzzle *puzzle, const char *text, cubehex_report *report) {
    Report outcome = {0};
    Script script;
    const bool is_played =
        api_script(puzzle, text, &script, &outcome) && run_whole_or_not(puzzle, script, &outcome);
    api_publish(report, &outcome);
    return is_played;
}

size_t cubehex_puzzle_position(const cubehex_puzzle *puzzle, char *buffer, size_t capacity) {
    Buffer position = {0};
    puzzle->rules->write_position(puzzle->state, &position);
    const size_t length = position.length;
    snprintf(buffer, capacity, "%s", buffer_str(&position).data);
    buffer_free(&position);
    return length;
}
