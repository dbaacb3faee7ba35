// Tests reading and writing .blksgf records.
#include "game/files.h"
#include "puzzles/trigon/record/record.h"
#include "puzzles/trigon/rules/position.h"
#include "support/documents.h"
#include "support/process.h"
#include "support/test.h"
#include "support/trees.h"
#include "support/tsv.h"

// A root that saving has nothing to add to.
#define ROOT "(;GM[Blokus Trigon]CA[UTF-8]"

static Document opened(const char *record) {
    Document document = {0};
    Report report = {0};
    if (!record_read(&TRIGON_RULES, str(record), &document, &report)) {
        fail_msg("%s: %s", record, report.error.text);
    }
    return document;
}

// Without the line breaks between nodes.
static Buffer saved(const Document *document) {
    Buffer text = {0};
    assert_true(RECORD_FORMAT.write(document, &text, NULL));
    Buffer line = {0};
    for (size_t i = 0; i < text.length; i++) {
        if (text.data[i] != '\n' || !str_contains(str("();]"), (char[]){text.data[i - 1], '\0'})) {
            buffer_add_char(&line, text.data[i]);
        }
    }
    buffer_free(&text);
    return line;
}

static void assert_reads_as(const char *record, const char *setup, const char *moves) {
    Document document = opened(record);
    assert_string_equal(buffer_str(&document.setup).data, setup);
    assert_string_equal(buffer_str(&document.moves).data, moves);
    document_free(&document);
}

static void assert_round_trips(const char *record) {
    Document document = opened(record);
    assert_text(saved(&document), record);
    document_free(&document);
}

static void assert_edit_gives(const char *record, const char *moves, const char *wanted) {
    Document document = opened(record);
    buffer_set(&document.moves, str(moves));
    assert_text(saved(&document), wanted);
    assert_reads_as(wanted, buffer_str(&document.setup).data, moves);
    document_free(&document);
}

static void check_pentobi_game(int number) {
    Buffer name = {0};
    buffer_printf(&name, "trigon/game%d.tsv", number);
    Tsv table = tsv_read(name.data);
    Buffer wanted = {0};
    for (size_t i = 0; i < table.rows.count; i++) {
        buffer_printf(&wanted, "%s%s", i > 0 ? " " : "", table.rows.items[i].cells[2]);
    }
    buffer_free(&name);
    buffer_printf(&name, TEST_DATA "/trigon/game%d.blksgf", number);
    Document document = {0};
    assert_true(document_read_file(&PUZZLES, &document, name.data, NULL));
    Document listed = document_create(document.rules, &document.options);
    listed.moves = wanted;
    Buffer end = position_at(&listed, ALL_MOVES);
    assert_text(position_at(&document, ALL_MOVES), end.data);
    buffer_free(&end);

    buffer_free(&document.extras[TRIGON_RECORD]);
    Buffer fresh = saved(&document);
    assert_reads_as(fresh.data, "", document.moves.data);
    buffer_free(&fresh);
    document_free(&document);
    buffer_free(&wanted);
    buffer_free(&name);
    tsv_free(&table);
}

static void pentobis_games_open_and_save(void **state) {
    (void)state;
    for (int number = 1; number <= 6; number++) {
        check_pentobi_game(number);
    }
}

static void the_variant_sets_the_players_and_the_board(void **state) {
    (void)state;
    static const char *const RECORDS[] = {"(;GM[Blokus Trigon Two-Player])",
                                          "(;GM[blokus trigon three-player])", ROOT ")"};
    for (size_t i = 0; i < COUNT_OF(RECORDS); i++) {
        Document document = opened(RECORDS[i]);
        assert_int_equal(document.options.values[TRIGON_PLAYERS], i + 2);
        assert_int_equal(document.options.values[TRIGON_TIERS], i + 2 == 3 ? 8 : 9);
        document_free(&document);
    }
}

static void the_text_is_the_whole_tree(void **state) {
    (void)state;
    assert_reads_as(ROOT ";1[r15](;2[r4](;3[j7])(;3[z7]))(;2[j7]))", "", "r15 r4 (j7) j7 (z7)");
    assert_reads_as(ROOT "C[game];1[r15]C[a \\] \\\nb\r\n\n c](;C[or];2[r4];C[next])(;2[j7]))", "",
                    "// game\nr15 // a ] b\n//\n//  c\nr4 // or\n// next\n(j7)");
    assert_reads_as(ROOT ";A1[j7]C[to play and win];2[r15])", "A1=j7 PL=2",
                    "// to play and win\nr15");
    assert_reads_as(ROOT "\r\n; BLUE [R15, r14]\r\n;YELLOW[r4];3[])", "", "r14,r15 r4");
    assert_reads_as(ROOT "PL[3]A1[r15][r11,r10];3[j7];AE[j7])", "A1=r15 A1=r10,r11 PL=3",
                    "j7 AE=j7");
}

static void opening_and_saving_loses_nothing(void **state) {
    (void)state;
    assert_round_trips(ROOT ";1[r15](;2[r4](;3[j7])(;3[z7]C[deep]))(;2[j7]N[other]))");
    assert_round_trips(ROOT "C[a \\] b \\\\];1[R15]C[(;not a node) naïve 手\nsecond \\\nline])");
    assert_round_trips(ROOT "PB[Ann]XY[1][2:3];1[r15]TE[1]LB[r15:a];C[only a comment];2[r4])");
    assert_round_trips(ROOT "A1[r15][r10,r11]PL[2];2[r4];AE[r15]A3[j7])");
    assert_round_trips(ROOT ";1[r15](;C[think first];2[r4])(;2[r4]C[at once]))");
    assert_round_trips(ROOT "(;C[a];PL[2]C[b])(;N[idle]))");
    assert_round_trips(ROOT ";1[r15](;XY[ends])(;2[r4](;3[j7])(;C[idle](;N[a])(;N[b]))))");
}

static void further_games_are_kept_with_a_notice(void **state) {
    (void)state;
    static const char COLLECTION[] = ROOT ";1[r15])(;GM[Blokus Duo];B[e10])";
    Document document = {0};
    Report report = {0};
    assert_true(record_read(&TRIGON_RULES, str(COLLECTION), &document, &report));
    assert_contains(report.notices[0].text, "several games");
    assert_text(saved(&document), COLLECTION);
    document_free(&document);
}

static void every_mark_goes_both_ways(void **state) {
    (void)state;
    assert_edit_gives(ROOT ")", "r15! (r4!!) (j7?) (z7?\?) (j12!?) (z12?!)",
                      ROOT "(;1[r15]TE[1])(;1[r4]TE[2])(;1[j7]BM[1])(;1[z7]BM[2])(;1[j12]IT[])"
                           "(;1[z12]DO[]))");
}

static void an_edit_changes_only_its_own_properties(void **state) {
    (void)state;
    static const char LINE[] = ROOT ";1[R15]TE[1]XY[a];2[r4]C[old]N[b];C[more]N[c];3[j7])";
    assert_edit_gives(LINE, "r15? r4 // old\n// more\nj7 z7",
                      ROOT ";1[R15]XY[a]BM[1];2[r4]C[old]N[b];C[more]N[c];3[j7];4[z7])");
    assert_edit_gives(LINE, "// a ] \\\nr15! z7 (r4 // new\n)",
                      ROOT "C[a \\] \\\\];1[R15]TE[1]XY[a](;2[z7])(;2[r4]N[b]C[new];N[c]))");
    assert_edit_gives(LINE, "r15!", ROOT ";1[R15]TE[1]XY[a])");
    assert_edit_gives(ROOT ";TE[1] 1\t[r15] C[old] XY[a] [b])", "r15", ROOT ";1\t[r15] XY[a] [b])");
}

static void promoted_lines_take_their_properties_along(void **state) {
    (void)state;
    assert_edit_gives(ROOT "(;N[a];1[r15])(;N[b];1[r4]))", "r4 (r15)",
                      ROOT "(;N[b];1[r4])(;N[a];1[r15]))");
    assert_edit_gives(ROOT "(;1[r15]N[a];2[r4]N[b])(;1[r15]N[c];2[j7]N[d]))", "r15 (r15 r4) j7 z7",
                      ROOT "(;1[r15]N[c];2[j7]N[d];3[z7])(;1[r15]N[a];2[r4]N[b]))");
}

static void a_node_of_several_steps_is_parted_at_a_fork(void **state) {
    (void)state;
    assert_edit_gives(ROOT ";1[r15];3[r4]N[a])", "r15 PL=3 r4 (j7)",
                      ROOT ";1[r15];PL[3](;N[a]3[r4])(;3[j7]))");
    assert_edit_gives(ROOT ";1[r15](;AE[r4];A2[r4]PL[3])(;2[j7]))", "r15 A2=r4! (j7) PL=3",
                      ROOT ";1[r15](;A2[r4]TE[1];;PL[3])(;2[j7]))");
    Document document = opened(ROOT "PB[Ann]A1[r15][r10,r11]PL[2]C[old];2[r4])");
    buffer_set(&document.setup, str("PL=2"));
    assert_text(saved(&document), ROOT "PB[Ann]C[old];PL[2];2[r4])");
    document_free(&document);
}

static void a_main_line_that_stops_short_sets_the_cursor(void **state) {
    (void)state;
    assert_edit_gives(ROOT "(;)(;PL[2]C[game]TE[1]))", "// game\nPL=2 (r15)",
                      ROOT "C[game](;)(;PL[2])(;1[r15]))");
    Document document = opened(ROOT ";1[r15](;N[end])(;2[r4]))");
    assert_string_equal(document.moves.data, "r15 r4");
    assert_int_equal(document.cursor, 1);
    document.cursor = 2;
    assert_text(saved(&document), ROOT ";1[r15](;2[r4])(;N[end]))");
    document_free(&document);
}

static void names_and_the_date_go_both_ways(void **state) {
    (void)state;
    Document document = opened(ROOT "PB[Ann]P2[B\\]o\nb]P4[Di]DT[2026-01-02])");
    Seat *seats = document.info.seats;
    assert_string_equal(seats[0].name.data, "Ann");
    assert_string_equal(seats[1].name.data, "B]o b");
    assert_string_equal(document.info.date.data, "2026-01-02");
    assert_false(document.info.has_levels);
    buffer_set(&seats[0].name, str("A\\"));
    buffer_set(&seats[2].name, str("Cy"));
    buffer_free(&seats[3].name);
    buffer_free(&document.info.date);
    assert_text(saved(&document), ROOT "P2[B\\]o\nb]P1[A\\\\]P3[Cy])");
    document_free(&document);

    document = opened("(;GM[Blokus Trigon Two-Player]CA[UTF-8]PB[Ann])");
    buffer_set(&document.info.seats[1].name, str("Bo"));
    buffer_set(&document.info.date, str("2026-12-31"));
    assert_text(saved(&document),
                "(;GM[Blokus Trigon Two-Player]CA[UTF-8]PB[Ann]PW[Bo]DT[2026-12-31])");
    document_free(&document);
}

static void any_edits_are_saved(void **state) {
    (void)state;
    static const char RECORD[] = ROOT "A3[z7]A4[z12]C[a];C[b];1[r15]C[c](;C[d];PL[2]A4[r10,r11]2["
                                      "r4]TE[2];C[e])(;C[f](;)(;2[j7]))(;C[g]))";
    for (uint64_t seed = 0; seed < 40; seed++) {
        Document document = opened(RECORD);
        Game game = {.puzzles = &PUZZLES};
        assert_true(game_open(&game, &document, NULL));
        Random random = {seed};
        for (int step = 0; step < 12; step++) {
            edit_at_random(&game, &random);
            const char *broken = broken_record_law(game_document(&game));
            if (broken) {
                fail_msg("%s: %s", broken, buffer_str(&game.committed.moves).data);
            }
        }
        game_free(&game);
        document_free(&document);
    }
}

static void errors_are_placed_and_named(void **state) {
    (void)state;
    static const struct {
        const char *record;
        size_t line;
        size_t column;
        const char *cause;
    } CASES[] = {
        {ROOT "\n;1[r10])", 2, 4, "1[r10]: blue's first piece must cover"},
        {ROOT "\n;1[r15]\n(;2[r4])\n(;2[r15]))", 4, 5, "taken by blue"},
        {ROOT "\n;1[r15;r4])", 2, 4, "joined by commas"},
        {ROOT "\n;1[r15][r4])", 2, 4, "1[r15][r4]: these cells are not one piece"},
        {"(;GM[Blokus Trigon Three-Player]\n;4[r15])", 2, 4, "not a colour of this game"},
        {ROOT "\n(1[r15]))", 2, 2, "should be here"},
        {ROOT "\n;1[zz99])", 2, 4, "zz99"},
        {ROOT "\n;B[r15])", 2, 4, "colours are 1 to 4"},
        {"(;GM[Blokus Duo];B[e10])", 1, 6, "\"Blokus Duo\""},
        {"(;FF[4])", 1, 3, "add GM["},
        {ROOT "\n;1[r15]", 1, 1, "cut short"},
        {ROOT "\n;C[a \\])", 2, 3, "never closed"},
        {ROOT "\n;C)", 2, 2, "has no value"},
        {"", 1, 1, "not a game record"},
    };
    Document document = opened(ROOT ";1[r4])");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Report report = {0};
        assert_false(record_read(&TRIGON_RULES, str(CASES[i].record), &document, &report));
        assert_contains(report.error.text, CASES[i].cause);
        assert_int_equal(report.status, STATUS_BAD_INPUT);
        assert_int_equal(report.error.place.line, CASES[i].line);
        assert_int_equal(report.error.place.column, CASES[i].column);
        assert_string_equal(document.moves.data, "r4");
    }
    document_free(&document);
}

static void assert_not_saved(Document *document, const char *cause) {
    Report report = {0};
    write_file("old.blksgf", str("old"));
    assert_false(document_save(&PUZZLES, document, "old.blksgf", &report));
    assert_contains(report.error.text, cause);
    assert_text(read_file("old.blksgf"), "old");
    document_free(document);
}

static void a_record_that_would_not_open_is_not_written(void **state) {
    (void)state;
    // A saved game can be edited so that its record no longer fits its options.
    Document document = opened("(;GM[Blokus Trigon Three-Player])");
    buffer_set(&document.extras[TRIGON_RECORD], str(ROOT ";1[r15])"));
    assert_not_saved(&document, "save this as .cubehex");

    document = opened(ROOT ")");
    document.options.values[TRIGON_TIERS] = 5;
    assert_not_saved(&document, "usual board");
}

static void an_encoding_that_is_not_read_gets_a_notice(void **state) {
    (void)state;
    static const struct {
        const char *properties;
        const char *notice;
    } CASES[] = {
        {"CA[KOI8-R]P1[\xe9\xd7]", "declares KOI8-R, but was read as Windows-1252"},
        {"CA[ISO-8859-15]C[\xa4]AE[r4]", "declares ISO-8859-15,"},
        {"CA[Shift_JIS]C[\x82\xa0]", "declares Shift_JIS,"},
        {"CA[KOI8-R]P1[Ivan]", NULL},
        {"CA[iso8859-1]P1[Zo\xeb]", NULL},
        {"CA[utf-8]P1[Zoë]", NULL},
        {"P1[Zo\xeb]", NULL},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Buffer text = {0};
        buffer_printf(&text, "(;GM[Blokus Trigon]%s;1[r15])", CASES[i].properties);
        write_file("game.blksgf", buffer_str(&text));
        Document document = {0};
        Report report = {0};
        assert_true(document_read_file(&PUZZLES, &document, "game.blksgf", &report));
        assert_int_equal(report.notice_count > 0, CASES[i].notice != NULL);
        if (CASES[i].notice) {
            assert_contains(report.notices[0].text, CASES[i].notice);
        }
        document_free(&document);
        buffer_free(&text);
    }
}

static void a_deleted_line_stays_deleted(void **state) {
    (void)state;
    write_file("game.blksgf",
               str("(;GM[Blokus Trigon]CA[ISO-8859-1]C[caf\xe9](;1[r15]C[secret])(;1[r4]N[a]))"));
    Document document = {0};
    assert_true(document_read_file(&PUZZLES, &document, "game.blksgf", NULL));
    buffer_set(&document.moves, str("// café\nr4"));
    assert_true(document_save(&PUZZLES, &document, "game.cubehex", NULL));
    Buffer file = read_file("game.cubehex");
    assert_false(str_contains(buffer_str(&file), "secret"));
    assert_true(saved_game_read(&PUZZLES, buffer_str(&file), &document, NULL));
    assert_text(saved(&document), ROOT "C[café];1[r4]N[a])");
    buffer_free(&file);
    document_free(&document);
}

static void what_pentobi_opens_is_read_and_saved_whole(void **state) {
    (void)state;
    static const struct {
        const char *record;
        const char *setup;
        const char *moves;
        const char *notice;
    } CASES[] = {
        {ROOT ";1[r15];3[r4])", "", "r15 PL=3 r4", NULL},
        {ROOT ";2[r15](;1[r4])(;4[j7]))", "PL=2", "r15 PL=1 (PL=4 j7) r4", NULL},
        {ROOT ";BLUE[r14][r15];YELLOW[r4])", "", "r14,r15 r4", NULL},
        {ROOT ";1[r1\\5] [r14,q14]C[a][b];RED[r4])", "", "q14,r14,r15 // a\n// b\nPL=3 r4", NULL},
        {ROOT "AB[r15]AW[r4][j7,k7]PL[W]X-Y[z])", "A1=r15 A2=r4 A2=j7,k7 PL=2", "", NULL},
        {ROOT "A1[r15]AE[r15];A1[r4];A2[r4]AE[r4])", "A1=r15 AE=r15 A1=r4 AE=r4 A2=r4", "", NULL},
        {ROOT "AE[r15])", "", "", "removes nothing"},
        {ROOT "PL[5];1[r15])", "", "r15", "PL is ignored"},
        {ROOT ";1[r15]2[r4])", "", "r15 r4", "Pentobi plays only one"},
        {ROOT ";1[r15])Sent from my phone", "", "r15", "text follows"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Document document = {0};
        Report report = {0};
        assert_true(record_read(&TRIGON_RULES, str(CASES[i].record), &document, &report));
        assert_int_equal(report.notice_count, CASES[i].notice != NULL);
        if (CASES[i].notice) {
            assert_contains(report.notices[0].text, CASES[i].notice);
        }
        assert_reads_as(CASES[i].record, CASES[i].setup, CASES[i].moves);
        assert_text(saved(&document), CASES[i].record);
        document_free(&document);
    }
    assert_edit_gives(ROOT ";1[r15];3[r4]C[kept])", "r15 PL=3 r4 // kept\nj7",
                      ROOT ";1[r15];3[r4]C[kept];4[j7])");
}

static void loose_brackets_make_the_tree_that_pentobi_makes(void **state) {
    (void)state;
    assert_edit_gives(ROOT "()((;1[r15]));1[r4];2[j7])", "r15 (r4 j7)",
                      ROOT "(;1[r15])(;1[r4];2[j7]))");
}

// The illegal first move shows that nothing is played, and the passes that they are not counted.
static void a_record_with_too_many_moves_is_refused_before_it_is_played(void **state) {
    (void)state;
    Buffer text = {0};
    buffer_add(&text, str("(;GM[Blokus Trigon];1[a1];2[];3[ ]"));
    for (size_t i = 1; i < MAX_EXPANDED_MOVES; i++) {
        buffer_add(&text, str(";2[r4]"));
    }
    for (int extra = 0; extra <= 1; extra++) {
        Buffer record = {0};
        buffer_printf(&record, "%s%s)", text.data, extra ? ";2[r4]" : "");
        Document document = {0};
        Report report = {0};
        assert_false(record_read(&TRIGON_RULES, buffer_str(&record), &document, &report));
        assert_contains(report.error.text, extra ? "limit of 1,000,000 moves" : "off the board");
        buffer_free(&record);
    }
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pentobis_games_open_and_save),
        cmocka_unit_test(the_variant_sets_the_players_and_the_board),
        cmocka_unit_test(the_text_is_the_whole_tree),
        cmocka_unit_test(opening_and_saving_loses_nothing),
        cmocka_unit_test(further_games_are_kept_with_a_notice),
        cmocka_unit_test(every_mark_goes_both_ways),
        cmocka_unit_test(an_edit_changes_only_its_own_properties),
        cmocka_unit_test(promoted_lines_take_their_properties_along),
        cmocka_unit_test(a_node_of_several_steps_is_parted_at_a_fork),
        cmocka_unit_test(a_main_line_that_stops_short_sets_the_cursor),
        cmocka_unit_test(names_and_the_date_go_both_ways),
        cmocka_unit_test(any_edits_are_saved),
        cmocka_unit_test(errors_are_placed_and_named),
        cmocka_unit_test(a_record_that_would_not_open_is_not_written),
        cmocka_unit_test(an_encoding_that_is_not_read_gets_a_notice),
        cmocka_unit_test(a_deleted_line_stays_deleted),
        cmocka_unit_test(what_pentobi_opens_is_read_and_saved_whole),
        cmocka_unit_test(loose_brackets_make_the_tree_that_pentobi_makes),
        cmocka_unit_test(a_record_with_too_many_moves_is_refused_before_it_is_played),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
