#include "export/pictures.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "export/png.h"

enum { WIDEST_NUMBER = 20 };

// The place of a frame's number in a file name. The name is never used as a format string.
typedef struct Numbering {
    Span span; // empty if there is none
    int digits;
} Numbering;

static Numbering find_numbering(const char *path) {
    for (const char *percent = strchr(path, '%'); percent; percent = strchr(percent + 1, '%')) {
        const size_t length = strspn(percent + 1, "0123456789");
        if (percent[1 + length] == 'd') {
            const size_t start = (size_t)(percent - path);
            const unsigned long digits = strtoul(percent + 1, NULL, 10);
            return (Numbering){span_of(start, start + length + 2), (int)MIN(digits, WIDEST_NUMBER)};
        }
    }
    return (Numbering){{0, 0}, 0};
}

bool export_is_animated(const char *path) {
    return find_numbering(path).span.end > 0;
}

static Frame frame_at(const Export *export, Timeline *timeline, size_t index, float progress) {
    return (Frame){timeline->document.rules, timeline_moment(timeline, index, progress),
                   export->view, export->overlay, caption_at(timeline, (double)index + progress)};
}

static bool save_alone(const Export *export, const Frame *frame, Report *report) {
    Darkroom *darkroom = darkroom_create(export->width, export->height, report);
    const bool is_saved =
        darkroom &&
        png_save(export->path, darkroom_develop(darkroom, frame, export->background), report);
    darkroom_destroy(darkroom);
    return is_saved;
}

// A position at rest needs no timeline, and so has no limit on its moves.
static bool save_position(const Export *export, const Document *document, Report *report) {
    State *state = document_state(document, export->limit, report);
    const Frame frame = {document->rules,
                         {.before = state, .after = state},
                         export->view,
                         export->overlay,
                         {buffer_str(&document->moves), {0, 0}}};
    const bool is_saved = state && save_alone(export, &frame, report);
    free(state);
    return is_saved;
}

static uint64_t steps_in(const Export *export, Timeline *timeline, size_t index) {
    return (uint64_t)timeline_beats(timeline, index) * (uint64_t) export->pace.steps_per_beat;
}

// The steps of a move that come before the export's end.
static uint64_t steps_shown(const Export *export, Timeline *timeline, size_t index) {
    const uint64_t steps = steps_in(export, timeline, index);
    return index < export->limit ? steps : (uint64_t)llround((double)steps * export->fraction);
}

typedef struct Reel {
    const Export *export;
    Timeline *timeline;
    Darkroom *darkroom;
    size_t frame_count;
} Reel;

static bool save_frame(Reel *reel, size_t index, float progress, Report *report) {
    const Export *export = reel->export;
    const Numbering numbering = find_numbering(export->path);
    Buffer path = {0};
    buffer_printf(&path, "%.*s%0*zu%s", (int)numbering.span.start, export->path, numbering.digits,
                  reel->frame_count++, export->path + numbering.span.end);
    const Frame frame = frame_at(export, reel->timeline, index, progress);
    const bool is_saved =
        png_save(path.data, darkroom_develop(reel->darkroom, &frame, export->background), report);
    buffer_free(&path);
    return is_saved;
}

static bool save_frames(const Export *export, Timeline *timeline, Report *report) {
    const size_t move_count =
        export->limit < timeline->plays.count ? (size_t) export->limit + 1 : timeline->plays.count;
    uint64_t frame_count = 1;
    for (size_t index = 0; index < move_count && frame_count <= MAX_FRAMES; index++) {
        frame_count += steps_shown(export, timeline, index);
    }
    if (frame_count > MAX_FRAMES) {
        return FAIL(report, STATUS_BAD_INPUT,
                    "the animation is past the limit of 20,000 frames; use fewer moves, --at, or a "
                    "larger --step");
    }
    Reel reel = {export, timeline, darkroom_create(export->width, export->height, report), 0};
    bool is_saved = reel.darkroom && save_frame(&reel, 0, 0, report);
    for (size_t index = 0; is_saved && index < move_count; index++) {
        const uint64_t steps = steps_in(export, timeline, index);
        const uint64_t shown = steps_shown(export, timeline, index);
        for (uint64_t step = 1; is_saved && step <= shown; step++) {
            is_saved = save_frame(&reel, index + step / steps, (float)(step % steps) / (float)steps,
                                  report);
        }
    }
    darkroom_destroy(reel.darkroom);
    return is_saved;
}

bool export_document(const Export *export, const Document *document, Report *report) {
    if (!str_ends(str(export->path), ".png")) {
        return FAIL(report, STATUS_BAD_USAGE,
                    "cannot tell how to write %s; end the name in .png, or number the frames, as "
                    "in f%%03d.png",
                    export->path);
    }
    const bool lights_a_move = export->view.has_caption && export->limit != ALL_MOVES;
    if (!export_is_animated(export->path) && export->fraction == 0 && !lights_a_move) {
        return save_position(export, document, report);
    }
    Timeline timeline = {0};
    bool is_saved = timeline_load(&timeline, document, report);
    if (is_saved && export_is_animated(export->path)) {
        is_saved = save_frames(export, &timeline, report);
    } else if (is_saved) {
        const size_t index = (size_t)MIN(export->limit, timeline.plays.count);
        const Frame frame = frame_at(export, &timeline, index, (float)export->fraction);
        is_saved = save_alone(export, &frame, report);
    }
    timeline_free(&timeline);
    return is_saved;
}
