// The program on a terminal, a named pipe, a full disk and a small stack, and with its standard
// streams closed.
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "support/process.h"
#include "support/test.h"

enum { SIGNAL_BASE = 128 };

typedef struct Terminal {
    int screen;
    pid_t process;
    Buffer shown;
} Terminal;

// Runs a shell command, in which "$0" is the program, with a terminal for its output and errors.
static Terminal terminal_start(const char *command) {
    const int screen = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    assert_true(screen >= 0 && grantpt(screen) == 0 && unlockpt(screen) == 0);
    const int device = open(ptsname(screen), O_RDWR | O_NOCTTY | O_CLOEXEC);
    assert_true(device >= 0);
    Buffer script = {0};
    buffer_printf(&script, "exec 2>&1; %s", command);
    signal(SIGINT, SIG_DFL); // a shell's background jobs ignore it
    const Terminal terminal = {
        screen, .process = process_start(ARGS("sh", "-c", script.data, CUBEHEX_PROGRAM), device)};
    close(device);
    buffer_free(&script);
    return terminal;
}

static bool terminal_read(Terminal *terminal) {
    char bytes[256];
    const ssize_t count = read(terminal->screen, bytes, sizeof bytes);
    buffer_add(&terminal->shown, (Str){bytes, count > 0 ? (size_t)count : 0});
    return count > 0;
}

// Returns the exit status. The caller frees what was shown.
static int terminal_finish(Terminal *terminal) {
    while (terminal_read(terminal)) {
    }
    close(terminal->screen);
    return process_wait(terminal->process);
}

static void control_characters_do_not_reach_a_terminal(void **state) {
    (void)state;
    write_file("moves.txt", str("R /* <\033]0;\a\xc2\x9b> */"));
    write_file("game.blksgf", str("(;GM[Blokus Trigon]C[<\033c\a>])"));
    write_file("table.txt", str("a: R"));
    static const char *const COMMANDS[] = {
        "\"$0\" alg -f moves.txt",
        "\"$0\" alg --lines -f moves.txt",
        "\"$0\" alg --json -f moves.txt",
        "\"$0\" alg 'twizzle.net/?alg=//%1Bc'",
        "\"$0\" \"$(cat moves.txt)\"",
        "\"$0\" state -f \"$(cat moves.txt)\"",
        "ln -s /dev/stdout out.blksgf; \"$0\" state --json -f game.blksgf -o out.blksgf",
        "\"$0\" sheet table.txt --format svg -o \"$(printf 'a\\033c')\"",
    };
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        Terminal terminal = terminal_start(COMMANDS[i]);
        terminal_finish(&terminal);
        assert_contains(terminal.shown.data, "\uFFFD");
        assert_null(strpbrk(terminal.shown.data, "\033\a\x9b"));
        buffer_free(&terminal.shown);
    }
    assert_text(cubehex_output(ARGS("alg", "-f", "moves.txt")), "R /* <\033]0;\a\xc2\x9b> */");
}

static void interrupt_once_progress_shows(Terminal *terminal, const char *unit) {
    while (!str_contains(buffer_str(&terminal->shown), unit)) {
        assert_true(terminal_read(terminal));
    }
    kill(terminal->process, SIGINT);
    assert_int_equal(terminal_finish(terminal), SIGNAL_BASE + SIGINT);
}

static void an_interrupted_proof_prints_its_best_solution(void **state) {
    (void)state;
    Terminal terminal =
        terminal_start("exec \"$0\" solve --optimal \"$(\"$0\" scramble --seed 1)\" >best.txt");
    interrupt_once_progress_shows(&terminal, "ruled out");
    assert_contains(terminal.shown.data, "not proven shortest");
    Buffer scramble = cubehex_output(ARGS("scramble", "--seed", "1"));
    assert_text(cubehex_output(ARGS("solve", "--setup", scramble.data, "-f", "best.txt")), "");
    buffer_free(&scramble);
    buffer_free(&terminal.shown);
}

static void interrupted_play_prints_and_saves_its_moves(void **state) {
    (void)state;
    Terminal terminal = terminal_start("exec \"$0\" play --mode slide --rings 9 --time 0.02 "
                                       "--turns all -o game.cubehex >moves.txt");
    interrupt_once_progress_shows(&terminal, "moves at most");
    assert_contains(terminal.shown.data, "it was interrupted");
    Buffer moves = read_file("moves.txt");
    assert_true(moves.length > 1);
    Buffer wanted = cubehex_output(ARGS("state", "--mode=slide", "--rings=9", moves.data));
    assert_text(cubehex_output(ARGS("state", "-f", "game.cubehex")), wanted.data);
    buffer_free(&wanted);
    buffer_free(&moves);
    buffer_free(&terminal.shown);
}

static void an_interrupted_count_prints_no_number(void **state) {
    (void)state;
    Terminal terminal = terminal_start("exec \"$0\" legal -p checkers --depth 7 >count.txt");
    interrupt_once_progress_shows(&terminal, "positions");
    assert_text(read_file("count.txt"), "");
    buffer_free(&terminal.shown);
}

static Outcome run_shell(const char *command) {
    return run_program(ARGS("sh", "-c", command, CUBEHEX_PROGRAM), NULL);
}

static void no_file_takes_the_place_of_a_closed_stream(void **state) {
    (void)state;
    write_file("cases.txt", str("one: R U\nlong: (R U)5000\nthree: F\n"));
    assert_outcome(run_shell("\"$0\" sheet cases.txt -o page --format gif --size 16 2>&-"), 1, "");
    Buffer page = read_file("page/index.html");
    assert_true(str_starts(buffer_str(&page), "<"));
    assert_false(str_contains(buffer_str(&page), "cubehex: "));
    buffer_free(&page);
    assert_outcome(run_shell("\"$0\" state R >&-"), 3, "cannot write to standard output");
    assert_outcome(run_shell("\"$0\" state R -o /dev/stdout >&-"), 3, "cannot write /dev/stdout");
    Outcome unread = run_shell("\"$0\" state -f - <&-");
    assert_int_not_equal(unread.status, 0);
    outcome_free(&unread);
}

static void deep_brackets_need_little_stack(void **state) {
    (void)state;
    Buffer text = {0};
    for (int i = 0; i < 2001; i++) {
        buffer_add(&text, str(i < 1000 ? "[U: " : i == 1000 ? "R" : "]'"));
    }
    static const char *const COMMANDS[] = {"state --json", "state --at 1500", "alg --invert",
                                           "alg --expand"};
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        assert_outcome(run_program(ARGS("sh", "-c", "ulimit -s 128 && exec \"$0\" $1 -f -",
                                        CUBEHEX_PROGRAM, COMMANDS[i]),
                                   text.data),
                       0, "");
    }
    buffer_free(&text);
}

static void a_full_disk_exits_with_3(void **state) {
    (void)state;
    assert_outcome(run_shell("\"$0\" state >/dev/full"), 3, "cannot write");
}

static void a_long_answer_to_a_full_disk_names_the_cause(void **state) {
    (void)state;
    assert_outcome(run_shell("\"$0\" state -p 64 R >/dev/full"), 3, "No space left");
}

static bool has_answered(const void *wanted) {
    Buffer answers = read_file("answers");
    const bool is_equal = str_equal(buffer_str(&answers), str(wanted));
    buffer_free(&answers);
    return is_equal;
}

static void a_line_on_a_pipe_is_answered_before_the_next_comes(void **state) {
    (void)state;
    static const char *const EXCHANGES[][2] = {
        {"R\n", "R'\n"}, {"U\r\nF\r\n", "R'\nU'\nF'\n"}, {"D\nL", "R'\nU'\nF'\nD'\n"}};
    assert_int_equal(mkfifo("questions", S_IRUSR | S_IWUSR), 0);
    const int answers = creat("answers", S_IRUSR | S_IWUSR);
    const pid_t solver =
        process_start(ARGS(CUBEHEX_PROGRAM, "solve", "--lines", "-f", "questions"), answers);
    const int questions = open("questions", O_RDWR | O_CLOEXEC);
    for (size_t i = 0; i < COUNT_OF(EXCHANGES); i++) {
        const Str question = str(EXCHANGES[i][0]);
        assert_int_equal(write(questions, question.data, question.length), question.length);
        await_condition(has_answered, EXCHANGES[i][1]);
    }
    close(questions);
    close(answers);
    assert_int_equal(process_wait(solver), 0);
    assert_true(has_answered("R'\nU'\nF'\nD'\nL'\n"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(control_characters_do_not_reach_a_terminal),
        cmocka_unit_test(an_interrupted_proof_prints_its_best_solution),
        cmocka_unit_test(interrupted_play_prints_and_saves_its_moves),
        cmocka_unit_test(an_interrupted_count_prints_no_number),
        cmocka_unit_test(no_file_takes_the_place_of_a_closed_stream),
        cmocka_unit_test(deep_brackets_need_little_stack),
        cmocka_unit_test(a_full_disk_exits_with_3),
        cmocka_unit_test(a_long_answer_to_a_full_disk_names_the_cause),
        cmocka_unit_test(a_line_on_a_pipe_is_answered_before_the_next_comes),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
