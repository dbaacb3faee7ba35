#include "cube/notation/join.h"

#include "cube/notation/commas.h"
#include "cube/notation/expand.h"
#include "cube/notation/parser.h"
#include "cube/notation/printer.h"

// Finds the first element that does not fit whole in `*length` moves, and leaves in `*length` how
// much of it does. Returns an empty span at the end of the text if all fit.
static Span first_dropped(const Alg *alg, uint64_t *length) {
    for (Run run = alg_whole(alg); run.start < run.end;) {
        const size_t node = alg_next(alg, &run);
        if (alg_element_length(alg, node) > *length) {
            return alg_span(alg, node);
        }
        *length -= alg_element_length(alg, node);
    }
    *length = 0;
    return span_of(alg->text.length, alg->text.length);
}

// Copies the text before a cut, ready for more moves.
static void add_head(Str head, const Options *options, Buffer *out) {
    while (str_ends(head, " ")) {
        head.length--;
    }
    buffer_add(out, head);
    Alg alg;
    if (alg_parse(head, options, &alg, NULL)) {
        buffer_add(out, str(alg.ends_in_open_line ? "\n" : ""));
        alg_free(&alg);
    }
}

// Adds the moves from `from` up to `to`, expanded.
static void add_expanded(Alg *alg, uint64_t from, uint64_t to, Buffer *out) {
    Plays plays = {0};
    alg_truncate(alg, to);
    alg_expand(alg, &plays, NULL);
    for (size_t i = from; i < plays.count; i++) {
        text_add_turn(out, turn_from_move(plays.items[i].move));
    }
    ARRAY_FREE(&plays);
}

void notation_join(Script script, Turn turn, Buffer *out) {
    Buffer text = {0};
    commas_spell_out(script.text, script.options, &text);
    Alg alg;
    if (alg_parse(buffer_str(&text), script.options, &alg, NULL)) {
        uint64_t partial = script.limit;
        const Span dropped = first_dropped(&alg, &partial);
        add_head(str_slice(alg.text, 0, dropped.start), script.options, out);
        if (partial > 0) {
            add_expanded(&alg, script.limit - partial, script.limit, out);
        }
        alg_free(&alg);
    }
    if (turn.form == FORM_LOWER && script.options->lowercase == LOWERCASE_SLICE) {
        turn.form = FORM_WIDE;
    }
    text_add_turn(out, turn);
    buffer_free(&text);
}
