// The cube's keys: letters, csTimer's map, and the user's own bindings.
#include "puzzles/cube/panel/keys.h"
#include "support/test.h"

// Presses keys by their names, with spaces between them, and checks the moves that they make.
static void assert_makes(Keys *keys, KeyMap map, int size, const char *names, const char *wanted) {
    Buffer moves = {0};
    for (Str rest = str(names); rest.length > 0;) {
        Shortcut key;
        assert_true(shortcut_parse(str_cut(&rest, " "), &key));
        const Event event = {.key = key.key, .physical = key.key, .modifiers = key.modifiers};
        if (keys_read(keys, map, &event, size, &moves) == KEY_MEANS_MOVES) {
            buffer_add_char(&moves, ' ');
        }
    }
    assert_true(str_equal(str_trim(buffer_str(&moves)), str(wanted)));
    buffer_free(&moves);
}

static void letters_name_their_moves(void **state) {
    (void)state;
    Keys keys = {0};
    assert_makes(&keys, KEY_MAP_LETTERS, 3, "R L U D F B M E S X Y Z", "R L U D F B M E S x y z");
    assert_makes(&keys, KEY_MAP_LETTERS, 3, "Shift+R Shift+M Shift+Y", "R' M' y'");
    assert_makes(&keys, KEY_MAP_LETTERS, 5, "Alt+R Alt+Shift+U W F Alt+M", "Rw Uw' Fw m");
    assert_makes(&keys, KEY_MAP_LETTERS, 3, "Q Ctrl+R Ctrl+S Space F1 Left", "");
}

static void a_prefix_lasts_for_one_key(void **state) {
    (void)state;
    Keys keys = {0};
    assert_makes(&keys, KEY_MAP_LETTERS, 17, "2 R R 3 W U U 1 2 Shift+F", "2R R 3Uw U 12F'");
    assert_makes(&keys, KEY_MAP_LETTERS, 17, "3 W Esc R W W U", "R U");
    assert_makes(&keys, KEY_MAP_LETTERS, 17, "9 9 9 9 9 9 9 9 9 9 9 2 L", "2L");
}

static void cstimer_keys_make_cstimer_moves(void **state) {
    (void)state;
    Keys keys = {0};
    assert_makes(&keys, KEY_MAP_CSTIMER, 3, "I K J F H G D E S L W O",
                 "R R' U U' F F' L L' D D' B B'");
    assert_makes(&keys, KEY_MAP_CSTIMER, 3, "U M V R , C Z /", "r r' l l' u u' d d'");
    assert_makes(&keys, KEY_MAP_CSTIMER, 3, "5 6 X . T Y B N ; A P Q",
                 "M M M' M' x x x' x' y y' z z'");
    assert_makes(&keys, KEY_MAP_CSTIMER, 3, "Ctrl+Z Space Enter", "");
}

static void cstimer_goes_by_place_and_letters_by_name(void **state) {
    (void)state;
    const Event dvorak_u = {.key = 'U', .physical = 'F'};
    Buffer moves = {0};
    keys_read(&(Keys){0}, KEY_MAP_LETTERS, &dvorak_u, 3, &moves);
    keys_read(&(Keys){0}, KEY_MAP_CSTIMER, &dvorak_u, 3, &moves);
    assert_text(moves, "UU'");
}

static void each_hand_has_a_depth_of_its_own(void **state) {
    (void)state;
    static const char HANDS[] = "D E V R 5 X I K U M 6 .";
    Keys keys = {0};
    assert_makes(&keys, KEY_MAP_CSTIMER, 7, HANDS, "L L' Lw Lw' 2L 2L' R R' Rw Rw' 2R' 2R");
    assert_makes(&keys, KEY_MAP_CSTIMER, 7, "4", "");
    assert_makes(&keys, KEY_MAP_CSTIMER, 7, HANDS, "Lw Lw' 3Lw 3Lw' 3L 3L' R R' Rw Rw' 2R' 2R");
    assert_makes(&keys, KEY_MAP_CSTIMER, 7, "3 3 7 7", "");
    assert_makes(&keys, KEY_MAP_CSTIMER, 7, HANDS, "L L' Lw Lw' 2L 2L' 3Rw 3Rw' 4Rw 4Rw' M M'");
    assert_makes(&keys, KEY_MAP_CSTIMER, 7, ", C Z / 2 9 0 1 J H", "Uw Uw' Dw Dw' e e' s s' U F");
    assert_makes(&keys, KEY_MAP_CSTIMER, 7, "8 I 4 Space I D", "Rw R L");
    assert_makes(&keys, KEY_MAP_CSTIMER, 4, "7 7 7 7 I U M 4 4 V", "3Rw x x' x'");
    assert_makes(&keys, KEY_MAP_CSTIMER, 3, "I Space 5 Alt+I", "r M");
    assert_makes(&keys, KEY_MAP_CSTIMER, 2, "7 I U 2 Z", "R x  Dw");
}

// Returns the settings' complaint.
static Report bind_keys(Keys *keys, const char *bindings) {
    Settings settings = {.values = json_pack("{so}", "bindings", json_loads(bindings, 0, NULL))};
    assert_non_null(settings.values);
    keys_load_bindings(keys, &settings);
    settings_free(&settings);
    return settings.warning;
}

static void a_binding_adds_replaces_or_removes_a_move(void **state) {
    (void)state;
    Keys keys = {0};
    const Report warning = bind_keys(
        &keys, "{\"q\": \"[R, U]\", \"shift+R\": \"R2\", \"Ctrl+F5\": \"y\", \"B\": \"\"}");
    assert_int_equal(warning.status, STATUS_OK);
    assert_makes(&keys, KEY_MAP_LETTERS, 3, "Q R Shift+R Ctrl+F5 F5 Shift+B B", "[R, U] R R2 y B'");
    assert_makes(&keys, KEY_MAP_CSTIMER, 3, "Q P", "[R, U] z");
    keys_free(&keys);
}

static void a_bad_binding_is_explained_and_spares_the_others(void **state) {
    (void)state;
    static const char *const FAULTS[][2] = {
        {"{\"Hyper+R\": \"R\", \"T\": \"F2\"}", "Ctrl+, Alt+ and Shift+"},
        {"{\"R\": 2, \"T\": \"F2\"}", "moves in quotes"},
        {"{\"R\": \"U Q\", \"T\": \"F2\"}", "\"Q\" is not a move"},
    };
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++) {
        Keys keys = {0};
        const Report warning = bind_keys(&keys, FAULTS[i][0]);
        assert_contains(warning.error.text, FAULTS[i][1]);
        assert_makes(&keys, KEY_MAP_LETTERS, 3, "R T", "R F2");
        keys_free(&keys);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(letters_name_their_moves),
        cmocka_unit_test(a_prefix_lasts_for_one_key),
        cmocka_unit_test(cstimer_keys_make_cstimer_moves),
        cmocka_unit_test(cstimer_goes_by_place_and_letters_by_name),
        cmocka_unit_test(each_hand_has_a_depth_of_its_own),
        cmocka_unit_test(a_binding_adds_replaces_or_removes_a_move),
        cmocka_unit_test(a_bad_binding_is_explained_and_spares_the_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
