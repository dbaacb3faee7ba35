// `cubehex memo`, and the letter schemes that it shares with pictures.
#include "support/process.h"
#include "support/test.h"

static void a_memo_is_printed_in_each_form(void **state) {
    (void)state;
    assert_text(cubehex_output(ARGS("memo", "U")),
                "Corners UFR  BA D\nEdges UF     BA D\nParity       yes");
    assert_text(
        cubehex_output(
            ARGS("memo", "--json", "-p", "2x2", "--buffers", "UBR", "[(R' D' R D)2, U]")),
        "{\"rotation\": \"\", \"corners\": {\"buffer\": \"UBR\", \"pairs\": \"\", \"targets\": [], "
        "\"twists\": [{\"letter\": \"J\", \"sticker\": \"FUR\", \"piece\": \"UFR\", "
        "\"clockwise\": false}]}, \"edges\": null, \"parity\": false}");
    Outcome outcome = run_cubehex(ARGS("memo", "--lines", "-f", "-"), "U\n");
    assert_string_equal(outcome.out.data, "Corners UFR: BA D\tEdges UF: BA D\tParity: yes\n");
    outcome_free(&outcome);
}

static void bad_schemes_and_buffers_are_refused(void **state) {
    (void)state;
    assert_outcome(run_cubehex(ARGS("memo", "--buffers", "UD"), NULL), 2, "\"UD\" is no sticker");
    assert_outcome(run_cubehex(ARGS("memo", "--buffers", "UF DF"), NULL), 2, "a second edge");
    assert_outcome(run_cubehex(ARGS("memo", "--letters", "ABC"), NULL), 2, "this has 3");
    assert_outcome(run_cubehex(ARGS("memo", "--letters", "ABCDEFGHIJKLMNOPQRSTUVWB"), NULL), 2,
                   "B names two stickers, in the places of Speffz's B and X");
    assert_outcome(run_cubehex(ARGS("render", "--hold", "R", "-o", "a.svg"), NULL), 2, "rotations");
    assert_outcome(run_cubehex(ARGS("memo", "-p", "4x4"), NULL), 2, "a 4x4");
}

static void letters_are_text_in_svg(void **state) {
    (void)state;
    assert_outcome(
        run_cubehex(ARGS("render", "--letters", "&BCDEFGHIJKLMNOPQRSTUVWX", "-o", "a.svg"), NULL),
        0, "");
    Buffer svg = read_file("a.svg");
    assert_contains(svg.data, ">&amp;</text>");
    buffer_free(&svg);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_memo_is_printed_in_each_form),
        cmocka_unit_test(bad_schemes_and_buffers_are_refused),
        cmocka_unit_test(letters_are_text_in_svg),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
