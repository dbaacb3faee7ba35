// Positions that lack stickers or have slips in them, through the program.
#include "support/process.h"
#include "support/test.h"

// The cube after R.
#define SOLVABLE "WWGWWGWWGRRRRRRRRRGGYGGYGGYYYBYYBYYBOOOOOOOOOWBBWBBWBB"

static void assert_said(const char *position, int status, const char *words) {
    assert_outcome(run_cubehex(ARGS("solve", position), NULL), status, words);
    assert_outcome(run_cubehex(ARGS("state", "--from", position), NULL), status, words);
}

static void the_centres_may_be_left_out(void **state) {
    (void)state;
    static const char POSITION[] = "WWGWGWWG RRRRRRRR GGYGYGGY YYBYBYYB OOOOOOOO WBBWBWBB";
    assert_text(cubehex_output(ARGS("solve", POSITION)), "R'");
    assert_said(POSITION, 0, "white is taken to be on top and green in front");
    assert_said(POSITION + 1, 1, "47 stickers, and a 3x3 has 54, or 48 without its centres");
}

static void a_missing_sticker_is_worked_out_or_asked_for(void **state) {
    (void)state;
    assert_said("WWGWWGWWG RRRRRRRRR GGYGGYGGY YYBYYBYYB OOOOOOOOO ?BB?B??B?", 0, SOLVABLE);
    assert_said("WWGWWGWWG RRRRRRRRR GGYGGYGGY ????Y???? ????O???? ????B????", 1,
                "stickers cannot be worked out");
    assert_said("WWWWWWWWW WRRRRRRRR GGYGGYGGY YYBYYBYYB OOOOOOOOO ?BB?B??B?", 1,
                "no solvable cube has these stickers");
    assert_said("WWGWWGWWG RRRRRRRRR GGYGGYGGY YYBYYBYYB OOOOOOOOO ?BB?B??B", 1, "53 stickers");
}

static void a_slip_is_named_and_never_mended_in_silence(void **state) {
    (void)state;
    static const char TURNED[] = "WWWWWWGGG RRRRRRRRR GGYGGYGGY YYBYYBYYB OOOOOOOOO WBBWBBWBB";
    assert_said(TURNED, 1, "no such piece exists");
    assert_said(TURNED, 1,
                "if the top face was entered turned a quarter clockwise, the cube can be "
                "solved: " SOLVABLE);
    assert_said("GWWGWWGWW RRRRRRRRR YGGYGGYGG YYBYYBYYB OOOOOOOOO WBBWBBWBB", 1,
                "the top and front faces were entered turned");
    assert_said("WWGWWGWWG RRRRRRRRO GGYGGYGGY YYBYYBYYB OOOOOOOOO WBBWBBWBB", 1,
                "the bottom right sticker of the right face is red, not orange");
}

// The cube is solved, or has two flipped edges.
static void several_slips_are_all_listed(void **state) {
    (void)state;
    static const char POSITION[] = "UUUUUUUUURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLBLLLLLBBBBBBBBB";
    assert_said(POSITION, 1, "2 different slips would explain it");
    assert_said(POSITION, 1, "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB");
    assert_said(POSITION, 1, "UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLBLLLLLBBBBBLBBB");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_centres_may_be_left_out),
        cmocka_unit_test(a_missing_sticker_is_worked_out_or_asked_for),
        cmocka_unit_test(a_slip_is_named_and_never_mended_in_silence),
        cmocka_unit_test(several_slips_are_all_listed),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
