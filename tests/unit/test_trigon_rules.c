// Tests Trigon's pieces, legal moves, move text and scores.
#include <string.h>

#include "base/random.h"
#include "game/game.h"
#include "puzzles/trigon/rules/position.h"
#include "support/test.h"
#include "support/tsv.h"

static const Rules *const RULES = &TRIGON_RULES;

typedef struct RecordedGame {
    const char *file;
    int players;
    const char *winners;
} RecordedGame;

// Pentobi against itself, with its own count of legal moves at every turn.
static const RecordedGame GAMES[] = {
    {"trigon/game1.tsv", 4, "2"}, {"trigon/game2.tsv", 4, "3"}, {"trigon/game3.tsv", 4, "1"},
    {"trigon/game4.tsv", 2, "2"}, {"trigon/game5.tsv", 3, "3"}, {"trigon/game6.tsv", 3, "2"},
};

static Trigon new_board(Options options) {
    assert_true(options_resolve(RULES, &options, NULL));
    Trigon board = {.state.bytes = sizeof board};
    trigon_start(&board, options.values[TRIGON_TIERS], options.values[TRIGON_PLAYERS]);
    return board;
}

static bool try_moves(Trigon *board, const char *moves, Report *report) {
    return rules_run(RULES, &board->state, (MoveText){str(moves), NULL, ALL_MOVES}, report);
}

static void play(Trigon *board, const char *moves) {
    Report report = {0};
    if (!try_moves(board, moves, &report)) {
        fail_msg("%s: %s", moves, report.error.text);
    }
}

static Trigon board_after(const char *moves) {
    Trigon board = new_board((Options){0});
    play(&board, moves);
    return board;
}

static size_t count_legal(const Trigon *board) {
    Moves moves = {0};
    RULES->board->legal(&board->state, &moves);
    const size_t count = moves.count;
    ARRAY_FREE(&moves);
    return count;
}

static Move random_move(Random *random, const State *state) {
    Moves moves = {0};
    RULES->board->legal(state, &moves);
    assert_true(moves.count > 0);
    const Move move =
        moves.items ? moves.items[random_below(random, (uint32_t)moves.count)] : (Move){{0}};
    ARRAY_FREE(&moves);
    return move;
}

static Move read_one(const Trigon *board, Str text) {
    SourceMoves source_moves = {0};
    assert_true(
        RULES->read(RULES, &board->state, (MoveText){text, NULL, ALL_MOVES}, &source_moves, NULL));
    assert_int_equal(source_moves.count, 1);
    const Move move = source_moves.items ? source_moves.items[0].move : (Move){{0}};
    ARRAY_FREE(&source_moves);
    return move;
}

static Buffer rewritten(const Trigon *board, const char *move) {
    Buffer text = {0};
    RULES->write_move(&board->state, read_one(board, str(move)), &text);
    return text;
}

static void assert_result(const Trigon *board, const char *scores, const char *winners) {
    const Standing standing = RULES->board->standing(&board->state);
    assert_int_equal(standing.to_move, NOBODY);
    assert_int_equal(count_legal(board), 0);
    Buffer text = {0};
    for (int i = 0; i < standing.score_count; i++) {
        buffer_printf(&text, "%s%d", i > 0 ? " " : "", (int)standing.scores[i]);
    }
    assert_text(text, scores);
    for (int player = 1; player <= MAX_PLAYERS; player++) {
        assert_int_equal(standing.has_won[player - 1], strchr(winners, '0' + player) != NULL);
    }
}

static void the_lattice_gives_22_pieces(void **state) {
    (void)state;
    static const int PIECES_BY_SIZE[LARGEST_PIECE + 1] = {0, 1, 1, 1, 3, 4, 12};
    int counts[LARGEST_PIECE + 1] = {0};
    for (int piece = 0; piece < PIECE_COUNT; piece++) {
        counts[piece_set()->orientations[piece_set()->first_orientation[piece]].size]++;
    }
    assert_memory_equal(counts, PIECES_BY_SIZE, sizeof counts);
    assert_int_equal(piece_set()->first_orientation[PIECE_COUNT], 155);
    const OrientedPiece *orientations = piece_set()->orientations;
    for (int orientation = 0; orientation < PIECE_ORIENTATIONS; orientation++) {
        int turned = orientation;
        for (int turn = 0; turn < HEX_DIRECTIONS; turn++) {
            turned = orientations[turned].turned;
            assert_int_equal(orientations[turned].piece, orientations[orientation].piece);
        }
        assert_int_equal(turned, orientation);
        assert_int_equal(orientations[orientations[orientation].flipped].flipped, orientation);
    }
}

typedef struct PlacementCounts {
    size_t on_board;
    size_t legal;
} PlacementCounts;

static PlacementCounts try_every_placement(const Trigon *board) {
    const CellSet whole = cell_set_of_board(board->tiers);
    PlacementCounts counts = {0};
    for (int orientation = 0; orientation < PIECE_ORIENTATIONS; orientation++) {
        for (int i = 0; i < GAME_ROWS * GAME_COLUMNS; i++) {
            const Placement placement = {orientation, {i / GAME_COLUMNS, i % GAME_COLUMNS}};
            const OrientedPiece *shape = placement_piece(placement);
            if (grid_points_up(board->tiers, placement.origin) == shape->origin_points_up &&
                cell_set_count_under(&whole, placement) == shape->size) {
                counts.on_board++;
                counts.legal += trigon_fit(board, board->to_move, placement) == FIT_LEGAL;
            }
        }
    }
    return counts;
}

static void the_check_of_a_move_agrees_with_the_list(void **state) {
    (void)state;
    Trigon board = board_after("");
    assert_int_equal(try_every_placement(&board).on_board, 32131);
    assert_int_equal(try_every_placement(&board).legal, 2478);
    Random random = {1};
    for (int ply = 0; board.to_move != NOBODY; ply++) {
        if (ply % 9 == 0) {
            assert_int_equal(try_every_placement(&board).legal, count_legal(&board));
        }
        RULES->apply(&board.state, random_move(&random, &board.state));
    }
}

static Trigon replay(const RecordedGame *game) {
    Tsv table = tsv_read(game->file);
    Trigon board = new_board((Options){.values[TRIGON_PLAYERS] = game->players});
    for (size_t i = 0; i + 1 < table.rows.count; i++) {
        const char *const *cells = table.rows.items[i].cells;
        assert_int_equal(board.to_move, cell_number(str(cells[0])));
        assert_int_equal(count_legal(&board), cell_number(str(cells[1])));
        assert_text(rewritten(&board, cells[2]), cells[2]);
        play(&board, cells[2]);
    }
    assert_result(&board, ARRAY_LAST(&table.rows).cells[1], game->winners);
    tsv_free(&table);
    return board;
}

static void recorded_games_have_the_same_moves_and_scores(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(GAMES); i++) {
        const Trigon board = replay(&GAMES[i]);
        assert_int_equal(board.tiers, GAMES[i].players == 3 ? 8 : 9);
    }
}

static void every_legal_move_reads_back(void **state) {
    (void)state;
    Random random = {2};
    Buffer text = {0};
    for (int players = 3; players <= 4; players++) {
        for (Trigon board = new_board((Options){.values[TRIGON_PLAYERS] = players});
             board.to_move != NOBODY;) {
            Moves moves = {0};
            RULES->board->legal(&board.state, &moves);
            for (size_t i = 0; i < moves.count; i++) {
                buffer_resize(&text, 0);
                RULES->write_move(&board.state, moves.items[i], &text);
                assert_true(move_equal(read_one(&board, buffer_str(&text)), moves.items[i]));
            }
            ARRAY_FREE(&moves);
            RULES->apply(&board.state, random_move(&random, &board.state));
        }
    }
    buffer_free(&text);
}

static void moves_are_read_loosely_and_written_one_way(void **state) {
    (void)state;
    const Trigon board = board_after("A3=j7,k7");
    assert_text(rewritten(&board, "R15 , r14,Q14"), "q14,r14,r15");
    assert_text(rewritten(&board, "4:31"), "r4");
    assert_text(rewritten(&board, "a2=R5,r4"), "A2=r4,r5");
    assert_text(rewritten(&board, "ae=k7,j7"), "AE=j7,k7");
    assert_text(rewritten(&board, "pl=2"), "PL=2");
}

static void an_illegal_move_gives_its_place_and_its_rule(void **state) {
    (void)state;
    static const struct {
        const char *moves;
        size_t column;
        const char *rule;
    } CASES[] = {
        {"r10", 1, "starting cell; choose from r4, j7, z7, j12, z12, r15"},
        {"r15 r14,r15", 9, "r15 is taken by blue"},
        {"r15,r13", 1, "not one piece"},
        {"r15,1:31", 5, "twice"},
        {"r15,a1", 5, "off the board"},
        {"r15,", 1, "no cell beside it"},
        {"l15,m15,n15,o15,p15,q15,r15", 1, "at most 6 cells"},
        {"r15 PL=1 t15", 10, "blue has already placed this piece"},
        {"r15 PL=1 t15,s15", 14, "s15 shares a side with another blue piece"},
        {"r15 PL=1 r4,r5", 10, "touches no other blue piece"},
        {"r15 A2=r15", 8, "taken by blue"},
        {"A2=r4 A2=r9", 7, "yellow has already placed"},
        {"A2=r4,r5 AE=r4", 10, "no piece covers exactly"},
        {"AE=r4", 1, "no piece covers exactly"},
        {"A5=r4", 1, "not a colour of this game; write 1 to 4"},
        {"PL=0", 4, "not a colour"},
        {"PL=1,2", 4, "not a colour"},
        {"PL=", 1, "nothing follows"},
        {"AB=r4", 1, "not a setup step"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Trigon board = board_after("");
        Report report = {0};
        assert_false(try_moves(&board, CASES[i].moves, &report));
        assert_contains(report.error.text, CASES[i].rule);
        assert_int_equal(report.error.place.column, CASES[i].column);
        assert_int_equal(report.status, STATUS_BAD_INPUT);
    }
}

static void setup_steps_ignore_the_placement_rules(void **state) {
    (void)state;
    Trigon board = board_after("A2=r10 A2=s10,t10");
    assert_int_equal(board.to_move, 1);
    assert_int_equal(trigon_score(&board, 2), 3);
    play(&board, "AE=r10 AE=t10,s10 PL=2");
    assert_int_equal(board.to_move, 2);
    assert_int_equal(count_legal(&board), 2478);
}

static void a_colour_with_no_move_is_skipped(void **state) {
    (void)state;
    Trigon board = board_after("A2=r15 A3=r4 A4=j7 A2=z7,y7 A3=j12,k12 A4=z12,y12");
    assert_int_equal(board.to_move, 2);
    play(&board, "AE=r4");
    assert_int_equal(board.to_move, 1);
}

static void only_setup_steps_follow_the_end(void **state) {
    (void)state;
    Trigon board = replay(&GAMES[0]);
    Report report = {0};
    assert_false(try_moves(&board, "r15", &report));
    assert_contains(report.error.text, "the game is over");
    play(&board, "PL=3");
    assert_int_equal(board.to_move, NOBODY);
    play(&board, "AE=v2,w2");
    assert_int_not_equal(board.to_move, NOBODY);
}

static void a_tie_shares_the_win(void **state) {
    (void)state;
    Trigon board = board_after("A1=r15 A2=r4 A3=j7");
    board.to_move = NOBODY;
    assert_result(&board, "1 1 1 0", "123");
}

static void other_boards_are_only_for_exploring(void **state) {
    (void)state;
    static const Options BOARDS[] = {{.values[TRIGON_TIERS] = 1},
                                     {.values[TRIGON_TIERS] = 64},
                                     {.values[TRIGON_TIERS] = 9, .values[TRIGON_PLAYERS] = 3}};
    for (size_t i = 0; i < COUNT_OF(BOARDS); i++) {
        Trigon board = new_board(BOARDS[i]);
        Report report = {0};
        assert_false(try_moves(&board, "1:1", &report));
        assert_contains(report.error.text, "only for exploring");
        assert_result(&board, "", "");
        Buffer position = {0};
        RULES->write_position(&board.state, &position);
        assert_int_equal(strspn(position.data, "."),
                         triangle_count(BOARDS[i].values[TRIGON_TIERS]));
        buffer_free(&position);
    }
    Report report = {0};
    assert_false(options_resolve(RULES, &(Options){.values[TRIGON_PLAYERS] = 5}, &report));
    assert_int_equal(report.status, STATUS_BAD_USAGE);
}

static void the_position_and_the_picture_show_the_pieces(void **state) {
    (void)state;
    const Trigon board = board_after("1:31 4:31,4:21");
    Buffer text = {0};
    RULES->write_position(&board.state, &text);
    assert_int_equal(text.length, 486);
    assert_int_equal(strspn(text.data, "."), 30);
    assert_int_equal(text.data[30], '1');
    assert_int_equal(text.data[3 * 81 + 20], '2');
    buffer_resize(&text, 0);
    RULES->write_diagram(&board.state, false, &text);
    assert_contains(text.data, "\n 15      ............1............\n");
    buffer_free(&text);
}

static void undo_restores_every_position(void **state) {
    (void)state;
    Random random = {3};
    for (int players = 2; players <= 4; players++) {
        Options options = {.values[TRIGON_PLAYERS] = players};
        assert_true(options_resolve(RULES, &options, NULL));
        Document document = document_create(RULES, &options);
        Game game = {.puzzles = &PUZZLES};
        assert_true(game_open(&game, &document, NULL));
        ARRAY(Trigon) past = {0};
        while (RULES->board->standing(game_state(&game)).to_move != NOBODY) {
            ARRAY_PUSH(&past, *(const Trigon *)game_state(&game));
            assert_true(game_play(&game, random_move(&random, game_state(&game)), NULL));
        }
        while (past.count > 0) {
            assert_true(game_undo(&game));
            assert_memory_equal(game_state(&game), &past.items[--past.count], sizeof(Trigon));
        }
        assert_false(game_undo(&game));
        ARRAY_FREE(&past);
        game_free(&game);
        document_free(&document);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lattice_gives_22_pieces),
        cmocka_unit_test(the_check_of_a_move_agrees_with_the_list),
        cmocka_unit_test(recorded_games_have_the_same_moves_and_scores),
        cmocka_unit_test(every_legal_move_reads_back),
        cmocka_unit_test(moves_are_read_loosely_and_written_one_way),
        cmocka_unit_test(an_illegal_move_gives_its_place_and_its_rule),
        cmocka_unit_test(setup_steps_ignore_the_placement_rules),
        cmocka_unit_test(a_colour_with_no_move_is_skipped),
        cmocka_unit_test(only_setup_steps_follow_the_end),
        cmocka_unit_test(a_tie_shares_the_win),
        cmocka_unit_test(other_boards_are_only_for_exploring),
        cmocka_unit_test(the_position_and_the_picture_show_the_pieces),
        cmocka_unit_test(undo_restores_every_position),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
