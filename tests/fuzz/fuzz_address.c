// Reads text as the query of the page's address, with its game and its view. A game that opens can
// be drawn, and the link that is written for it opens the same game.
#include "fuzz/fuzz.h"
#include "game/files.h"
#include "web/game_request.h"

enum { MOST_QUICK_MOVES = 1000 };

static void check_link(const Document *document) {
    Buffer link = {0};
    Buffer again = {0};
    Document reopened = {0};
    address_write(str("https://example.org/"), document, &link);
    insist(document_read_text(&PUZZLES, &reopened, buffer_str(&link), NULL),
           "a written link opens");
    insist(document_same_start(document, &reopened) &&
               str_equal(buffer_str(&document->moves), buffer_str(&reopened.moves)),
           "it is the same game");
    address_write(str("https://example.org/"), &reopened, &again);
    insist_same_text(&link, &again, "a second link is the same");
    document_free(&reopened);
}

static void check_drawing(const GameRequest *request) {
    Timeline timeline = {0};
    Scene scene = {0};
    insist(timeline_load(&timeline, &request->document, NULL), "a game that opens can be played");
    Frame frame = frame_at(puzzle_view_of(request->document.rules), &timeline,
                           MIN(timeline.moves.count, MOST_QUICK_MOVES), 0);
    frame.view = request->view;
    frame.view.has_caption = true;
    frame_build(&frame, (Rect){0, 0, 640, 480}, &scene);
    insist(scene.shapes.count > 0, "something is drawn");
    scene_free(&scene);
    timeline_free(&timeline);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    GameRequest *request = allocate(1, sizeof *request);
    Report report = {0};
    if (accepted(game_request_read(request, (Str){(const char *)data, size}, &report), &report)) {
        check_link(&request->document);
        check_drawing(request);
    }
    game_request_free(request);
    free(request);
    return 0;
}
