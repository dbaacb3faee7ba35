// Tests reading lists of algorithms, in each format.
#include <string.h>

#include "os/input.h"
#include "puzzles/cube/notation/moves.h"
#include "puzzles/cube/rules/options.h"
#include "puzzles/cube/rules/rules.h"
#include "sheet/sheet.h"
#include "support/process.h"
#include "support/test.h"

#define SUNE "R U R' U R U2 R'"
#define LEFT_SUNE "L U L' U L U2 L'"
#define ANTISUNE "R U2 R' U' R U' R'"

static Buffer summary;

static void note_bad_row(void *context, const Report *report) {
    (void)context;
    for (size_t i = 0; i < report->notice_count; i++) {
        buffer_printf(&summary, "?%zu ", report->notices[i].place.line);
    }
    if (report->status != STATUS_OK) {
        buffer_printf(&summary, "!%zu:%zu ", report->error.place.line, report->error.place.column);
    }
}

// Adds "[group] file=moves | {note} alternative {notes}".
static void summarize_case(const Sheet *sheet, const SheetCase *item) {
    if (item->group > 0) {
        buffer_printf(&summary, "[%s] ", sheet->groups.items[item->group].data);
    }
    buffer_printf(&summary, "%s=", item->file.data);
    for (size_t i = 0; i < item->algorithms.count; i++) {
        const Algorithm *algorithm = &item->algorithms.items[i];
        buffer_add(&summary, str(i > 0 ? " | " : ""));
        if (algorithm->note.length > 0) {
            buffer_printf(&summary, "{%s} ", algorithm->note.data);
        }
        buffer_add(&summary, buffer_str(&algorithm->moves));
    }
    if (item->notes.length > 0) {
        buffer_printf(&summary, " {%s}", item->notes.data);
    }
}

// Reads a list, and returns what was found as one text. It begins with "?LINE" for each notice,
// where line 0 is the whole list, and "!LINE:COLUMN" for each bad row. Then come "<title>" and the
// cases between semicolons, or else the refusal.
static Buffer summarize(Str text, const char *column) {
    Document blank = document_create(&CUBE_RULES, &(Options){.values[CUBE_SIZE] = 3});
    const SheetContext context = {&PUZZLES, &blank, "Sune: R U R' U R U2 R'", note_bad_row,
                                  .column = str(column)};
    Sheet sheet;
    Report report = {0};
    summary = (Buffer){0};
    if (!sheet_read(text, &context, &sheet, &report)) {
        buffer_add(&summary, str(report.error.text));
    } else if (sheet.title.length > 0) {
        buffer_printf(&summary, "<%s> ", sheet.title.data);
    }
    for (size_t i = 0; i < sheet.cases.count && report.status == STATUS_OK; i++) {
        buffer_add(&summary, str(i > 0 ? "; " : ""));
        summarize_case(&sheet, &sheet.cases.items[i]);
    }
    sheet_free(&sheet);
    document_free(&blank);
    return summary;
}

static void assert_read(const char *text, const char *wanted) {
    assert_text(summarize(str(text), ""), wanted);
}

static void assert_mentions(Buffer text, const char *part) {
    assert_contains(text.data, part);
    buffer_free(&text);
}

static void tables_are_read_as_people_save_them(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"clean.csv", "[Commutators] Três-cantos=[R U R', D]"},
        {"excel-semicolons.csv", "<My algorithms> [OLL] Sune=R U R’ U R U2 R’; [PLL] T-perm="},
        {"no-header.tsv", "; Três-cantos=[R U R', D]"},
        {"notes.txt", "; Três-cantos=[R U R', D]"},
        {"unicode-text.tsv", "; Três-cantos=[R U R', D]"},
        {"windows-1252.csv", "; Três-cantos=[R U R’, D]"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Buffer path = {0};
        Buffer text = {0};
        buffer_printf(&path, "%s/sheets/%s", TEST_DATA, CASES[i][0]);
        assert_true(input_read(path.data, &text, NULL));
        Buffer found = summarize(buffer_str(&text), "");
        assert_null(strchr(found.data, '!'));
        assert_contains(found.data, "Sune=R U R");
        assert_contains(found.data, "T-perm=R U R");
        assert_mentions(found, CASES[i][1]);
        buffer_free(&path);
        buffer_free(&text);
    }
}

static void columns_are_found_by_their_headers(void **state) {
    (void)state;
    assert_read("CATEGORY;Notes;Solution;Alg name\nx;easy;R U;a\n", "[x] a=R U {easy}");
    assert_read("ID,Name,Moves,Algorithm\n7,a,2,R U\n", "a=R U");
    assert_read("Case\tSetup\tMoves (OH)\na\tF D\tR U\n", "a=R U");
    assert_read("Alg\nR U\nF D\n", "1=R U; 2=F D");
}

static void what_surrounds_the_rows_is_not_drawn(void **state) {
    (void)state;
    assert_read("Mine\n\nName,Alg\n,\na,R U\n", "<Mine> a=R U");
    assert_read("sep=;\r\nName;Alg\r\na;R U\r\n", "a=R U");
    assert_read("Name,Alg\na,R U\n\nName,Alg\nb,F D\n", "a=R U; b=F D");
}

static void without_a_header_the_moves_are_found(void **state) {
    (void)state;
    assert_read("R U,a\nF D,b", "a=R U; b=F D");
    assert_read("Ua,R U R,PLL\rF,F D F,PLL\r", "[PLL] Ua=R U R; [PLL] F=F D F");
    assert_read("# Top\na: [R, U]\nSide:\nb: [F: D]\n", "[Top] a=[R, U]; [Side] b=[F: D]");
    assert_read("[R, U]\nF D\n", "1=[R, U]; 2=F D");
}

static void rows_are_grouped_and_merged_cells_cover_their_rows(void **state) {
    (void)state;
    assert_read("set,name,alg\nx,a,R\n,b,U\ny,,\n,c,F\n", "[x] a=R; [x] b=U; [y] c=F");
    assert_read("set,name,alg\nx,a,R\nx,b,U\n,c,F\ny,d,D\nx,e,L\n",
                "c=F; [x] a=R; [x] b=U; [x] e=L; [y] d=D");
}

static void two_columns_of_moves_need_a_choice(void **state) {
    (void)state;
    const Str table = str("Name,Main,Spare\na,R U,F D\nb,L U,B D\n");
    assert_mentions(summarize(table, ""), "columns 2 (Main) and 3 (Spare) both hold moves");
    assert_text(summarize(table, "spare"), "a=F D; b=B D");
    assert_text(summarize(table, "2"), "a=R U; b=L U");
    assert_mentions(summarize(table, "4"), "no column \"4\"");
    assert_mentions(summarize(str("just, words"), ""), "no column of the table holds moves");
}

static void a_bad_row_is_placed_and_the_rest_are_read(void **state) {
    (void)state;
    assert_read("name,alg\n\né, \"R Q\"\nb,\nc,[R, U]\nd,F\n", "!3:7 !4:1 !5:1 d=F");
    assert_read("name,alg\nR Q,R Q\nb,F\n", "!2:7 b=F");
    assert_read("name,note,alg\r\na,\"two\r\nlines\",R Q\r\nb,,\"R\r\nU Q\"\r\nc,,F\r\n",
                "!3:10 !5:3 c=F");
    assert_read("name,alg,mask\na,R,nothing\nb,F,oll\n", "!2:1 b=F");
    assert_read("a: R U\nbb: R Q\n", "!2:7 a=R U");
}

static void an_unclosed_quotation_mark_loses_no_row(void **state) {
    (void)state;
    assert_read("name,alg\na,\"R U\nb,F\n", "a=R U; b=F");
    assert_read("name,alg\na,\"R\n\nU\"\nb,F\n", "?0 a=R\n\nU; b=F");
    assert_read("name,alg,note\na,R,\"good\nb,U,\nc,F,\"fine, too\"\n",
                "a=R {good}; b=U; c=F {fine, too}");
    assert_read("name,alg\na,\"R // \"\"x\"\"\nU\"\n\"b,F\nc,D\n", "!4:1 ?0 a=R // \"x\"\nU; c=D");
}

static void commas_do_not_make_labelled_lines_a_table(void **state) {
    (void)state;
    assert_read("a: R U\nComm: [R, D]\nb: [R, U L]\n", "a=R U; Comm=[R, D]; b=[R, U L]");
    assert_read("a: R U // or, L U\n", "a=R U // or, L U");
    assert_read("a: R U\nAlg 2: [R Q, D]\n", "!2:11 a=R U");
    assert_read("R U [F: D]\nF D // see: R\n", "1=R U [F: D]; 2=F D // see: R");
    assert_read("R' D R, U Q\nU R', D Q\n[R, U]\n", "!1:11 !2:9 3=[R, U]");
    assert_read("T perm, R U R'\nF, R' U' F'\n", "T-perm=R U R'; F=R' U' F'");
    assert_read("Name,Alg\nOLL: a,R U\n", "OLL-a=R U");
}

static void every_ignored_row_gets_a_notice(void **state) {
    (void)state;
    assert_read("Mine\nAuthor,Ann\nName,Alg\na,R U\n", "?2 <Mine> a=R U");
    assert_read("a: R U\nTodo:\n", "?0 a=R U");
    assert_read("R U Q\na: R U\n", "!1:5 a=R U");
    assert_read("R U\n#Todo\n# Side\n#3: L U\n", "?0 1=R U; [Side] 3=L U");
    assert_read("set,name,alg\nx,a,R\ny,,\n", "?3 [x] a=R");
    assert_read("set,name,alg\nx,,\ny,a,R\nz,,\nz,b,U\n", "?2 [y] a=R; [z] b=U");
}

static void section_rows_become_headings(void **state) {
    (void)state;
    assert_read("Name,Alg,Odds\nTop,,\na,R U,1\nSide,,\nb,F D,2\n",
                "?2 ?4 [Top] a=R U; [Side] b=F D");
    assert_read("Top,\na,R U\nSide,\nb,F D\n", "?1 ?3 [Top] a=R U; [Side] b=F D");
    assert_read("Name,Alg\nTop,\na,R U\nlast,\n", "?2 !4:1 [Top] a=R U");
    assert_read("Name,Alg\na,R U\ntodo,\nb,F D\n", "!3:1 a=R U; b=F D");
    assert_read("Name,Alg,Set\ntodo,,\na,R U,x\n", "!2:1 [x] a=R U");
}

static void markdown_tables_and_bullets_are_read(void **state) {
    (void)state;
    assert_read("# Mine\n\n| Name | Alg |\n|---|:-:|\n| **a** | `R U` |\n| b | R Q |\n",
                "!6:9 <Mine> a=R U");
    assert_read("# Mine\n## Top\nName|Alg\n-|-\na|R U\n## Side\nWords.\nName|Alg\n-|-\nb|F D\n",
                "?0 <Mine> [Top] a=R U; [Side] b=F D");
    assert_read("- a: R U\n12. b: `F D`\n* **c** = L U\n", "a=R U; b=F D; c=L U");
}

static void a_lone_name_names_the_next_line_or_gets_a_notice(void **state) {
    (void)state;
    assert_read("a: R U\nUb\nF D\nSune\nL U\n", "a=R U; Ub=F D; Sune=L U");
    assert_read("Ub\nF D\n", "Ub=F D");
    assert_read("Mine\nF D\nL U\n", "<Mine> 1=F D; 2=L U");
    assert_read("Ub\na: R U\n", "?1 1=Ub; a=R U");
}

static void ignored_columns_get_a_notice(void **state) {
    (void)state;
    assert_read("Name,Alg,Stage\na,R U,Learning\nb,F D,Done\n", "?1 a=R U; b=F D");
    assert_read("Name,Alg,Stage\na,R U,oll\nb,F D,Done\n", "!3:1 a=R U");
    assert_read("Name,Setup moves,Alg\na,F D,R U\n", "a=R U");
    assert_read("Name,Scramble,Mine\na,F D,R U\n", "a=R U");
    write_file("spare.csv", str("Name,Main alg,Spare\na,R U,F D\nb,L U,\n"));
    assert_outcome(run_cubehex(ARGS("sheet", "spare.csv", "--format=svg", "-o", "spare"), NULL),
                   STATUS_OK,
                   "3 (Spare) holds moves too, and is passed over; to draw it, add --column 3");
}

static void names_are_safe_and_never_collide(void **state) {
    (void)state;
    assert_read("name,alg\n../../x,R\n/a\\b,R\n.git,R\n-o f%d,R\n..,R\nNul,R\n日本+,R\n",
                "x=R; a-b=R; git=R; o-f-d=R; 5=R; Nul_=R; 日本+=R");
    assert_read("name,alg\na,R\nA,R\na 2,R\na?,R\n6,R\n,R\n\xC3\xA9,R\ne\xCC\x81,R\n",
                "a=R; A-2=R; a-2-2=R; a-3=R; 6=R; 6-2=R; \xC3\xA9=R; e\xCC\x81-2=R");
}

static void a_table_has_a_limit_on_its_rows(void **state) {
    (void)state;
    Buffer text = {0};
    for (int row = 0; row <= MAX_ROWS; row++) {
        buffer_add(&text, str("a,R U\n"));
    }
    assert_mentions(summarize(buffer_str(&text), ""), "limit of 100,000 rows");
    buffer_free(&text);
}

static void a_code_fence_is_not_a_row(void **state) {
    (void)state;
    assert_read("```csv\nname,moves\nSexy,R U R' U'\n```\n", "Sexy=R U R' U'");
    assert_read("~~~\nSexy: R U R' U'\nTwo: ```R U```\n~~~", "Sexy=R U R' U'; Two=R U");
}

static void a_cell_without_moves_gets_a_notice(void **state) {
    (void)state;
    assert_read("name,alg\nA,#NAME?\nB,R U\nC,// skip\n", "!2:1 ?4 B=R U; C=// skip");
}

static void a_cells_parts_are_alternatives_if_they_solve_one_case(void **state) {
    (void)state;
    assert_read("name,alg\na,\"" SUNE "\n\n" LEFT_SUNE " // left\"\n",
                "?0 a=" SUNE " | {After U2} " LEFT_SUNE " // left");
    assert_read("name,alg\na,\"U R U' R', R' F R F',[U, R]\"\n",
                "?0 a=U R U' R' | R' F R F' | [U, R]");
    assert_read("name,alg\na,\"" SUNE "\n" ANTISUNE "\"\nb,\"R U R'\nL U L'\"\n",
                "?0 a=" SUNE "\n" ANTISUNE "; b=R U R' | {After y2} L U L'");
    assert_read("name,alg\na,\"R U R' U'\nR U R' U'\"\n", "?0 a=R U R' U'\nR U R' U'");
    assert_read("|name|alg|\n|-|-|\n|a|`" SUNE "`<br>`" LEFT_SUNE "`|\n",
                "?0 a=" SUNE " | {After U2} " LEFT_SUNE);
}

static void columns_hold_alternatives_and_notes(void **state) {
    (void)state;
    assert_read("name,alg,alg 2,notes\na," SUNE "," LEFT_SUNE ",Fish\nb,,F D,\n",
                "a=" SUNE " | {After U2} " LEFT_SUNE " {Fish}; b=F D");
    assert_read("Name,Main,Alternative\na," SUNE "," ANTISUNE "\n", "?0 a=" SUNE " | " ANTISUNE);
    assert_read("alg 2,name,alg\nL U L',a,R U R'\n", "a=R U R' | {After y2} L U L'");
    assert_read("name,alg,htm,alg,htm\na,R U R',3,L U L',3\n", "a=R U R' | {After y2} L U L'");
    assert_text(summarize(str("name,alg,alg 2\na,R U,F D\n"), "alg 2"), "a=F D");
}

static void moves_that_run_into_the_next_cell_are_refused(void **state) {
    (void)state;
    assert_read("Sexy,R, U, R'\n", "!1:1 the table has no row that can be drawn");
    assert_read("Sexy,R, U, R'\na,F D\nb,L U\n", "!1:1 a=F D; b=L U");
    assert_read("name,alg,notes,set\nSexy,R, U, R'\nc,R,U,R'\nd,R U, R' U'\na,F D,,U\n",
                "!2:1 !3:1 !4:1 [U] a=F D");
    assert_read("name,alg,alg 2,notes\nSexy,R, U, R'\na,F D\n", "!2:1 a=F D");
    assert_read("name, alg, set\na, R U, F\n", "[F] a=R U");
}

static void tables_side_by_side_keep_their_own_names(void **state) {
    (void)state;
    const char *const table = "name,moves,,name,moves\nA,R U,,B,F U\n,,,D,F D\n";
    assert_read(table, "A=R U; B=F U; D=F D");
    assert_text(summarize(str(table), "5"), "B=F U; D=F D");
    assert_text(summarize(str(table), "2"), "A=R U");
    assert_text(summarize(str("a,R U,,c,F U\n"), "5"), "c=F U");
    assert_read("Top,,Side,\nOLL,Alg,PLL,Alg\na,R U,c,F U\n", "[Top] a=R U; [Side] c=F U");
    assert_read("name,,alg,name,alg\na,,R U,c,F U\n", "a=R U; c=F U");
    assert_read("alg,name,alg,name\nR U,a,F U,c\n", "a=R U; c=F U");
}

static void a_grid_names_a_case_by_row_and_column(void **state) {
    (void)state;
    assert_read("UF / UB comms\nUF,A (UB),B (UR)\nA (UB),-,\"[R', U]\"\nB (UR),\"[U, R']\",\n",
                "?0 <UF / UB comms> [A (UB)] A-UB-B-UR=[R', U]; [B (UR)] B-UR-A-UB=[U, R']");
    assert_read(",,UB,UR,UL,,Done\n,UB,,,\n,UR,R U',,R Q U',,2\n", "!3:13 ?0 [UR] UR-UB=R U'");
    assert_read("| | UB | UR |\n|-|-|-|\n| UB | | `R U'` |\n| UR | `U R'` | |\n",
                "[UB] UB-UR=R U'; [UR] UR-UB=U R'");
    assert_read("\tUB\tUR\nUB\t\tR U'\nUR\tU R'\n\tDF\tDB\nDF\t\tF U'\n",
                "[UB] UB-UR=R U'; [UR] UR-UB=U R'; [DF] DF-DB=F U'");
    assert_text(summarize(str(",UB,UR\nUB,,R U'\nUR,U R',\n"), "UR"), "UB=R U'");
}

static void a_first_word_is_a_label_where_other_lines_have_one(void **state) {
    (void)state;
    assert_read("Ub M2 U' M\nT perm R U R'\nF R' U' F'\nOLL 21 R U2 R'\n",
                "?3 Ub=M2 U' M; T-perm=R U R'; F=R' U' F'; OLL-21=R U2 R'");
    assert_read("(H Perm) M2 U M2\n(y) R U R'\n", "H-Perm=M2 U M2; 2=(y) R U R'");
    assert_read("Ub M2 U' M\nF R' U'\nRw U R'\n", "?1 1=Ub M2 U' M; 2=F R' U'; 3=Rw U R'");
    assert_read("Q U R'\nF R' U'\nR U R'\n", "!1:1 2=F R' U'; 3=R U R'");
    assert_read("F: R' U' F'\nU: [R, U]\nE: R U // a, b\n",
                "?2 F=R' U' F'; U=[R, U]; E=R U // a, b");
    assert_read("F: R' D' R, U2\nM2: U/M\nU': R U\n", "?3 1=F: R' D' R, U2; 2=M2: U/M; U=R U");
    assert_read("Sune': R U\nF: R' U'\n", "Sune=R U; F=R' U'");
    assert_read("**Sune:** R U R' - easy\nF U F' - Front\n", "Sune={easy} R U R'; Front=F U F'");
}

static void a_commutators_setup_is_told_from_a_name(void **state) {
    (void)state;
    assert_read("R U: [R' D R, U']\nF: [R' D R, U2]\n", "1=R U: [R' D R, U']; 2=F: [R' D R, U2]");
    assert_read("R' F: [R U R', D]\n", "1=R' F: [R U R', D]");
    assert_read("F2L 1': [R', U]\n", "F2L-1=[R', U]");
    assert_read("F: R, U, R', U'\n", "F=R, U, R', U'");
    assert_read("UB: R2 U': R2, S\nUR: U: M', U2\n", "UB=R2 U': R2, S; UR=U: M', U2");
    assert_read("A: [R, D]\nB: [R', D]\n", "A=[R, D]; B=[R', D]");
}

static void a_lone_comma_gets_one_notice(void **state) {
    (void)state;
    assert_read("name,alg\na,\"R U R' U', R' F R F'\"\n", "?2 a=R U R' U', R' F R F'");
    assert_read("name,alg\na,\"R U, R' U', F D\"\n", "?0 a=R U, R' U', F D");
}

static void a_grids_shorthand_is_read_in_the_grid_alone(void **state) {
    (void)state;
    assert_read(",UB,UR\nUB,,U/M\nUR,U R',\nUL,,M' U2\n",
                "[UB] UB-UR=U/M; [UR] UR-UB=U R'; [UL] UL-UR=M' U2");
    Document blank = document_create(&CUBE_RULES, &(Options){.values[CUBE_SIZE] = 3});
    const SheetContext context = {&PUZZLES, &blank, "", note_bad_row, .column = str("")};
    Sheet sheet;
    assert_true(sheet_read(str("a: R, U, R'\n\n| |UB|UR|\n|-|-|-|\n|UB| |R', U|\n|UR|U, R'| |\n\n"
                               "b: F, U, F'\n"),
                           &context, &sheet, NULL));
    static const char *const PLAIN[] = {"R U R'", "F U F'", "R' U R U'", "U R' U' R"};
    assert_int_equal(sheet.cases.count, COUNT_OF(PLAIN));
    for (size_t i = 0; i < COUNT_OF(PLAIN); i++) {
        Document document = sheet_document(&sheet, &sheet.cases.items[i]);
        document.is_case = false;
        buffer_printf(&document.moves, "\n(%s)'", PLAIN[i]);
        State *end = document_state(&document, ALL_MOVES, NULL);
        assert_true(CUBE_NOTATION.is_solved(end));
        free(end);
        document_free(&document);
    }
    sheet_free(&sheet);
    document_free(&blank);
}

static void a_json_list_of_single_moves_is_one_algorithm(void **state) {
    (void)state;
    assert_read("[{\"name\": \"a\", \"moves\": [\"R\", \"U\", \"R'\"]}]", "a=R U R'");
    assert_read("{\"a\": [\"R\", \"U2\"], \"b\": [\"F\", \"D\"]}", "a=R U2; b=F D");
    assert_read("[{\"name\": \"a\", \"algs\": [[\"R\", \"U\", \"R'\"], \"L U L'\"]}]",
                "a=R U R' | {After y2} L U L'");
}

static void headings_name_cases_or_groups_and_prose_is_not_drawn(void **state) {
    (void)state;
    assert_read("# Mine\n\nUseful\n\nFirst, learn the algorithm\n\n## Top\n### Sune\n\nComes up "
                "often.\n\n![a](a.png)\n- " SUNE "\n- " LEFT_SUNE "\n### To do\n",
                "?0 ?0 <Mine> [Top] Sune=" SUNE " | {After U2} " LEFT_SUNE " {Comes up often.}");
    assert_read("## Top\n- " SUNE "\n- " ANTISUNE "\n", "?0 [Top] 1=" SUNE "; [Top] 2=" ANTISUNE);
    assert_read("Sune\n----\n\nSetup: F D\n\n**Algorithm:** `" SUNE "`\n",
                "Sune=" SUNE " {Setup: F D}");
    assert_read(
        "# Top\n1. Sexy — `R U R' U'` (fast)\n\nDo `R U R' U'` six times.\n<!--\nR U\n-->\n",
        "?4 [Top] Sexy={(fast)} R U R' U'");
    assert_read("* [F](#f)\n## [F](f.html) ![](f.png)\n[R U](https://example.org/)\n- Two:\n  - "
                "Try this one, please\n  - <code>F D</code>\n",
                "F=R U; Two=F D {Try this one, please}");
    assert_read("|Name|Alg|\n|-|-|\n|[a](a.html)|**R U** `[F, D](R U)`|\n", "a=R U [F, D](R U)");
    assert_read("## a\n- R U Q R'\n## b\n- F D\n", "!2:7 b=F D");
    assert_read("|Move|Means|\n|-|-|\n|R|right|\n\n|Name|Alg|\n|-|-|\n|a|R U|\n## "
                "Side\n|Mine|Which|\n|-|-|\n|F D|c|\n",
                "?1 a=R U; [Side] c=F D");
}

static void json_lists_are_read_in_their_usual_shapes(void **state) {
    (void)state;
    assert_read("[{\"id\": 1, \"name\": \"a\", \"alg\": \"R U\", \"setup\": \"F D\", \"group\": "
                "\"x\", \"notes\": \"n\"},\n {\"id\": 7, \"mainAlg\": \"F D\"},\n {\"name\": "
                "\"c\", \"alg\": \"R Q\"}]",
                "!3:26 7=F D; [x] a=R U {n}");
    assert_read("{\"Sexy move\": \"R U\", \"Sune\": [\"" SUNE "\", \"" LEFT_SUNE "\"]}",
                "Sexy-move=R U; Sune=" SUNE " | {After U2} " LEFT_SUNE);
    assert_read("{\"name\": \"Mine\", \"OLL\": {\"a\": \"R U\"}, \"PLL\": [[\"Ub\", \"F D\"]], "
                "\"More\": [\"R U\", \"F2 D\"]}",
                "<Mine> [OLL] a=R U; [PLL] Ub=F D; [More] 3=R U; [More] 4=F2 D");
    assert_read("{\"view\": \"2D\", \"subsets\": [\"U\"], \"cases\": {\"a\": {\"subset\": \"U\", "
                "\"algs\": {\"R U R'\": {}, \"L U L'\": {\"note\": \"n\"}}}}}",
                "[U] a=R U R' | {n, after y2} L U L'");
    assert_read("{\"cases\": [{\"name\": \"a\", \"variants\": [{\"name\": \"FR\", \"algs\": [\"R U "
                "R'\"]}, {\"name\": \"BL\", \"algs\": [\"L U L'\"]}]}]}",
                "a={FR} R U R' | {BL, after y2} L U L'");
    assert_read("```json\n// \"mine\n{\"a\": \"R Q\", \"b\": \"R U\"}\n```\n", "!3:10 b=R U");
    assert_text(summarize(str("[{\"name\": \"a\", \"alg\": \"R U\", \"oh\": \"F D\"}]"), "OH"),
                "a=F D");
    assert_read("{\"UB\": {\"UR\": \"R U\"}, \"UR\": {\"UB\": \"F D\"}}", "UB-UR=R U; UR-UB=F D");
    assert_read("{\"puzzle\": \"4x4\", \"algs\": {\"a\": \"3Rw 4Rw\"}}", "a=3Rw 4Rw");
}

static void json_that_cannot_be_drawn_says_why(void **state) {
    (void)state;
    assert_mentions(summarize(str("{\"puzzle\": \"Clock\", \"a\": \"R U\"}"), ""),
                    "the puzzle \"Clock\", which cubehex lacks");
    assert_mentions(summarize(str("{\"a\": \"R U\""), ""), "the JSON is damaged");
    assert_mentions(summarize(str("{\"a\": \"R U\", \"a\": \"F D\"}"), ""), "duplicate");
    assert_mentions(summarize(str("{\"format\": \"cubehex\", \"moves\": \"R U\"}"), ""),
                    "saved game");
    assert_read("[{\"name\": \"a\", \"alg\": \"\"},\n{\"name\": \"b\", \"alg\": \"R U\"}]",
                "!1:1 b=R U");
    Buffer text = {0};
    for (int i = 0; i <= MAX_ROWS; i++) {
        buffer_add(&text, str(i == 0 ? "[\"R\"" : ",\"R\""));
    }
    assert_mentions(summarize(buffer_str(&text), ""), "limit of 100,000 JSON values");
    buffer_free(&text);
}

static void a_timers_scrambles_are_not_cases(void **state) {
    (void)state;
    static const char *const EXPORTS[] = {
        "No.;Time;Comment;Scramble;Date;P.1\n1;9.10;;R U F;2024-01-01 10:00:00;9.10\n",
        "{\"session1\":[[[0,9100],\"R U F\",\"\",1700000000]]}",
        "Generated By csTimer on 2024-01-01\nsolves/total: 1/1\n\nTime List:\n1. 9.10   R U F\n",
        ("Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment\n\"333\";\"Normal\";"
         "\"9100\";\"1\";\"R U F\";\"0\";\"\"\n"),
    };
    for (size_t i = 0; i < COUNT_OF(EXPORTS); i++) {
        assert_mentions(summarize(str(EXPORTS[i]), ""), "its scrambles are not cases");
    }
    assert_text(summarize(str(EXPORTS[0]), "scramble"), "?1 1=R U F");
    assert_read("\"9.10\";\"R U F\";\"2024-01-01\"\n", "?0 [2024-01-01] 9-10=R U F");
    assert_read("1. 9.10   R U F\n2. 1:02.33+   F D\n3. DNF(8.00)   L U\n",
                "?0 9-10=R U F; 1-02-33+=F D; DNF-8-00=L U");
    assert_read("Name,Time,Scramble,Alg\na,1.20,F D,R U\n", "a=R U");
}

static void a_group_may_be_typed_in_several_ways(void **state) {
    (void)state;
    assert_read("name,alg,group\na,R U,Arêtes\nb,R2 U,UFR\nc,R' U,are\xCC\x82tes\nd,F U,UFr\n",
                "[Arêtes] a=R U; [Arêtes] c=R' U; [UFR] b=R2 U; [UFr] d=F U");
}

static void a_column_of_prose_is_not_dropped_in_silence(void **state) {
    (void)state;
    assert_read("Case,Alg,Hold it so\nSune," SUNE ",Fish to the left\n", "?1 Sune=" SUNE);
    assert_read("Case,Alg,Instructions\nSune," SUNE ",Fish to the left\n",
                "Sune=" SUNE " {Fish to the left}");
    assert_read("Case,Alg,Learned,On\nSune," SUNE ",yes,3 May\n", "Sune=" SUNE);
}

#define SIXTEEN_COMMAS ",,,,,,,,,,,,,,,,"
#define TO_COLUMN_66 SIXTEEN_COMMAS SIXTEEN_COMMAS SIXTEEN_COMMAS SIXTEEN_COMMAS

static void text_past_the_last_column_gets_a_notice(void **state) {
    (void)state;
    assert_read("Case,Alg\nSune," SUNE TO_COLUMN_66 "\n", "Sune=" SUNE);
    assert_read("Case,Alg\nSune," SUNE TO_COLUMN_66 "R U\n", "?2 Sune=" SUNE);
}

static void a_list_without_cases_says_why(void **state) {
    (void)state;
    assert_mentions(summarize(str(" \r\n"), ""), "the table is empty");
    assert_mentions(summarize(str("Name,Alg\n"), ""), "no case under its header");
    assert_mentions(summarize(str("Name,Sune,Anti\nAlg," SUNE "," ANTISUNE "\n"), ""),
                    "give each case a row of its own");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_group_may_be_typed_in_several_ways),
        cmocka_unit_test(a_column_of_prose_is_not_dropped_in_silence),
        cmocka_unit_test(text_past_the_last_column_gets_a_notice),
        cmocka_unit_test(a_list_without_cases_says_why),
        cmocka_unit_test(tables_are_read_as_people_save_them),
        cmocka_unit_test(columns_are_found_by_their_headers),
        cmocka_unit_test(what_surrounds_the_rows_is_not_drawn),
        cmocka_unit_test(without_a_header_the_moves_are_found),
        cmocka_unit_test(rows_are_grouped_and_merged_cells_cover_their_rows),
        cmocka_unit_test(two_columns_of_moves_need_a_choice),
        cmocka_unit_test(a_bad_row_is_placed_and_the_rest_are_read),
        cmocka_unit_test(an_unclosed_quotation_mark_loses_no_row),
        cmocka_unit_test(commas_do_not_make_labelled_lines_a_table),
        cmocka_unit_test(every_ignored_row_gets_a_notice),
        cmocka_unit_test(section_rows_become_headings),
        cmocka_unit_test(markdown_tables_and_bullets_are_read),
        cmocka_unit_test(a_lone_name_names_the_next_line_or_gets_a_notice),
        cmocka_unit_test(ignored_columns_get_a_notice),
        cmocka_unit_test(names_are_safe_and_never_collide),
        cmocka_unit_test(a_table_has_a_limit_on_its_rows),
        cmocka_unit_test(a_code_fence_is_not_a_row),
        cmocka_unit_test(a_commutators_setup_is_told_from_a_name),
        cmocka_unit_test(a_lone_comma_gets_one_notice),
        cmocka_unit_test(a_grids_shorthand_is_read_in_the_grid_alone),
        cmocka_unit_test(a_json_list_of_single_moves_is_one_algorithm),
        cmocka_unit_test(a_cell_without_moves_gets_a_notice),
        cmocka_unit_test(a_cells_parts_are_alternatives_if_they_solve_one_case),
        cmocka_unit_test(columns_hold_alternatives_and_notes),
        cmocka_unit_test(moves_that_run_into_the_next_cell_are_refused),
        cmocka_unit_test(tables_side_by_side_keep_their_own_names),
        cmocka_unit_test(a_grid_names_a_case_by_row_and_column),
        cmocka_unit_test(a_first_word_is_a_label_where_other_lines_have_one),
        cmocka_unit_test(headings_name_cases_or_groups_and_prose_is_not_drawn),
        cmocka_unit_test(json_lists_are_read_in_their_usual_shapes),
        cmocka_unit_test(json_that_cannot_be_drawn_says_why),
        cmocka_unit_test(a_timers_scrambles_are_not_cases),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
