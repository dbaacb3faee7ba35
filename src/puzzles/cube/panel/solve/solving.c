#include "base/pack.h"
#include "os/entropy.h"
#include "puzzles/cube/panel/panel_data.h"
#include "puzzles/cube/solver/history.h"
#include "puzzles/cube/solver/lesson/lesson.h"
#include "puzzles/cube/solver/query.h"
#include "puzzles/cube/solver/scramble.h"
#include "puzzles/cube/solver/solve.h"
#include "window/twisty/solution.h"

static const double SHORTENING_SECONDS = 0.4;

void solving_write_scramble(const Options *options, Buffer *out) {
    Moves moves = {0};
    cube_scramble(options->values[CUBE_SIZE], &(Random){entropy_seed()}, &moves);
    write_turns(&moves, out);
    ARRAY_FREE(&moves);
}

static void find_scramble(SearchRequest *search) {
    solving_write_scramble(&search->options, &search->text);
}

static void open_scramble(Tab *tab, const SearchRequest *search) {
    painting_leave(tab);
    solution_open_scramble(tab, search);
}

void solving_scramble(Tab *tab) {
    static const SearchCallbacks SCRAMBLE = {"Scrambling", find_scramble, open_scramble};
    solution_start_scramble(tab, &SCRAMBLE);
}

static void take_answer(void *context, const Answer *answer) {
    Moves *moves = context;
    moves->count = 0;
    answer_add_moves(answer, moves);
}

static void find_solution(SearchRequest *search, Query query) {
    const Document *document = search->document;
    Moves history = {0};
    if (history_of_document(document, (size_t)document->cursor, &history)) {
        query.history = &history;
    }
    const QueryListener listener = {take_answer, .context = &search->moves,
                                    .progress = search->progress};
    query_run((const Cube *)search->state, &query, &listener, &search->report);
    ARRAY_FREE(&history);
}

static void find_quick_solution(SearchRequest *search) {
    find_solution(search, (Query){0});
}

void solving_solve(Tab *tab) {
    static const SearchCallbacks SOLVE = {"Solving", find_quick_solution, solution_play};
    if (!painting_of(tab)->is_on) {
        if (bound_field_finish(tab)) {
            search_job_start(tab, &SOLVE, 0);
        }
    } else if (painting_finish(tab)) {
        twisty_data(tab)->mode = MODE_SOLVE;
        cube_data(tab)->asks_method = solution_is_needed(tab);
        if (!cube_data(tab)->asks_method) {
            solution_say_solved(tab);
        }
    }
}

static void write_short_solution(SearchRequest *search) {
    find_solution(search,
                  (Query){.improves = true, .needs_answer = true, .seconds = SHORTENING_SECONDS});
    write_turns(&search->moves, &search->text);
    buffer_add(&search->text, str(" // Short solution: The pieces come together only in the last "
                                  "few moves, so check your cube against the picture as you go."));
}

static void write_lesson(SearchRequest *search) {
    LessonRequest request;
    UNPACK(&search->details, request);
    request.progress = search->progress;
    request.avoids_lowercase = search->options.values[CUBE_LOWERCASE] == LOWERCASE_SLICE;
    Lesson lesson = {0};
    if (lesson_make((const Cube *)search->state, &request, &lesson, &search->report)) {
        lesson_write(&lesson, &search->text);
    }
    lesson_free(&lesson);
}

static void open_in_guide(Tab *tab, const SearchRequest *search, GuidePage page) {
    if (solution_open(tab, search)) {
        guide_open(tab, page);
    }
}

static void open_at_notation(Tab *tab, const SearchRequest *search) {
    open_in_guide(tab, search,
                  cube_data(tab)->guide.has_shown_notation ? GUIDE_STEPS : GUIDE_NOTATION);
}

static void open_at_steps(Tab *tab, const SearchRequest *search) {
    open_in_guide(tab, search, GUIDE_STEPS);
}

// A lesson begins on white, whichever face the palette gives that to.
static LessonRequest lesson_request(Tab *tab, Method method) {
    const ColorNames names = guide_color_names(tab);
    LessonRequest request = {.method = method};
    for (Face face = 0; face < FACE_COUNT; face++) {
        request.color_names[face] = names.of_face[face];
        if (str_is(str(names.of_face[face]), FACES[FACE_U].color_name)) {
            request.first_color = face;
        }
    }
    return request;
}

void solving_guide(Tab *tab, SolveChoice choice) {
    static const SearchCallbacks SEARCHES[SOLVE_CHOICE_COUNT] = {
        [SOLVE_BEGINNER] = {"Writing the lesson", write_lesson, open_at_notation},
        [SOLVE_CFOP] = {"Solving", write_lesson, open_at_steps},
        [SOLVE_SHORTEST] = {"Solving", write_short_solution, open_at_steps},
    };
    if (!solution_go_to_scrambled(tab)) {
        return;
    }
    const LessonRequest request =
        lesson_request(tab, choice == SOLVE_CFOP ? METHOD_CFOP : METHOD_BEGINNER);
    search_job_start_with(tab, &SEARCHES[choice], BYTES_OF(request));
}
