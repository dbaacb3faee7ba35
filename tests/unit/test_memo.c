// Letter schemes, and memos that are proven by executing them.
#include "puzzles/cube/rules/sticker_cycles.h"
#include "puzzles/cube/solver/memo/memo_text.h"
#include "support/cubes.h"
#include "support/test.h"

// The stickers with the letters A to X, of the kind that has this many faces.
static Buffer lettered_stickers(int size, int face_count) {
    const CubeGeometry *geometry = geometry_of(size);
    Buffer names = {0};
    for (int place = 0; place < SCHEME_LETTERS; place++) {
        for (size_t facelet = 0; facelet < geometry->facelet_count; facelet++) {
            if (geometry->slots[geometry->facelet_slots[facelet]].face_count == face_count &&
                scheme_letter_of(&(LetterScheme){0}, geometry, facelet) ==
                    (Codepoint)('A' + place)) {
                sticker_write_name(geometry, facelet, &names);
                buffer_add_char(&names, ' ');
            }
        }
    }
    return names;
}

static void speffz_has_its_usual_letters(void **state) {
    (void)state;
    for (int size = 2; size <= 5; size++) {
        assert_text(lettered_stickers(size, 3), "UBL UBR UFR UFL LUB LUF LDF LDB FUL FUR FDR FDL "
                                                "RUF RUB RDB RDF BUR BUL BDL BDR DFL DFR DBR DBL ");
    }
    assert_text(lettered_stickers(3, 2),
                "UB UR UF UL LU LF LD LB FU FR FD FL RU RB RD RF BU BL BD BR DF DR DB DL ");
    assert_text(lettered_stickers(4, 2), "UBl URb UFr ULf LUb LFu LDf LBd FUl FRu FDr FLd "
                                         "RUf RBu RDb RFd BUr BLu BDl BRd DFl DRf DBr DLb ");
}

static void assert_rows(const char *moves, const MemoOptions *options, const char *wanted) {
    Cube *cube = cube_after(3, moves);
    Memo memo;
    assert_true(memo_find(cube, options, &memo, NULL));
    Buffer rows = {0};
    memo_write_rows(&memo, &rows);
    assert_text(rows, wanted);
    free(cube);
}

static void known_positions_have_known_memos(void **state) {
    (void)state;
    const MemoOptions usual = {0};
    assert_rows("", &usual, "Corners UFR\tnone\nEdges UF\tnone\nParity\tno\n");
    assert_rows("[R U R', D]'", &usual, "Corners UFR\tPL\nEdges UF\tnone\nParity\tno\n");
    assert_rows("D x", &usual,
                "Rotate\tx'\nCorners UFR\tUX WV U\n  breaks\tU\n"
                "Edges UF\tUX WV U\n  breaks\tU\nParity\tyes\n");
    assert_rows("[(R' D' R D)2, U]", &usual,
                "Corners UFR\tnone\n  twists\tQ (UBR+)\nEdges UF\tnone\nParity\tno\n");
    assert_rows("(M' U)2 M' U2 (M U)2 M U2", &usual,
                "Corners UFR\tnone\nEdges UF\tnone\n  flips\tQ (UB)\nParity\tno\n");
}

static void own_letters_and_holding_are_used(void **state) {
    (void)state;
    MemoOptions options = {0};
    assert_true(
        scheme_read_letters(str("абвг дежз иклм нопр стуф хцчш, -bcd efgh ijkl mnop qrst uvwx"),
                            &options.scheme, NULL));
    assert_true(scheme_read_hold(str("z2"), &options.scheme, NULL));
    assert_rows("D", &options, "Rotate\tz2\nCorners UFR\tба г\nEdges UF\tb(UB) d\nParity\tyes\n");
    const size_t yellow_front_edge = FACE_D * 9 + 1;
    assert_int_equal(scheme_letter_of(&options.scheme, geometry_of(3), yellow_front_edge), 'c');
}

// Takes the two pieces out, and puts each in the other's place with the two stickers exchanged.
static void swap_by_hand(Cube *cube, MemoSticker first, MemoSticker second) {
    const CubeGeometry *geometry = geometry_of(3);
    const Orientations *table = geometry->orientations;
    const Slot from = geometry->facelet_slots[first];
    const Slot to = geometry->facelet_slots[second];
    Orientation way = 0;
    while (geometry_rotate(geometry, from, way) != to ||
           geometry->face_after[way][geometry_facelet_face(geometry, first)] !=
               geometry_facelet_face(geometry, second)) {
        way++;
    }
    const Cubie there = cube->slots[to];
    cube->slots[to] =
        (Cubie){cube->slots[from].home, table->product[way][cube->slots[from].orientation]};
    cube->slots[from] = (Cubie){there.home, table->product[table->inverse[way]][there.orientation]};
}

typedef void (*Swap)(Cube *cube, MemoSticker buffer, MemoSticker target);

// A twist or a flip is two more targets: its letter, and then its piece's first sticker.
static void execute(const PieceMemo *memo, Swap swap, Cube *cube) {
    const CubeGeometry *geometry = geometry_of(3);
    for (size_t i = 0; i < memo->target_count; i++) {
        swap(cube, memo->buffer, memo->targets[i].sticker);
    }
    for (size_t i = 0; i < memo->twist_count; i++) {
        const Slot slot = geometry->facelet_slots[memo->twists[i]];
        swap(cube, memo->buffer, memo->twists[i]);
        swap(cube, memo->buffer,
             (MemoSticker)geometry_facelet(geometry, slot, geometry->slots[slot].faces[0]));
    }
}

static MemoSticker random_sticker(Random *random, PieceKind kind) {
    const CubeGeometry *geometry = geometry_of(3);
    const uint32_t count = kind == PIECE_CORNER ? 8 : 12;
    const Slot slot = (Slot)(geometry->first[kind] + random_below(random, count));
    const Face face =
        geometry->slots[slot].faces[random_below(random, geometry->slots[slot].face_count)];
    return (MemoSticker)geometry_facelet(geometry, slot, face);
}

static void its_swaps_solve_the_cube_from_any_buffers(void **state) {
    (void)state;
    Random random = {17};
    for (int round = 0; round < 300; round++) {
        const MemoOptions options = {
            {{true, true},
             {random_sticker(&random, PIECE_CORNER), random_sticker(&random, PIECE_EDGE)}},
            {.hold = (Orientation)random_below(&random, ORIENTATION_COUNT)}};
        Cube *cube = random_cube(&random, round % 4 == 0 ? 2 : 3);
        Memo memo;
        assert_true(memo_find(cube, &options, &memo, NULL));
        cube_rotate(cube, memo.rotation);
        assert_int_equal(cube_held(cube), options.scheme.hold);
        for (size_t kind = 0; kind < memo.kind_count; kind++) {
            assert_int_equal(memo.kinds[kind].target_count % 2, memo.has_parity);
            execute(&memo.kinds[kind], swap_by_hand, cube);
        }
        assert_true(cube_is_solved(cube));
        free(cube);
    }
}

static void play(Cube *cube, const char *moves, int times) {
    Cube *effect = cube_after(3, moves);
    cube_repeat(cube, effect, times);
    free(effect);
}

// Old Pochmann, with the buffers LUB and UR. The setups are by letter, and a buffer's are empty.
static void swap_by_algorithm(Cube *cube, MemoSticker buffer, MemoSticker target) {
    static const char *const SETUPS[MEMO_KINDS][SCHEME_LETTERS] = {
        {"",  "R2",   "F2 D", "F2",  "",     "F' D", "F'",   "D' R", "F R'", "R'", "F' R'", "F2 R'",
         "F", "R' F", "R2 F", "R F", "R D'", "",     "D F'", "R",    "D",    "",   "D'",    "D2"},
        {"l2 D' L2", "",     "l2 D L2",  "",      "L d' L", "d' L",  "L' d' L",   "d L'",
         "l D' L2",  "d2 L", "l D L2",   "L'",    "",       "d L",   "D' l D L2", "d' L'",
         "l' D L2",  "L",    "l' D' L2", "d2 L'", "D' L2",  "D2 L2", "D L2",      "L2"}};
    static const char *const SWAPS[MEMO_KINDS] = {"R U' R' U' R U R' F' R U R' U' R' F R",
                                                  "R U R' U' R' F R2 U' R' U' R U R' F'"};
    const CubeGeometry *geometry = geometry_of(3);
    const PieceKind kind = geometry_kind(geometry, geometry->facelet_slots[buffer]);
    const char *setup = SETUPS[kind][scheme_place(geometry, target)];
    play(cube, setup, 1);
    play(cube, SWAPS[kind], 1);
    play(cube, setup, -1);
}

static void old_pochmann_solves_the_cube_from_its_memo(void **state) {
    (void)state;
    Random random = {18};
    MemoOptions options = {0};
    assert_true(buffers_read(str("ur, LBU"), &options.buffers, NULL));
    for (int round = 0; round < 30; round++) {
        Cube *cube = random_cube(&random, 3);
        Memo memo;
        assert_true(memo_find(cube, &options, &memo, NULL));
        cube_rotate(cube, memo.rotation);
        execute(&memo.kinds[PIECE_EDGE], swap_by_algorithm, cube);
        play(cube, "R U' R' U' R U R D R' U' R D' R' U2 R' U'", memo.has_parity);
        execute(&memo.kinds[PIECE_CORNER], swap_by_algorithm, cube);
        assert_true(cube_is_solved(cube));
        free(cube);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(speffz_has_its_usual_letters),
        cmocka_unit_test(known_positions_have_known_memos),
        cmocka_unit_test(own_letters_and_holding_are_used),
        cmocka_unit_test(its_swaps_solve_the_cube_from_any_buffers),
        cmocka_unit_test(old_pochmann_solves_the_cube_from_its_memo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
