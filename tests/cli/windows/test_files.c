// The program's files and streams on Windows, and its pictures, which need a display there.
#include "base/memory.h"
#include "os/paths.h"
#include "support/process.h"
#include "support/test.h"

static void assert_starts(const char *path, const char *start) {
    Buffer bytes = read_file(path);
    assert_true(str_starts(buffer_str(&bytes), start));
    buffer_free(&bytes);
}

static void arguments_and_output_pass_unchanged(void **state) {
    (void)state;
    static const char MOVES[] = "R // \"a\\\" %PATH% 立方 🎲\nU // \\";
    assert_text(cubehex_output(ARGS("alg", MOVES)), MOVES);
    Outcome outcome = run_cubehex(ARGS("alg", "--lines", "-f", "-"), "R // \x1A\r\nU\r\n");
    assert_string_equal(outcome.out.data, "R /* \x1A */\nU\n");
    assert_outcome(outcome, 0, "");
}

static void a_game_is_saved_under_any_name(void **state) {
    (void)state;
    static const char PATH[] = "my games\\Würfel 立方.CUBEHEX";
    assert_true(path_make_folder(path_folder(PATH), NULL));
    assert_outcome(run_cubehex(ARGS("state", "R U", "-o", PATH), NULL), 0, "");
    assert_text(cubehex_output(ARGS("alg", "-f", PATH)), "R U");
    Buffer printed = cubehex_output(ARGS("state", "R U", "-o", "/dev/stdout"));
    assert_contains(printed.data, "\"R U\"");
    buffer_free(&printed);
}

static void each_kind_of_picture_is_written(void **state) {
    (void)state;
    static const char *const FILES[][2] = {
        {"é.PNG", "\x89PNG\r\n\x1A\n"}, {"é.Gif", "GIF89a"}, {"é.webp", "RIFF"}, {"é.SVG", "<svg"}};
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        assert_outcome(
            run_cubehex(ARGS("render", "R", "--caption", "--size=64", "-o", FILES[i][0]), NULL), 0,
            "");
        assert_starts(FILES[i][0], FILES[i][1]);
    }
}

static void a_sheet_is_named_after_its_file(void **state) {
    (void)state;
    assert_true(path_make_folder(str("in"), NULL));
    write_file("in\\Fälle.TXT", str("Süne: R U R' U R U2 R'\r\n"));
    assert_outcome(
        run_cubehex(ARGS("sheet", "in\\Fälle.TXT", "--format=svg", "-o", "out\\new 页\\"), NULL), 0,
        "");
    Buffer page = read_file("out/new 页/index.html");
    assert_contains(page.data, "<title>Fälle</title>");
    buffer_free(&page);
    assert_starts("out/new 页/Süne.svg", "<svg");
}

static void ffmpeg_is_not_taken_from_the_current_folder(void **state) {
    (void)state;
    write_file("ffmpeg.exe", str("MZ"));
    assert_int_equal(_putenv_s("PATH", ".;;"), 0);
    assert_outcome(run_cubehex(ARGS("render", "R", "--size=64", "-o", "a.mp4"), NULL), 3,
                   "is not on the PATH");
    assert_int_equal(count_files("a.mp4") + count_files(".cubehex-*"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arguments_and_output_pass_unchanged),
        cmocka_unit_test(a_game_is_saved_under_any_name),
        cmocka_unit_test(each_kind_of_picture_is_written),
        cmocka_unit_test(a_sheet_is_named_after_its_file),
        cmocka_unit_test(ffmpeg_is_not_taken_from_the_current_folder),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
