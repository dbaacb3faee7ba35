#include "support/documents.h"

#include "support/test.h"

Buffer position_at(const Document *document, uint64_t cursor) {
    State *state = document_state(document, cursor, NULL);
    assert_non_null(state);
    Buffer position = {0};
    document->rules->write_position(state, &position);
    free(state);
    return position;
}

int32_t pick_named(const Document *document, const char *name) {
    int32_t cell = -1;
    assert_true(!*name ||
                document->rules->board->read_cell(&document->options, str(name), &cell, NULL));
    return cell + 1;
}

void assert_document_shows(const Document *document, const Document *plain) {
    Buffer wanted = position_at(plain, ALL_MOVES);
    assert_text(position_at(document, document->is_case ? 0 : ALL_MOVES), wanted.data);
    buffer_free(&wanted);
}
