// `cubehex alg`: rewrites and links, through the program.
#include "support/process.h"
#include "support/test.h"

static void rewrites_combine(void **state) {
    (void)state;
    assert_text(cubehex_output(ARGS("alg", "RUR,U,")), "R U R' U'");
    assert_text(cubehex_output(ARGS("alg", "--expand", "[F: [R, U2']]")), "F R U2' R' U2 F'");
    assert_text(cubehex_output(ARGS("alg", "--invert", "--mirror", "M", "R U2")), "U2 L");
    assert_text(cubehex_output(ARGS("alg", "--simplify", "R L R' F F F")), "L F'");
    assert_text(cubehex_output(ARGS("alg", "--at", "5", "(R U)9")), "(R U)2 R");
    assert_text(cubehex_output(ARGS("alg", "--json", "R\nU")), "{\"moves\": \"R\\nU\"}");
}

static void each_line_stays_one_line(void **state) {
    (void)state;
    write_file("algs.txt", str("R U // pair\n\nF\u2028D\n"));
    assert_text(cubehex_output(ARGS("alg", "--lines", "--invert", "-f", "algs.txt")),
                "U' R' /* pair */\n\nD' F'");
}

static void a_link_holds_the_whole_document(void **state) {
    (void)state;
    assert_text(cubehex_output(ARGS("alg", "--url", "algcubing", "R U'")),
                "https://alg.cubing.net/?alg=R_U-");
    static const char *const SITES[] = {"twizzle", "algcubing"};
    static const char MOVES[] = "2-3r /* a_b-c+d */ [U', D]\nF";
    Buffer wanted = cubehex_output(ARGS("state", "-p", "4", "--setup", "B", "--case", MOVES));
    for (size_t i = 0; i < COUNT_OF(SITES); i++) {
        Buffer link = cubehex_output(
            ARGS("alg", "--url", SITES[i], "-p", "4", "--setup", "B", "--case", MOVES));
        assert_text(cubehex_output(ARGS("state", link.data)), wanted.data);
        buffer_free(&link);
    }
    buffer_free(&wanted);
}

static void a_link_never_shows_another_cube(void **state) {
    (void)state;
    Buffer wanted = cubehex_output(ARGS("state", "F' U'"));
    Buffer link = cubehex_output(ARGS("alg", "--url=twizzle", "--case", "--at=1", "R U F"));
    assert_text(cubehex_output(ARGS("state", link.data)), wanted.data);
    assert_outcome(run_cubehex(ARGS("state", "--from", wanted.data, "-o", "from.cubehex"), NULL), 0,
                   "");
    assert_outcome(run_cubehex(ARGS("alg", "--url=twizzle", "-f", "from.cubehex"), NULL), 1,
                   "starting position");
    buffer_free(&link);
    buffer_free(&wanted);
}

static void reading_stops_just_past_the_limit_on_expanding(void **state) {
    (void)state;
    Buffer all = cubehex_output(ARGS("alg", "--expand", "(R)499998: U\nF D L"));
    assert_true(str_ends(buffer_str(&all), "R' F D L"));
    buffer_free(&all);
    assert_outcome(run_cubehex(ARGS("alg", "--expand", "(R)499998: U\nF D L B Q"), NULL), 1,
                   "2:7: the moves expand past");
    assert_outcome(run_cubehex(ARGS("alg", "--expand", "--at=1", "(R)1000001 Q"), NULL), 1,
                   "\"Q\" is not a move");
    assert_text(cubehex_output(ARGS("alg", "--expand", "((R)2000000 U)0 F")), "F");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_link_never_shows_another_cube),
        cmocka_unit_test(rewrites_combine),
        cmocka_unit_test(each_line_stays_one_line),
        cmocka_unit_test(a_link_holds_the_whole_document),
        cmocka_unit_test(reading_stops_just_past_the_limit_on_expanding),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
