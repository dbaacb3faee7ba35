// Reading and saving settings.json.
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/output.h"
#include "os/paths.h"
#include "puzzles/cube/panel/panel_data.h"
#include "puzzles/cube/rules/rules.h"
#include "support/process.h"
#include "support/test.h"
#include "window/tab.h"
#include "window/tabs.h"

static const char PATH[] = "cubehex/settings.json";

static void write_settings(const char *text) {
    path_make_folder(path_folder(PATH), NULL);
    write_file(PATH, str(text));
}

static Settings loaded_from(const char *text) {
    write_settings(text);
    Settings settings;
    settings_load(&settings);
    return settings;
}

static void change_and_close(Settings *settings, const char *flag) {
    settings_set(settings, flag, json_true());
    assert_true(settings_flag(settings, flag, false));
    assert_true(settings_save(settings, NULL));
    settings_free(settings);
}

static void assert_sample_cube(const Tab *tab) {
    const CubeLook *look = LOOK_OF(const CubeLook, &tab->view);
    assert_true(look->has_hint_stickers && look->has_back_view && look->is_supercube);
    assert_true(str_is(look->arrows, "auto"));
    const CubePanelData *own = cube_data(tab);
    assert_string_equal(own->twisty.palette_editor.colors.data, "colorblind");
    assert_string_equal(own->twisty.palette_editor.top.data, "yellow");
    assert_string_equal(own->twisty.palette_editor.front.data, "red");
    assert_int_equal(tab->host->key_map, KEY_MAP_CSTIMER);
    assert_int_equal(own->keys.bindings.count, 2);
    const KeyBinding *binding = &own->keys.bindings.items[0];
    assert_int_equal(binding->shortcut.key, 'J');
    assert_int_equal(binding->shortcut.modifiers, WITH_CTRL);
    assert_string_equal(binding->moves.data, "R U R' U'");
}

// The sample stands for what users have saved, so it is never written anew.
static void version_1_opens_whole(void **state) {
    (void)state;
    Buffer sample = read_file(TEST_DATA "/settings-v1/settings.json");
    Host *host = allocate(1, sizeof *host);
    write_settings(sample.data);
    Document document = document_create(&CUBE_RULES, &(Options){.values[CUBE_SIZE] = 3});
    const WindowOptions options = {.document = &document};
    host_load_settings(host, (Pace){0});
    assert_true(host->is_light && host->is_panel_hidden && host->pace.is_smooth);
    assert_float_equal(host->pace.speed, 2.5, 0);
    assert_int_equal(host->pace.steps_per_beat, 6);
    assert_int_equal(settings_integer(&host->settings, "hex2048_best_click_4", 0), 5120);
    assert_int_equal(settings_integer(&host->settings, "hex2048_best_slide_2", 0), 768);

    Tab *tab = allocate(1, sizeof *tab);
    tab_create(tab, host, &PUZZLES, PANELS[0], 0);
    assert_true(tab_start(tab, &options, NULL, NULL));
    assert_sample_cube(tab);
    assert_string_equal(host->settings.warning.error.text, "");
    tab_destroy(tab);
    free(tab);
    settings_free(&host->settings);
    free(host);
    buffer_free(&sample);
}

static void the_file_appears_with_the_first_change(void **state) {
    (void)state;
    remove(PATH);
    remove("cubehex");
    Settings settings;
    settings_load(&settings);
    assert_true(settings_save(&settings, NULL));
    assert_int_not_equal(access(PATH, F_OK), 0);
    change_and_close(&settings, "light");
    assert_text(read_file(PATH), "{\n  \"light\": true,\n  \"version\": 1\n}\n");
}

static void unknown_keys_keep_their_values(void **state) {
    (void)state;
    Settings settings = loaded_from("{\"later\": {\"é\": [1234567.891, 0.1, null]}}");
    json_t *before = json_deep_copy(settings_object(&settings, "later"));
    change_and_close(&settings, "light");
    settings_load(&settings);
    assert_true(json_equal(before, settings_object(&settings, "later")));
    json_decref(before);
    settings_free(&settings);
}

static void two_windows_keep_each_others_changes(void **state) {
    (void)state;
    Settings first = loaded_from("{\"light\": false}");
    Settings second;
    settings_load(&second);
    change_and_close(&first, "light");
    change_and_close(&second, "hints");
    assert_text(read_file(PATH),
                "{\n  \"hints\": true,\n  \"light\": true,\n  \"version\": 1\n}\n");
}

static void a_broken_file_is_reported_and_left_alone(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"{\n\"speed\": 2,,}", "settings.json:2:12: "},
        {"[]", "not a settings file"},
        {"{\"version\": 2}", "from a newer version"},
        {"{\"version\": \"2.0\"}", "version 1"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Settings settings = loaded_from(CASES[i][0]);
        assert_contains(settings.warning.error.text, CASES[i][1]);
        change_and_close(&settings, "light");
        assert_text(read_file(PATH), CASES[i][0]);
    }
}

static void a_file_broken_meanwhile_is_left_alone(void **state) {
    (void)state;
    Settings settings = loaded_from("{}");
    write_file(PATH, str("{half"));
    settings_set(&settings, "light", json_true());
    Report report = {0};
    assert_false(settings_save(&settings, &report));
    assert_contains(report.error.text, "settings.json:1:");
    assert_text(read_file(PATH), "{half");
    settings_free(&settings);
}

static void a_folder_in_the_files_place_is_reported(void **state) {
    (void)state;
    path_make_folder(path_folder(PATH), NULL);
    remove(PATH);
    assert_int_equal(mkdir(PATH, S_IRWXU), 0);
    Settings settings;
    settings_load(&settings);
    assert_contains(settings.warning.error.text, "cannot read");
    change_and_close(&settings, "light");
    assert_int_equal(rmdir(PATH), 0);
}

static void a_wrong_value_is_named_and_the_rest_are_used(void **state) {
    (void)state;
    Settings settings = loaded_from("{\"light\": \"yes\", \"speed\": 3}");
    assert_false(settings_flag(&settings, "light", false));
    assert_contains(settings.warning.error.text, "\"light\": give true or false");
    assert_float_equal(settings_number(&settings, "speed", 1), 3, 0);
    settings_free(&settings);
}

static void a_file_of_too_many_values_is_reported(void **state) {
    (void)state;
    Buffer text = {0};
    for (int i = 0; i <= 100000; i++) {
        buffer_add(&text, str(i == 0 ? "[0" : ",0"));
    }
    buffer_add(&text, str("]"));
    Settings settings = loaded_from(text.data);
    assert_contains(settings.warning.error.text, "limit of 100,000 values");
    assert_true(settings.is_broken);
    settings_free(&settings);
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_opens_whole),
        cmocka_unit_test(the_file_appears_with_the_first_change),
        cmocka_unit_test(unknown_keys_keep_their_values),
        cmocka_unit_test(two_windows_keep_each_others_changes),
        cmocka_unit_test(a_broken_file_is_reported_and_left_alone),
        cmocka_unit_test(a_file_broken_meanwhile_is_left_alone),
        cmocka_unit_test(a_folder_in_the_files_place_is_reported),
        cmocka_unit_test(a_wrong_value_is_named_and_the_rest_are_used),
        cmocka_unit_test(a_file_of_too_many_values_is_reported),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
