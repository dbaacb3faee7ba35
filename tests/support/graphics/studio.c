#include "support/graphics/studio.h"

#include "play/files.h"
#include "play/puzzles.h"
#include "support/test.h"

int studio_enter(void **state) {
    Report report = {0};
    Darkroom *darkroom = darkroom_create(STUDIO_SIDE, STUDIO_SIDE, &report);
    if (!darkroom) {
        fail_msg("%s", report.error.text);
    }
    Studio *studio = allocate(1, sizeof *studio);
    studio->darkroom = darkroom;
    *state = studio;
    return 0;
}

int studio_leave(void **state) {
    Studio *studio = *state;
    if (studio) {
        darkroom_destroy(studio->darkroom);
        timeline_free(&studio->timeline);
        scene_free(&studio->scene);
        free(studio);
    }
    return 0;
}

void studio_load(Studio *studio, const char *puzzle, const char *moves) {
    Options options = {0};
    const Rules *rules = puzzle_find(str(puzzle), &options, NULL);
    assert_true(rules && puzzle_settle(rules, &options, NULL));
    Document document = document_create(rules, &options);
    assert_true(document_read_text(&document, str(moves), NULL));
    assert_true(timeline_load(&studio->timeline, &document, NULL));
    document_free(&document);
    const Moment end = timeline_moment(&studio->timeline, studio->timeline.plays.count, 0);
    studio->frame = (Frame){.rules = rules, .moment = end};
}

Image studio_shoot(Studio *studio) {
    return studio_shoot_on(studio, (Color){0});
}

Image studio_shoot_on(Studio *studio, Color background) {
    frame_build(&studio->frame, STUDIO_VIEWPORT, &studio->scene);
    return darkroom_develop(studio->darkroom, &studio->scene, background, studio->pixels);
}
