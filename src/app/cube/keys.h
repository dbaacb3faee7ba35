// Turns key presses into cube moves.
#pragma once

#include "cube/turn.h"
#include "platform/event.h"

// What has been typed of the next move. All zeros is nothing.
typedef struct KeyPrefix {
    int layer;
    bool is_wide;
} KeyPrefix;

typedef enum KeyMeaning { KEY_MEANS_NOTHING, KEY_MEANS_PREFIX, KEY_MEANS_MOVE } KeyMeaning;

// For a move, writes it as text, which the parser then checks against the cube.
KeyMeaning keys_read_letter(KeyPrefix *prefix, const Event *event, Buffer *move);

void keys_write_prefix(KeyPrefix prefix, Buffer *out);
