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
