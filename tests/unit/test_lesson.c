// Lessons are replayed, and what each step says is checked against the stickers.
#include "puzzles/cube/rules/position.h"
#include "puzzles/cube/rules/stages.h"
#include "puzzles/cube/solver/lesson/lesson.h"
#include "puzzles/cube/solver/query.h"
#include "puzzles/cube/solver/solve.h"
#include "puzzles/cube/solver/two_phase.h"
#include "support/cubes.h"
#include "support/test.h"

// A step, with the cube on both sides of it.
typedef struct Replay {
    const LessonRequest *request;
    const LessonStep *step;
    Str says;
    Cube *before;
    Cube *after;
    bool is_last;
} Replay;

typedef void StepCheck(const Replay *replay);

static void expect(const Replay *replay, bool is_true, const char *claim) {
    if (!is_true) {
        fail_msg("\"%s\" is false in: %s", claim, replay->step->says.data);
    }
}

static bool says(const Replay *replay, const char *words) {
    return str_contains(replay->says, words);
}

static Str text_after(Str text, const char *words) {
    str_cut(&text, words);
    return text;
}

static Face color_at_start(Str text) {
    int color = 0;
    while (color < FACE_COUNT && !str_starts(text, FACES[color].color_name)) {
        color++;
    }
    return (Face)color;
}

static Face shown(const Cube *cube, Slot slot, Face face) {
    return cube_color(cube, geometry_facelet(cube->geometry, slot, face));
}

static Face center(const Cube *cube, Face face) {
    return cube_color(cube, 9 * (size_t)face + 4);
}

// A bit for each colour of a name such as "white-green".
static unsigned colors_at_start(Str text) {
    unsigned colors = 0;
    for (Str name = str_cut(&text, " "); name.length > 0;) {
        colors |= 1U << color_at_start(str_cut(&name, "-"));
    }
    return colors;
}

static Slot slot_with_colors(const Cube *cube, unsigned wanted) {
    for (Slot slot = 0; slot < cube->geometry->first[PIECE_CENTER]; slot++) {
        unsigned colors = 0;
        for (int i = 0; i < cube->geometry->slots[slot].face_count; i++) {
            colors |= 1U << shown(cube, slot, cube->geometry->slots[slot].faces[i]);
        }
        if (colors == wanted) {
            return slot;
        }
    }
    fail_msg("no piece has the colours %x", wanted);
    return 0;
}

// A bit for each face that the piece touches.
static unsigned faces_of(const Cube *cube, unsigned colors) {
    const SlotInfo *slot = &cube->geometry->slots[slot_with_colors(cube, colors)];
    unsigned faces = 0;
    for (int i = 0; i < slot->face_count; i++) {
        faces |= 1U << slot->faces[i];
    }
    return faces;
}

// The same for words such as "on top, at the back left".
static unsigned faces_at_start(Str text) {
    const Str layer = str_cut(&text, ", ");
    Str side = str_cut(&text, ",");
    side = str_cut(&side, ".");
    unsigned faces = 0;
    for (int face = 0; face < FACE_COUNT; face++) {
        faces |=
            (unsigned)str_contains(FACES[face].axis == AXIS_Y ? layer : side, FACES[face].place)
            << face;
    }
    return faces;
}

static bool matches_centers(const Cube *cube, unsigned colors) {
    const Slot slot = slot_with_colors(cube, colors);
    bool matches = true;
    for (int i = 0; i < cube->geometry->slots[slot].face_count; i++) {
        const Face face = cube->geometry->slots[slot].faces[i];
        matches &= shown(cube, slot, face) == center(cube, face);
    }
    return matches;
}

static void check_facing(const Replay *replay, unsigned colors) {
    static const char *const WORDS[FACE_COUNT] = {"up", "right", "you", "down", "left", "away"};
    const Str claim = text_after(replay->says, ", with ");
    const Str direction = text_after(claim, " ");
    for (int face = 0; face < FACE_COUNT; face++) {
        if (str_starts(direction, "facing ") &&
            str_starts(text_after(direction, " "), WORDS[face])) {
            const Slot slot = slot_with_colors(replay->before, colors);
            expect(replay,
                   (faces_of(replay->before, colors) >> face & 1) &&
                       shown(replay->before, slot, (Face)face) == color_at_start(claim),
                   "facing");
        }
    }
}

static void check_outcome(const Replay *replay, unsigned colors) {
    const unsigned faces = faces_of(replay->after, colors);
    const unsigned front_right = 1U << FACE_F | 1U << FACE_R;
    if (says(replay, "it to the top")) {
        expect(replay, faces >> FACE_U & 1, "to the top");
    } else if (says(replay, "is at the front right.")) {
        expect(replay, (faces & front_right) == front_right, "at the front right");
    } else if (says(replay, "put it in.") || says(replay, "takes it ") ||
               says(replay, "other's place")) {
        expect(replay,
               replay->after->geometry->size == 2
                   ? __builtin_popcount(stages_find(replay->after).pairs) >= 2 &&
                         (faces >> FACE_D & 1)
                   : matches_centers(replay->after, colors),
               "placed");
    } else if (says(replay, "corner twist")) {
        expect(replay,
               shown(replay->after, slot_with_colors(replay->after, colors), FACE_U) ==
                   face_opposite(replay->request->first_color),
               "twisted");
    }
}

static void check_piece(const Replay *replay) {
    const Str name = text_after(replay->says, "The ");
    const Str kind = text_after(name, " ");
    if (!str_starts(kind, "edge is ") && !str_starts(kind, "corner is ")) {
        return;
    }
    const unsigned colors = colors_at_start(name);
    expect(replay, __builtin_popcount(colors) == (str_starts(kind, "edge") ? 2 : 3), "its kind");
    expect(replay, faces_of(replay->before, colors) == faces_at_start(text_after(kind, "is ")),
           "its place");
    check_facing(replay, colors);
    check_outcome(replay, colors);
}

static void check_pair(const Replay *replay) {
    if (!says(replay, " pair has ")) {
        return;
    }
    const unsigned edge = colors_at_start(text_after(replay->says, "The "));
    const unsigned pieces[] = {edge, edge | 1U << replay->request->first_color};
    const char *const names[] = {"its edge ", "its corner "};
    for (size_t i = 0; i < COUNT_OF(pieces); i++) {
        if (says(replay, names[i])) {
            expect(replay,
                   faces_of(replay->before, pieces[i]) ==
                       faces_at_start(text_after(replay->says, names[i])),
                   names[i]);
            expect(replay,
                   says(replay, "another pair's") ? faces_of(replay->after, pieces[i]) >> FACE_U & 1
                                                  : matches_centers(replay->after, pieces[i]),
                   "its outcome");
        }
    }
    check_facing(replay, pieces[1]);
}

static void check_centers(const Replay *replay) {
    for (int color = 0; color < FACE_COUNT; color++) {
        Buffer words = {0};
        buffer_printf(&words, "the %s centre fac", FACES[color].color_name);
        if (says(replay, words.data)) {
            expect(replay, center(replay->after, FACE_F) == (Face)color, words.data);
        }
        buffer_free(&words);
    }
    if (says(replay, "belongs below")) {
        const Str first = text_after(replay->says, "between the ");
        expect(replay,
               center(replay->after, FACE_F) == color_at_start(first) &&
                   center(replay->after, FACE_R) == color_at_start(text_after(first, "and ")),
               "between");
    }
}

// A bit for each side whose top edge shows the top's colour.
static unsigned oriented_edges(const Cube *cube) {
    const unsigned sides[] = {1U << FACE_B, 1U << FACE_L, 1U << FACE_R, 1U << FACE_F};
    unsigned bits = 0;
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        bits |= cube_color(cube, 2 * i + 1) == center(cube, FACE_U) ? sides[i] : 0;
    }
    return bits;
}

static void check_shapes(const Replay *replay) {
    enum { L = 1 << FACE_B | 1 << FACE_L, LINE = 1 << FACE_L | 1 << FACE_R };
    static const struct {
        const char *words;
        bool is_after;
        unsigned edges;
    } CLAIMS[] = {{"is a dot", false, 0},
                  {"in an L at the back and left", false, L},
                  {"the two are at the back and left", true, L},
                  {"in a line on the left and right", false, LINE},
                  {"the two are on the left and right", true, LINE},
                  {"to get a line", true, LINE},
                  {"to get a cross", true, L | LINE | 1 << FACE_F}};
    for (size_t i = 0; i < COUNT_OF(CLAIMS); i++) {
        if (says(replay, CLAIMS[i].words)) {
            expect(replay,
                   oriented_edges(CLAIMS[i].is_after ? replay->after : replay->before) ==
                       CLAIMS[i].edges,
                   CLAIMS[i].words);
        }
    }
}

static void check_progress(const Replay *replay) {
    const SolvedStages stages = stages_find(replay->after);
    expect(replay, !says(replay, "completes the cross") || stages.has_cross, "the cross");
    expect(replay, !says(replay, "completes two layers") || stages_have_two_layers(stages),
           "two layers");
    expect(replay, !says(replay, "whole again") || stages_have_two_layers(stages), "whole");
    expect(replay, !says(replay, " broken") || !stages_have_two_layers(stages), "broken");
    expect(replay, says(replay, "That solves ") == replay->is_last, "solves");
}

// The algorithms are those of the usual guides, and nothing else shares their steps.
static void check_algorithm(const Replay *replay) {
    static const char *const KNOWN[][2] = {{"Do the right trigger ", "R U R' U'"},
                                           {"Do the corner insert ", "U R U' R'"},
                                           {"Do the right insert ", "U R U' R' U' F' U F"},
                                           {"Do the left insert ", "U' L' U L U F U' F'"},
                                           {"Do the edge flip ", "F R U R' U' F'"},
                                           {"Do the edge swap ", "R U R' U R U2 R' U"},
                                           {"Do the corner cycle ", "U R U' L' U R' U' L"},
                                           {"Do the corner twist ", "R' D' R D"}};
    static const char *const TIMES[] = {"once", "twice", "three", "four"};
    for (size_t i = 0; i < COUNT_OF(KNOWN); i++) {
        Buffer wanted = {0};
        for (size_t k = 0; k < COUNT_OF(TIMES); k++) {
            buffer_printf(&wanted, "%s%s", k > 0 ? " " : "", KNOWN[i][1]);
            if (str_starts(text_after(replay->says, KNOWN[i][0]), TIMES[k])) {
                Buffer moves = {0};
                write_turns(&replay->step->moves, &moves);
                assert_text(moves, wanted.data);
            }
        }
        buffer_free(&wanted);
    }
}

static void check_form(const Replay *replay) {
    const Moves *moves = &replay->step->moves;
    expect(replay, moves->count > 0, "a move");
    expect(replay, replay->says.length <= 235 && str_ends(replay->says, "."), "short sentences");
    expect(replay, says(replay, " edge") || says(replay, " corner") || says(replay, " cross"),
           "a piece");
    const bool is_plain =
        !str_starts(replay->says, "Turn the whole cube") &&
        (replay->request->method == METHOD_BEGINNER || str_is(str(replay->step->stage), "f2l"));
    for (size_t i = 0; i < moves->count && is_plain; i++) {
        const Turn turn = turn_from_move(moves->items[i]);
        expect(replay,
               turn.form == FORM_ROTATION ? turn.face == FACE_U
                                          : turn.form == FORM_LAYER && turn.face != FACE_B,
               "plain turns and y");
    }
    if (replay->after->geometry->size == 3) {
        expect(replay, center(replay->after, FACE_D) == replay->request->first_color,
               "its colour is down");
    }
}

// Returns the lesson's length.
static size_t check_lesson(const Cube *cube, LessonRequest request) {
    StepCheck *const checks[] = {check_form,   check_piece,    check_pair,     check_centers,
                                 check_shapes, check_progress, check_algorithm};
    Lesson lesson;
    assert_true(lesson_make(cube, &request, &lesson, NULL));
    Replay replay = {&request, .after = cube_clone(cube)};
    for (size_t i = 0; i < lesson.steps.count; i++) {
        replay.step = &lesson.steps.items[i];
        replay.is_last = i + 1 == lesson.steps.count;
        replay.says = buffer_str(&replay.step->says);
        replay.before = cube_clone(replay.after);
        cube_play_moves(replay.after, &replay.step->moves);
        for (size_t k = 0; k < COUNT_OF(checks); k++) {
            checks[k](&replay);
        }
        free(replay.before);
    }
    assert_true(cube_is_solved(replay.after));
    const size_t length = lesson_length(&lesson);
    free(replay.after);
    lesson_free(&lesson);
    return length;
}

static size_t mean_length(Method method, int size, size_t count) {
    Random random = {17};
    size_t total = 0;
    for (size_t i = 0; i < count; i++) {
        Cube *cube = random_cube(&random, size);
        cube_rotate(cube, (Orientation)random_below(&random, ORIENTATION_COUNT));
        total += check_lesson(cube, (LessonRequest){.method = method, (Face)(i % FACE_COUNT)});
        free(cube);
    }
    return total / count;
}

static void every_step_of_a_beginners_lesson_is_described_correctly(void **state) {
    (void)state;
    assert_in_range(mean_length(METHOD_BEGINNER, 3, 120), 100, 145);
    assert_in_range(mean_length(METHOD_BEGINNER, 2, 120), 30, 65);
}

static void every_step_of_a_cfop_lesson_is_described_correctly(void **state) {
    (void)state;
    assert_in_range(mean_length(METHOD_CFOP, 3, 18), 45, 65);
}

static void nearly_solved_cubes_skip_stages(void **state) {
    (void)state;
    Random random = {3};
    for (int i = 0; i < 90; i++) {
        Cube *cube = cube_create(i % 3 == 0 ? 2 : 3);
        for (int turn = 0; turn <= i % 4; turn++) {
            cube_turn(cube, random_turn(&random, cube->geometry->size));
        }
        check_lesson(cube, (LessonRequest){.method = i % 3 == 1 ? METHOD_CFOP : METHOD_BEGINNER});
        free(cube);
    }
}

static Buffer lesson_text(int size, const char *scramble, LessonRequest request) {
    Cube *cube = cube_after(size, scramble);
    Lesson lesson;
    Buffer text = {0};
    assert_true(lesson_make(cube, &request, &lesson, NULL));
    lesson_write(&lesson, &text);
    lesson_free(&lesson);
    free(cube);
    return text;
}

static void one_turn_is_undone_by_one_turn(void **state) {
    (void)state;
    for (int i = 0; i < FACE_TURN_COUNT; i++) {
        Cube *cube = cube_create(3);
        cube_turn(cube, face_turn_written((FaceTurn)i));
        assert_int_equal(check_lesson(cube, (LessonRequest){.method = METHOD_BEGINNER}), 1);
        assert_int_equal(check_lesson(cube, (LessonRequest){.method = METHOD_CFOP}), 1);
        free(cube);
    }
    assert_text(lesson_text(3, "x y", (LessonRequest){0}), "");
}

static void an_algorithm_is_explained_once(void **state) {
    (void)state;
    Buffer text = lesson_text(3, "z2 (F U R U' R' F')2", (LessonRequest){0});
    const Str rest = text_after(buffer_str(&text), "flips two top edges");
    assert_true(str_contains(rest, "Do the edge flip"));
    assert_false(str_contains(rest, "flips two top edges"));
    buffer_free(&text);
}

static void cfop_names_its_cases(void **state) {
    (void)state;
    Buffer text = lesson_text(3, "z2 (R U R' U' R' F R2 U' R' U' R U R' F')' (R U R' U R U2 R')'",
                              (LessonRequest){.method = METHOD_CFOP});
    assert_contains(text.data, "R U R' U R U2 R' // OLL: This is OLL 27, Sune: the yellow edges");
    assert_contains(text.data, "the T perm");
    buffer_free(&text);
}

static void keep_length(void *context, const Answer *answer) {
    *(int *)context = answer->length;
}

static void the_cross_of_cfop_is_a_shortest_one(void **state) {
    (void)state;
    Random random = {8};
    for (int i = 0; i < 4; i++) {
        Cube *cube = random_cube(&random, 3);
        int length = 0;
        assert_true(query_run(cube, &(Query){.goal = str("cross"), 1U << FACE_U},
                              &(QueryListener){keep_length, .context = &length}, NULL));
        Lesson lesson;
        assert_true(lesson_make(cube, &(LessonRequest){.method = METHOD_CFOP}, &lesson, NULL));
        Lesson cross = lesson;
        while (!str_is(str(ARRAY_LAST(&cross.steps).stage), "cross")) {
            cross.steps.count--;
        }
        assert_int_equal(lesson_length(&cross), length);
        lesson_free(&lesson);
        free(cube);
    }
}

static void colors_may_have_other_names(void **state) {
    (void)state;
    Buffer text = lesson_text(3, "z2 F", (LessonRequest){.color_names = {"black", NULL, "teal"}});
    assert_contains(text.data, "F' // Black cross: The black-teal edge is in the middle layer");
    buffer_free(&text);
}

static void assert_refused(Cube *cube, LessonRequest request, const char *cause) {
    Lesson lesson;
    Report report = {0};
    assert_false(lesson_make(cube, &request, &lesson, &report));
    assert_contains(report.error.text, cause);
    assert_int_equal(lesson.steps.count, 0);
    free(cube);
}

static void a_refusal_gives_its_cause(void **state) {
    (void)state;
    const Str flipped = str("UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB");
    assert_refused(position_read(flipped, 3, NULL), (LessonRequest){0}, "flipped");
    assert_refused(cube_after(4, "R"), (LessonRequest){0}, "this is a 4x4");
    assert_refused(cube_after(2, "R"), (LessonRequest){.method = METHOD_CFOP}, "a 2x2 has none");
    const Progress cancelled = {.is_cancelled = true};
    for (int method = 0; method < METHOD_COUNT; method++) {
        assert_refused(cube_after(3, "R U F"),
                       (LessonRequest){.method = (Method)method, .progress = &cancelled},
                       "cancelled");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_step_of_a_beginners_lesson_is_described_correctly),
        cmocka_unit_test(every_step_of_a_cfop_lesson_is_described_correctly),
        cmocka_unit_test(nearly_solved_cubes_skip_stages),
        cmocka_unit_test(one_turn_is_undone_by_one_turn),
        cmocka_unit_test(an_algorithm_is_explained_once),
        cmocka_unit_test(cfop_names_its_cases),
        cmocka_unit_test(the_cross_of_cfop_is_a_shortest_one),
        cmocka_unit_test(colors_may_have_other_names),
        cmocka_unit_test(a_refusal_gives_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
