#include "puzzles/cube/solver/quick_solution.h"

#include "puzzles/cube/rules/ease.h"
#include "puzzles/cube/solver/history.h"
#include "puzzles/cube/solver/solve.h"

static Answer answer_of_moves(const Moves *moves, int size) {
    Answer answer = {.color = FACE_COUNT};
    for (size_t i = 0; i < moves->count; i++) {
        answer.turns[answer.turn_count++] = turn_from_move(moves->items[i]);
    }
    answer.length = answer.turn_count;
    answer.effort = ease_effort(answer.turns, answer.length, size);
    return answer;
}

// A 2x2 needs no help, since its solution is always a shortest one.
static bool undo_history(const Cube *cube, const Query *query, int longest, Moves *undo) {
    if (!query->history || cube->geometry->size != 3) {
        return false;
    }
    Cube *relative = cube_relative_to(cube, query->to);
    const Permutation start = permutation_of_cube(relative);
    free(relative);
    Sequence turns;
    if (!history_undo(query->history, &start, &turns) || turns.length > longest) {
        return false;
    }
    sequence_add_moves(&turns, undo);
    return true;
}

bool quick_solution(const Cube *cube, const Query *query, const Progress *progress, Answer *answer,
                    Report *report) {
    SolveOptions options = {query->to,
                            query->has_longest ? query->longest : DEFAULT_LONGEST_SOLUTION,
                            query->seconds, query->improves, progress};
    Moves undo = {0};
    Moves found = {0};
    const bool can_undo =
        undo_history(cube, query, MIN(options.longest, DEFAULT_LONGEST_SOLUTION), &undo);
    if (can_undo) {
        // The limit is met already, and searching within a low one is slow.
        options.longest =
            query->improves ? (int)undo.count : MAX(options.longest, DEFAULT_LONGEST_SOLUTION);
    }
    bool is_found =
        cube_solve(cube, options, &found, can_undo || query->needs_answer ? NULL : report);
    if (!is_found && !can_undo && query->needs_answer) {
        const SolveOptions untimed = {query->to, DEFAULT_LONGEST_SOLUTION, .progress = progress};
        is_found = cube_solve(cube, untimed, &found, report);
    }
    const bool undoes = can_undo && (!is_found || undo.count < found.count);
    *answer = answer_of_moves(undoes ? &undo : &found, cube->geometry->size);
    ARRAY_FREE(&undo);
    ARRAY_FREE(&found);
    return is_found || can_undo;
}
