// Saved games of version 1 for each puzzle, and files that are refused.
#include <string.h>

#include "game/files.h"
#include "puzzles/checkers/rules/board.h"
#include "puzzles/cube/rules/rules.h"
#include "puzzles/trigon/rules/position.h"
#include "support/cubes.h"
#include "support/documents.h"
#include "support/process.h"
#include "support/test.h"

#define HEAD "{\"format\": \"cubehex\", \"version\": 1, "

// The files of data/saved-v1 stand for what users have saved, so they are never written anew.
static Document sample(const char *name) {
    Buffer path = {0};
    buffer_printf(&path, TEST_DATA "/saved-v1/%s.cubehex", name);
    Document document = {0};
    assert_true(document_read_file(&PUZZLES, &document, path.data, NULL));
    buffer_free(&path);
    return document;
}

static void assert_same_text(const Buffer *a, const Buffer *b) {
    assert_string_equal(buffer_str(a).data, buffer_str(b).data);
}

// Frees the document.
static void assert_round_trip(Document *document) {
    Document read = {0};
    assert_true(document_save(&PUZZLES, document, "game.cubehex", NULL));
    assert_true(document_read_file(&PUZZLES, &read, "game.cubehex", NULL));
    assert_true(document_same_start(document, &read));
    assert_same_text(&document->moves, &read.moves);
    assert_int_equal(document->cursor, read.cursor);
    // A record is saved as its format writes it.
    const GameFormat *format = document->rules->format;
    if (format && format->write) {
        Buffer record = {0};
        assert_true(format->write(document, &record, NULL));
        buffer_take(&document->extras[format->source_extra], &record);
    }
    for (size_t i = 0; i < MAX_EXTRAS; i++) {
        assert_same_text(&document->extras[i], &read.extras[i]);
    }
    document_free(&read);
    document_free(document);
}

static void a_cube_keeps_its_start_text_and_cursor(void **state) {
    (void)state;
    Document cube = sample("cube");
    assert_true(options_equal(&cube.options, &(Options){.values[CUBE_SIZE] = 2,
                                                        .values[CUBE_COMMAS] = COMMAS_SEPARATOR,
                                                        .values[CUBE_LOWERCASE] = LOWERCASE_WIDE}));
    assert_string_equal(cube.position.data, "UUUURRRRFFFFDDDDLLLLBBBB");
    assert_string_equal(cube.moves.data, "R, U // naïve \"pair\"");
    Cube *wanted = cube_after(2, "F R");
    Buffer position = position_at(&cube, cube.cursor);
    assert_position(wanted, position.data);
    buffer_free(&position);
    free(wanted);
    assert_round_trip(&cube);
}

static void a_case_keeps_its_mask_and_view(void **state) {
    (void)state;
    Document cube = sample("case");
    assert_text(position_at(&cube, 0), "UUBUUBUUBRRRRRRRRRFFUFFUFFUDDFDDFDDFLLLLLLLLLDBBDBBDBB");
    assert_string_equal(cube.extras[CUBE_MASK].data, "oll");
    assert_true(cube.extras[CUBE_PLAN_VIEW].length > 0 &&
                cube.extras[CUBE_YELLOW_ON_TOP].length > 0);
    assert_round_trip(&cube);
}

static void trigon_keeps_its_record(void **state) {
    (void)state;
    Document trigon = sample("trigon");
    assert_int_equal(trigon.options.values[TRIGON_PLAYERS], 2);
    enum { AREA = 81, STARTING_CELL = 30 };
    char wanted[6 * AREA + 1] = {0};
    memset(wanted, '.', sizeof wanted - 1);
    wanted[STARTING_CELL] = '1';
    wanted[3 * AREA + STARTING_CELL] = '2';
    assert_text(position_at(&trigon, trigon.cursor), wanted);
    assert_contains(trigon.extras[TRIGON_RECORD].data, "C[kept];1[r15](;2[r4])(;2[j7])");
    assert_round_trip(&trigon);
}

static void checkers_keeps_its_rules(void **state) {
    (void)state;
    Document checkers = sample("checkers");
    assert_int_equal(checkers.options.values[CHECKERS_JUMPS], JUMPS_SHORT);
    assert_text(position_at(&checkers, checkers.cursor),
                "1111.11111.......1...............................................3........233."
                "......22333......2223333.....2222.......... 2");
    assert_round_trip(&checkers);
}

static void hex2048_draws_the_same_tiles(void **state) {
    (void)state;
    Document click = sample("hex2048-click");
    assert_text(position_at(&click, click.cursor), "32,8,2,2,4,2,2,8,4,2,4,2,4,8,4,8,2,4,2");
    assert_round_trip(&click);
    Document slide = sample("hex2048-slide");
    assert_int_equal(slide.options.seed, UINT64_MAX);
    assert_text(position_at(&slide, slide.cursor), "0,0,0,0,0,0,0,0,0,4,0,2,4,2,0,0,0,2,0");
    assert_round_trip(&slide);
}

static void broken_foreign_and_newer_files_are_refused(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"", "damaged"},
        {"R U R'", "damaged"},
        {HEAD "\"puzzle\": \"3x3\", \"moves\": \"R", "damaged"},
        {HEAD "\"puzzle\": \"3x3\", \"puzzle\": \"4x4\"}", "duplicate"},
        {"[1, 2]", "not a game that cubehex saved"},
        {"{\"name\": \"other\", \"version\": 1}", "not a game that cubehex saved"},
        {"{\"format\": \"cubehex\", \"version\": 3}", "update cubehex"},
        {"{\"format\": \"cubehex\", \"version\": \"1\"}", "\"version\" must be"},
        {HEAD "\"puzzle\": \"chess\"}", "no puzzle \"chess\""},
        {HEAD "\"moves\": \"R\"}", "\"puzzle\" must be"},
        {HEAD "\"puzzle\": \"3x3\", \"options\": {\"rings\": 2}}", "no option \"rings\""},
        {HEAD "\"puzzle\": \"checkers\", \"options\": {\"players\": 5}}", "five players"},
        {HEAD "\"puzzle\": \"hex2048\", \"options\": {\"rings\": 2.5}}", "not \"2.5\""},
        {HEAD "\"puzzle\": \"3x3\", \"moves\": [\"R\"]}", "\"moves\" must be a string"},
        {HEAD "\"puzzle\": \"3x3\", \"cursor\": -1}", "\"cursor\" must be"},
        {HEAD "\"puzzle\": \"trigon\", \"case\": true}", "\"case\" must be"},
    };
    Document document = sample("checkers");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Report report = {0};
        write_file("bad.cubehex", str(CASES[i][0]));
        assert_false(document_read_file(&PUZZLES, &document, "bad.cubehex", &report));
        assert_contains(report.error.text, CASES[i][1]);
        assert_int_equal(report.status, STATUS_BAD_INPUT);
        assert_string_equal(document.moves.data, "4-17");
    }
    document_free(&document);
}

static void a_json_error_has_its_line_and_column(void **state) {
    (void)state;
    Report report = {0};
    assert_false(
        saved_game_read(&PUZZLES, str("{\n  \"é\": 1,\n  \"é2\": ?}"), &(Document){0}, &report));
    assert_int_equal(report.error.place.line, 3);
    assert_int_equal(report.error.place.column, 9);
}

static void the_extension_picks_the_format(void **state) {
    (void)state;
    Document cube = sample("cube");
    Report report = {0};
    assert_false(document_save(&PUZZLES, &cube, "game.png", &report));
    assert_contains(report.error.text, "end the name in .cubehex");
    assert_false(document_save(&PUZZLES, &cube, "game.blksgf", &report));
    assert_contains(report.error.text, "only Trigon");
    document_free(&cube);
}

static Buffer game_with_notes(const char *opener, const char *closer) {
    Buffer text = {0};
    buffer_printf(&text,
                  "{\"format\": \"cubehex\", \"version\": 1, \"puzzle\": \"3\", \"notes\": %s",
                  opener);
    for (int i = 0; i < 60000; i++) {
        buffer_add(&text, str("{},"));
    }
    buffer_printf(&text, "%s}", closer);
    return text;
}

static void values_have_a_limit_and_text_is_one_value(void **state) {
    (void)state;
    Document document = {0};
    Report report = {0};
    Buffer text = game_with_notes("[", "0]");
    assert_false(saved_game_read(&PUZZLES, buffer_str(&text), &document, &report));
    assert_contains(report.error.text, "limit of 100,000 values");
    buffer_free(&text);
    text = game_with_notes("\"\\\"", "\"");
    assert_true(saved_game_read(&PUZZLES, buffer_str(&text), &document, NULL));
    buffer_free(&text);
    document_free(&document);
}

static void *allocate_nothing(size_t size) {
    (void)size;
    return NULL;
}

static void a_lack_of_memory_is_not_called_damage(void **state) {
    (void)state;
    Report report = {0};
    json_set_alloc_funcs(allocate_nothing, free);
    const bool is_read =
        saved_game_read(&PUZZLES, str("{\"format\": \"cubehex\"}"), &(Document){0}, &report);
    json_set_alloc_funcs(malloc, free);
    assert_false(is_read);
    assert_int_equal(report.status, STATUS_SYSTEM);
    assert_contains(report.error.text, "not enough memory");
}

static void an_option_in_the_name_is_not_saved_again(void **state) {
    (void)state;
    Document document = document_create(&CUBE_RULES, &(Options){.values[CUBE_SIZE] = 3});
    Buffer text = {0};
    saved_game_write(&document, &text);
    assert_contains(text.data, "\"3x3\"");
    assert_false(str_contains(buffer_str(&text), "\"size\""));
    assert_true(saved_game_read(&PUZZLES, buffer_str(&text), &document, NULL));
    buffer_free(&text);
    document_free(&document);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cube_keeps_its_start_text_and_cursor),
        cmocka_unit_test(a_case_keeps_its_mask_and_view),
        cmocka_unit_test(trigon_keeps_its_record),
        cmocka_unit_test(checkers_keeps_its_rules),
        cmocka_unit_test(hex2048_draws_the_same_tiles),
        cmocka_unit_test(broken_foreign_and_newer_files_are_refused),
        cmocka_unit_test(a_json_error_has_its_line_and_column),
        cmocka_unit_test(the_extension_picks_the_format),
        cmocka_unit_test(values_have_a_limit_and_text_is_one_value),
        cmocka_unit_test(a_lack_of_memory_is_not_called_damage),
        cmocka_unit_test(an_option_in_the_name_is_not_saved_again),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
