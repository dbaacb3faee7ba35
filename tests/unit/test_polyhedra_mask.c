// Tests the masks of the twisty puzzles other than the cube.
#include "puzzles/polyhedra/rules/mask.h"

#include <string.h>

#include "base/memory.h"
#include "support/test.h"

static PolyhedronMask mask_of(PolyhedronKind kind, const char *text) {
    PolyhedronMask mask;
    assert_true(polyhedron_mask_read(model_of(kind), str(text), &mask, NULL));
    return mask;
}

static void assert_counts(PolyhedronKind kind, const char *text, int shown, int dimmed) {
    const PolyhedronMask mask = mask_of(kind, text);
    int counts[VISIBILITY_COUNT] = {0};
    for (size_t facelet = 0; facelet < model_of(kind)->facelet_count; facelet++) {
        counts[mask.visibilities[facelet]]++;
    }
    if (counts[SHOWN] != shown || counts[DIMMED] != dimmed) {
        fail_msg("%s shows %d stickers and dims %d", text, counts[SHOWN], counts[DIMMED]);
    }
}

static bool look_alike(PolyhedronKind kind, const char *first, const char *second) {
    const PolyhedronMask a = mask_of(kind, first);
    const PolyhedronMask b = mask_of(kind, second);
    return memcmp(a.visibilities, b.visibilities, sizeof a.visibilities) == 0;
}

static void assert_refused(PolyhedronKind kind, const char *text, const char *cause) {
    PolyhedronMask mask;
    Report report = {0};
    assert_false(polyhedron_mask_read(model_of(kind), str(text), &mask, &report));
    assert_non_null(strstr(report.error.text, cause));
    assert_null(memchr(mask.visibilities, GREYED, sizeof mask.visibilities));
}

static void stages_take_the_stickers_of_their_pieces(void **state) {
    (void)state;
    assert_counts(PYRAMINX, "fl", 6 * 3 + 3 * 2, 0);
    assert_counts(PYRAMINX, "v", 6 * 3 + 2 * 2, 0);
    assert_counts(PYRAMINX, "l4e", 2 * 3 + 4 * 2, 6 * 3 + 2 * 2);
    assert_counts(PYRAMINX, "no-tips", 24, 0);
    assert_counts(SKEWB, "first-side", 4 * 3 + 1, 0);
    assert_counts(SKEWB, "sarah", 4 * 3 + 1 + 5, 0);
    assert_counts(MEGAMINX, "star", 5 * 2 + 6, 0);
    assert_counts(MEGAMINX, "f2l", 5 * 3 + 10 * 2 + 6, 0);
    assert_counts(MEGAMINX, "s2l", 132 - 26 - 41, 41);
    assert_counts(MEGAMINX, "OLL", 11, 0);
    assert_counts(MEGAMINX, "pll", 26, 132 - 26);
    assert_counts(MEGAMINX, "ls", 5, 132 - 26 - 5);
    assert_counts(KILOMINX, "ll", 15, 0);
    assert_counts(FTO, "fc", 3 * 2 + 3, 0);
    assert_counts(FTO, "f2t", 2 * 6, 9);
    assert_counts(FTO, "sc", 9, 9 + 2 * 6);
    assert_counts(FTO, "l2c", 2 * 9, 2 * 9 + 2 * 6);
    assert_counts(FTO, "lbt", 6, 4 * 9 + 2 * 6);
    assert_counts(FTO, "l3t", 3 * 6, 72 - 3 * 6);
}

static void every_offered_stage_is_read_and_differs_from_the_others(void **state) {
    (void)state;
    for (PolyhedronKind kind = PYRAMINX; kind <= LAST_POLYHEDRON; kind++) {
        const PolyhedronStages stages = polyhedron_stages(model_of(kind));
        assert_in_range(stages.count, 8, MAX_POLYHEDRON_STAGES);
        assert_counts(kind, stages.items[0]->name, (int)model_of(kind)->facelet_count, 0);
        for (size_t i = 1; i < stages.count; i++) {
            assert_ptr_equal(mask_of(kind, stages.items[i]->name).stage, stages.items[i]);
            for (size_t earlier = 0; earlier < i; earlier++) {
                if (look_alike(kind, stages.items[i]->name, stages.items[earlier]->name)) {
                    fail_msg("%s looks like %s", stages.items[i]->name,
                             stages.items[earlier]->name);
                }
            }
        }
    }
}

static void letters_are_read_as_they_are_written(void **state) {
    (void)state;
    for (PolyhedronKind kind = PYRAMINX; kind <= LAST_POLYHEDRON; kind++) {
        const PolyhedronStages stages = polyhedron_stages(model_of(kind));
        for (size_t i = 0; i < stages.count; i++) {
            const PolyhedronMask mask = mask_of(kind, stages.items[i]->name);
            Buffer letters = {0};
            polyhedron_mask_write(model_of(kind), &mask, &letters);
            assert_true(look_alike(kind, letters.data, stages.items[i]->name));
            buffer_free(&letters);
        }
    }
}

static void rotations_turn_a_stage(void **state) {
    (void)state;
    assert_false(look_alike(PYRAMINX, "v", "v-y"));
    assert_true(look_alike(PYRAMINX, "v-y2", "v-y'"));
    assert_true(look_alike(PYRAMINX, "no-tips", "no-tips-y"));
    assert_true(look_alike(SKEWB, "fl-x", "...xxx..x.xxxxxxx....x..x....."));
    assert_refused(PYRAMINX, "v-R", "there is no mask");
}

static void a_list_greys_the_stickers_that_it_names(void **state) {
    (void)state;
    assert_true(look_alike(SKEWB, "sarah", "grey:F,R,B,L,FUL,FRU,RUF,RBU,BUR,BLU,LUB,LFU"));
    assert_counts(MEGAMINX, "gray:UBRBL, UBLBR, BRU", 130, 0);
    assert_refused(SKEWB, "grey:F,FUD", "no sticker \"FUD\"");
    assert_refused(SKEWB, "grey:", "no sticker \"\"");
}

static void a_bad_mask_gets_its_cause(void **state) {
    (void)state;
    assert_refused(PYRAMINX, "oll", " v l4e");
    assert_refused(KILOMINX, "star", "there is no mask");
    assert_refused(FTO, "-", "give 72 letters");
    assert_refused(SKEWB, "xx..d", "has 5 letters, and the skewb has 30 stickers");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stages_take_the_stickers_of_their_pieces),
        cmocka_unit_test(every_offered_stage_is_read_and_differs_from_the_others),
        cmocka_unit_test(letters_are_read_as_they_are_written),
        cmocka_unit_test(rotations_turn_a_stage),
        cmocka_unit_test(a_list_greys_the_stickers_that_it_names),
        cmocka_unit_test(a_bad_mask_gets_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
