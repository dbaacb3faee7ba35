// Gives any text to the functions of <cubehex/cubehex.h> that take text. The lines of an input are
// a puzzle's name, an option's name and its value, and the rest is move text. No search is run.
#include <cubehex/cubehex.h>
#include <string.h>

#include "fuzz/fuzz.h"

enum { LARGEST_QUICK_CUBE = 7 };

// Returns `is_done`.
static bool succeeded(bool is_done, const cubehex_report *report) {
    const cubehex_message *error = cubehex_report_error(report);
    insist(is_done == (error == NULL), "only a failure has an error");
    insist(is_done || (error->text[0] != '\0' && utf8_is_valid(str(error->text))),
           "an error is a message in UTF-8");
    return is_done;
}

static void check_text_result(char *text, const cubehex_report *report) {
    insist(!succeeded(text != NULL, report) || utf8_is_valid(str(text)), "a result is UTF-8");
    cubehex_text_destroy(text);
}

static void check_option(const cubehex_puzzle *puzzle, const cubehex_option *option,
                         cubehex_report *report) {
    cubehex_search *search = cubehex_search_create(puzzle, option, 1, report);
    succeeded(search != NULL, report);
    cubehex_search_destroy(search);
    cubehex_lesson *lesson = cubehex_lesson_create(puzzle, option, 1, report);
    succeeded(lesson != NULL, report);
    cubehex_lesson_destroy(lesson);
    check_text_result(cubehex_cube_memo(puzzle, option, 1, report), report);
    check_text_result(cubehex_cube_review(puzzle, "", option, 1, report), report);
    check_text_result(cubehex_board_review(puzzle, "", option, 1, report), report);
}

static void check_moves(cubehex_puzzle *puzzle, const char *text, cubehex_report *report) {
    uint64_t length = 0;
    succeeded(cubehex_alg_length(puzzle, text, "htm", &length, report), report);
    succeeded(cubehex_alg_order(puzzle, text, report) > 0, report);
    check_text_result(cubehex_alg_invert(puzzle, text, report), report);
    check_text_result(cubehex_alg_simplify(puzzle, text, report), report);
    cubehex_tree *tree = cubehex_tree_parse(puzzle, text, report);
    succeeded(tree != NULL, report);
    cubehex_tree_destroy(tree);
    cubehex_moves *moves = cubehex_moves_parse(puzzle, text, report);
    const bool is_parsed = succeeded(moves != NULL, report);
    for (size_t i = 0; is_parsed && i < cubehex_moves_count(moves); i++) {
        const cubehex_move *move = cubehex_moves_at(moves, i);
        insist(move->start <= move->end && move->end <= strlen(text), "a move lies in its text");
    }
    cubehex_moves_destroy(moves);
    insist(succeeded(cubehex_puzzle_apply(puzzle, text, report), report) || !is_parsed,
           "a text that parses can be applied");
}

static const char *cut_line(char **rest) {
    return *rest ? strsep(rest, "\n") : "";
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer text = decoded(data, size);
    char *rest = text.data;
    const char *name = cut_line(&rest);
    cubehex_option option = {.name = cut_line(&rest)};
    option.value = cut_line(&rest);
    cubehex_report *report = cubehex_report_create();
    cubehex_puzzle *puzzle = cubehex_puzzle_create(name, &option, 1, report);
    if (!succeeded(puzzle != NULL, report)) {
        puzzle = cubehex_puzzle_create(name, NULL, 0, report);
    }
    if (puzzle && cubehex_cube_size(puzzle) <= LARGEST_QUICK_CUBE) {
        check_option(puzzle, &option, report);
        check_moves(puzzle, rest ? rest : "", report);
    }
    cubehex_puzzle_destroy(puzzle);
    cubehex_report_destroy(report);
    buffer_free(&text);
    return 0;
}
