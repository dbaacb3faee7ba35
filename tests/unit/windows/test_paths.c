// Drives, shares, backslashes, long paths and the user's folders.
#include "base/memory.h"
#include "os/environment.h"
#include "os/output.h"
#include "os/paths.h"
#include "os/windows/command_line.h"
#include "os/windows/system.h"
#include "support/process.h"
#include "support/test.h"

static void a_name_follows_either_slash_or_a_volume(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"a\\b/c.png", "c.png"},   {"a/b\\c.png", "c.png"},      {"D:c.png", "c.png"}, {"D:\\", ""},
        {"\\\\server\\share", ""}, {"\\\\server\\share\\c", "c"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_string_equal(path_name(CASES[i][0]), CASES[i][1]);
    }
    assert_true(path_is_absolute(str("d:\\games")));
    assert_true(path_is_absolute(str("\\\\server\\share")));
    assert_false(path_is_absolute(str("games\\d:")));
}

static void a_long_path_on_a_share_gets_its_own_prefix(void **state) {
    (void)state;
    Buffer path = {0};
    buffer_printf(&path, "\\\\server\\share\\%0200d\\%0200d", 1, 2);
    wchar_t *wide = wide_path(path.data);
    assert_int_equal(wcsncmp(wide, L"\\\\?\\UNC\\server\\share\\0", 22), 0);
    Buffer shown = {0};
    buffer_add_wide_path(&shown, wide);
    assert_text(shown, path.data);
    free(wide);
    buffer_free(&path);
}

static void add_name(void *names, Str name, bool is_folder) {
    buffer_printf(names, "<%.*s%s>", (int)name.length, name.data, is_folder ? "/" : "");
}

static void a_long_path_is_made_written_and_listed(void **state) {
    (void)state;
    Buffer path = {0};
    buffer_printf(&path, "%s\\%0150d/%0150d\\立方 é", environment_get("APPDATA").data, 1, 2);
    assert_true(path_make_folder(buffer_str(&path), NULL));
    const size_t folder_length = path.length;
    path_add_name(&path, str("Ж 🎲.txt"));
    assert_true(path_check_writable(path.data, NULL));
    assert_true(output_write(path.data, str("older"), NULL));
    assert_true(output_write(path.data, str("R\nU\x1A\r\n"), NULL));
    assert_text(read_file(path.data), "R\nU\x1A\r\n");
    buffer_resize(&path, folder_length);
    Buffer names = {0};
    Buffer real_path = {0};
    assert_int_equal(folder_list(path.data, &real_path, add_name, &names), 0);
    assert_text(names, "<./><../><Ж 🎲.txt>");
    *strchr(path.data, '/') = '\\';
    assert_text(real_path, path.data);
    buffer_free(&path);
}

static void a_root_lists_the_other_drives(void **state) {
    (void)state;
    Buffer names = {0};
    Buffer real_path = {0};
    assert_int_equal(folder_list("C:\\windows\\..", &real_path, add_name, &names), 0);
    assert_text(real_path, "C:\\");
    for (int letter = 'A'; letter <= 'Z'; letter++) {
        const char name[] = {'<', (char)letter, ':', '\\', '/', '>', '\0'};
        assert_int_equal(str_contains(buffer_str(&names), name),
                         letter != 'C' && GetLogicalDrives() >> (letter - 'A') & 1);
    }
    buffer_free(&names);
}

static void a_name_that_windows_forbids_is_refused(void **state) {
    (void)state;
    Report report = {0};
    assert_false(output_write("at 12:30.txt", str("R"), &report));
    assert_contains(report.error.text, "allows no : in");
    assert_int_equal(count_files("at 12*"), 0);
}

static void a_file_that_another_program_holds_stays_whole(void **state) {
    (void)state;
    write_file("held", str("older"));
    FileHandle holder = 0;
    assert_int_equal(file_open("held", &holder), 0);
    Report report = {0};
    assert_false(output_write("held", str("newer"), &report));
    file_close(holder);
    assert_contains(report.error.text, "open in another program");
    assert_text(read_file("held"), "older");
    assert_no_temporary_file();
}

static void a_device_is_written_in_place(void **state) {
    (void)state;
    assert_int_equal(path_kind("NUL"), PATH_SPECIAL);
    assert_true(output_write("NUL", str("R"), NULL));
}

static void settings_and_state_have_their_own_folders(void **state) {
    (void)state;
    assert_int_equal(_putenv_s("APPDATA", "D:\\Zoë 李"), 0);
    assert_int_equal(_putenv_s("LOCALAPPDATA", ""), 0);
    Buffer path = {0};
    user_file_path(FOLDER_STATE, "scene", &path);
    assert_true(str_ends(buffer_str(&path), "\\AppData\\Local\\cubehex\\scene"));
    user_file_path(FOLDER_CONFIG, "settings.json", &path);
    assert_text(path, "D:\\Zoë 李\\cubehex\\settings.json");
    assert_true(str_ends(user_start_folder(), "\\Documents"));
}

static void arguments_are_quoted(void **state) {
    (void)state;
    Buffer line = {0};
    for (const char *const *argument = ARGS("", "a\\b c", "a\"b", "a\\\"b", "a\\\\"); *argument;
         argument++) {
        command_line_add(&line, str(*argument));
    }
    assert_text(line, "\"\" \"a\\b c\" \"a\\\"b\" \"a\\\\\\\"b\" \"a\\\\\\\\\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_follows_either_slash_or_a_volume),
        cmocka_unit_test(a_long_path_on_a_share_gets_its_own_prefix),
        cmocka_unit_test(a_long_path_is_made_written_and_listed),
        cmocka_unit_test(a_root_lists_the_other_drives),
        cmocka_unit_test(a_name_that_windows_forbids_is_refused),
        cmocka_unit_test(a_file_that_another_program_holds_stays_whole),
        cmocka_unit_test(a_device_is_written_in_place),
        cmocka_unit_test(settings_and_state_have_their_own_folders),
        cmocka_unit_test(arguments_are_quoted),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
