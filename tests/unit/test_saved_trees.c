// Tests the trees, players and records of saved games, in each version of the format.
#include "puzzles/trigon/record/record.h"
#include "support/board_games.h"
#include "support/process.h"
#include "support/test.h"

#define TRIGON(version) "{\"format\":\"cubehex\", \"version\":" #version ", \"puzzle\":\"trigon\", "
#define RECORD(nodes) "\"record\":\"(;GM[Blokus Trigon]" nodes ")\"}"

static Document read_game(const char *text) {
    Document document = {0};
    assert_true(saved_game_read(&PUZZLES, str(text), &document, NULL));
    return document;
}

static Document read_sample(const char *path) {
    Document document = {0};
    assert_true(document_read_file(&PUZZLES, &document, path, NULL));
    return document;
}

static Buffer record_of(const Document *document) {
    Buffer record = {0};
    assert_true(RECORD_FORMAT.write(document, &record, NULL));
    return record;
}

static void version_1_shows_its_records_notes(void **state) {
    (void)state;
    static const char MOVES[] = "// club night\n1. r15 // typed\n// recorded\n2. z12? (r4! j7) j7";
    Document document = read_sample(TEST_DATA "/saved-v1/trigon-notes.cubehex");
    for (int saves = 0; saves < 2; saves++) {
        assert_string_equal(document.moves.data, MOVES);
        assert_int_equal(document.cursor, 2);
        assert_string_equal(document.info.seats[0].name.data, "Ann");
        assert_string_equal(document.info.date.data, "2025-03-01");
        assert_false(document.info.has_levels);
        Buffer text = record_of(&document);
        assert_contains(text.data, "XY[kept]");
        assert_contains(text.data, "3[j7]N[named]");
        buffer_resize(&text, 0);
        saved_game_write(&document, &text);
        assert_true(saved_game_read(&PUZZLES, buffer_str(&text), &document, NULL));
        buffer_free(&text);
    }
    document_free(&document);
}

static void version_1_opens_at_its_own_position(void **state) {
    (void)state;
    static const struct {
        const char *saved;
        const char *setup;
        const char *moves;
        uint64_t cursor;
    } CASES[] = {
        {TRIGON(1) "\"moves\":\"r15\", " RECORD(";1[r15];2[r4]"), "", "r15 r4", 1},
        {TRIGON(1) RECORD(";1[r15]"), "", "r15", 0},
        {TRIGON(1) "\"setup\":\"A3=j7\", \"moves\":\"r15\", " RECORD("A3[j7]C[go];1[r4]"), "A3=j7",
         "// go\nr15 (r4)", ALL_MOVES},
        {TRIGON(1) "\"setup\":\"A3=j7\", \"moves\":\"r15\", \"cursor\":0, " RECORD(";1[r4]"), "",
         "A3=j7 (r4)\nr15", 1},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Document document = read_game(CASES[i].saved);
        assert_string_equal(buffer_str(&document.setup).data, CASES[i].setup);
        assert_string_equal(document.moves.data, CASES[i].moves);
        assert_int_equal(document.cursor, CASES[i].cursor);
        document_free(&document);
    }
}

static void a_damaged_record_costs_no_move(void **state) {
    (void)state;
    Document document = {0};
    Report report = {0};
    assert_true(saved_game_read(&PUZZLES, str(TRIGON(1) "\"moves\":\"r15\", " RECORD(";1[r10]")),
                                &document, &report));
    assert_contains(report.notices[0].text, "record cannot be read");
    assert_string_equal(document.moves.data, "r15");
    document_free(&document);
}

static void version_2_keeps_its_line_and_seats(void **state) {
    (void)state;
    Document document = read_sample(TEST_DATA "/saved-v2/trigon.cubehex");
    Game game = {.puzzles = &PUZZLES};
    assert_true(game_open(&game, &document, NULL));
    assert_line(&game, "r15 z12 | j7");
    assert_true(document.info.has_levels);
    assert_int_equal(document.info.seats[0].level, PERSON);
    assert_int_equal(document.info.seats[1].level, 4);
    Buffer record = record_of(&document);
    assert_contains(record.data, "XY[kept]");
    assert_false(str_contains(buffer_str(&record), "deleted"));
    buffer_free(&record);
    game_free(&game);
    document_free(&document);
}

static void assert_saved_as(Document document, const char *version) {
    Buffer text = {0};
    saved_game_write(&document, &text);
    assert_contains(text.data, version);
    Document reopened = read_game(text.data);
    assert_true(game_info_equal(&document.info, &reopened.info));
    document_free(&reopened);
    document_free(&document);
    buffer_free(&text);
}

static void a_game_is_saved_in_the_oldest_version_that_holds_it(void **state) {
    (void)state;
    assert_saved_as(board_document("3x3", "(R U)2"), "\"version\": 1");
    assert_saved_as(board_document("checkers", "4-17 // plain"), "\"version\": 1");
    assert_saved_as(board_document("checkers", "4-17!"), "\"version\": 2");
    assert_saved_as(board_document("checkers", "4-17 (5-18)"), "\"version\": 2");
    Document people = board_document("checkers", "");
    people.info.has_levels = true;
    assert_saved_as(people, "\"version\": 2");
}

static void damaged_members_are_named(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {TRIGON(2) "\"variation\":-1}", "\"variation\""},
        {TRIGON(2) "\"seats\":{}}", "\"seats\""},
        {TRIGON(2) "\"seats\":[\"Ann\"]}", "\"seats\""},
        {TRIGON(2) "\"seats\":[{},{},{},{},{},{},{}]}", "\"seats\""},
        {TRIGON(2) "\"seats\":[{\"level\":6}]}", "\"level\""},
        {TRIGON(2) "\"seats\":[{\"name\":1}]}", "\"name\""},
        {TRIGON(2) "\"date\":2026}", "\"date\""},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Document document = {0};
        Report report = {0};
        assert_false(saved_game_read(&PUZZLES, str(CASES[i][0]), &document, &report));
        assert_contains(report.error.text, CASES[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_shows_its_records_notes),
        cmocka_unit_test(version_1_opens_at_its_own_position),
        cmocka_unit_test(a_damaged_record_costs_no_move),
        cmocka_unit_test(version_2_keeps_its_line_and_seats),
        cmocka_unit_test(a_game_is_saved_in_the_oldest_version_that_holds_it),
        cmocka_unit_test(damaged_members_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
