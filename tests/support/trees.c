#include "support/trees.h"

#include "game/tree/tree_writer.h"
#include "puzzles/trigon/record/record.h"
#include "puzzles/trigon/record/record_tree.h"

// Few moves are chosen from, so that some are in the tree already.
enum { CHOICES = 3 };

bool trees_equal(const MoveTree *a, const MoveTree *b) {
    bool is_equal = a->nodes.count == b->nodes.count;
    NodeId *ids_in_b = allocate(a->nodes.count, sizeof *ids_in_b);
    for (NodeId id = 0; is_equal && id < a->nodes.count; id++) {
        const MoveNode *x = move_tree_node(a, id);
        const MoveNode *y = move_tree_node(b, ids_in_b[id]);
        is_equal = (ids_in_b[id] != NO_NODE || id == ROOT_NODE) && move_equal(x->move, y->move) &&
                   x->side == y->side && x->mark == y->mark && x->depth == y->depth &&
                   ids_in_b[x->parent] == y->parent &&
                   str_equal(move_tree_comment(a, id), move_tree_comment(b, ids_in_b[id]));
        ids_in_b[x->first_child] = y->first_child;
        ids_in_b[x->next_sibling] = y->next_sibling;
        ids_in_b[ROOT_NODE] = ROOT_NODE;
    }
    free(ids_in_b);
    return is_equal;
}

static bool places_equal(const MoveTree *a, const MoveTree *b) {
    bool is_equal = true;
    for (NodeId id = 0; is_equal && id < a->nodes.count; id++) {
        const NodeText *x = &move_tree_node(a, id)->text;
        const NodeText *y = &move_tree_node(b, id)->text;
        is_equal = x->move.start == y->move.start && x->move.end == y->move.end &&
                   x->mark_end == y->mark_end && x->end == y->end &&
                   x->brackets.start == y->brackets.start && x->brackets.end == y->brackets.end &&
                   x->ends_in_line_comment == y->ends_in_line_comment &&
                   x->has_comment_elsewhere == y->has_comment_elsewhere;
    }
    return is_equal;
}

static bool positions_equal(const Rules *rules, const State *a, const State *b) {
    Buffer texts[2] = {{0}};
    rules->write_position(a, &texts[0]);
    rules->write_position(b, &texts[1]);
    const bool is_equal = str_equal(buffer_str(&texts[0]), buffer_str(&texts[1]));
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
    return is_equal;
}

const char *broken_game_law(Game *game) {
    const Document *document = game_document(game);
    const Timeline *own = &game->timeline;
    Timeline fresh = {0};
    const char *broken = NULL;
    if (!timeline_load(&fresh, document, NULL)) {
        broken = "an edited game opens";
    } else if (!trees_equal(&own->tree, &fresh.tree)) {
        broken = "an edited tree is its text's";
    } else if (!places_equal(&own->tree, &fresh.tree)) {
        broken = "an edited tree knows its places in the text";
    } else if (timeline_node(own, own->moves.count) != timeline_node(&fresh, fresh.moves.count)) {
        broken = "the document names the line that is shown";
    } else if (!positions_equal(document->rules, game_state(game),
                                timeline_state(&fresh, (size_t)document->cursor))) {
        broken = "the position is the document's";
    }
    timeline_free(&fresh);
    return broken;
}

const char *broken_text_law(const Document *document) {
    Timeline timelines[2] = {0};
    Document written = document_clone(document);
    buffer_free(&written.moves);
    bool is_same = timeline_load(&timelines[0], document, NULL);
    if (is_same) {
        tree_write(&timelines[0].tree, ROOT_NODE, buffer_str(&document->moves), &written.moves,
                   NULL);
        is_same = timeline_load(&timelines[1], &written, NULL) &&
                  trees_equal(&timelines[0].tree, &timelines[1].tree);
    }
    timeline_free(&timelines[0]);
    timeline_free(&timelines[1]);
    document_free(&written);
    return is_same ? NULL : "a written tree reads as itself";
}

// A record's first setup steps come back as a setup, where they have no notes of their own.
static MoveTree tree_with_setup(const Document *document) {
    MoveTree tree;
    Buffer text = {0};
    if (record_read_document(document, &tree, &text, NULL)) {
        const uint32_t count = record_count_first_steps(&tree);
        record_gather_comments(&tree, count);
        for (NodeId node = 1; node <= count; node++) {
            tree.nodes.items[node].mark = MARK_NONE;
        }
    }
    buffer_free(&text);
    return tree;
}

const char *broken_record_law(const Document *document) {
    Buffer saved = {0};
    Buffer again = {0};
    Document reopened = {0};
    const char *broken = NULL;
    if (!RECORD_FORMAT.write(document, &saved, NULL) ||
        !record_read(document->rules, buffer_str(&saved), &reopened, NULL)) {
        broken = "a game saves as a record that opens";
    } else {
        MoveTree trees[] = {tree_with_setup(document), tree_with_setup(&reopened)};
        RECORD_FORMAT.write(&reopened, &again, NULL);
        broken = !trees_equal(&trees[0], &trees[1])                   ? "a record holds the tree"
                 : !str_equal(buffer_str(&saved), buffer_str(&again)) ? "a second save is the same"
                                                                      : NULL;
        move_tree_free(&trees[0]);
        move_tree_free(&trees[1]);
    }
    document_free(&reopened);
    buffer_free(&saved);
    buffer_free(&again);
    return broken;
}

static size_t pick(Random *random, size_t count) {
    return (size_t)(random_next(random) % count);
}

static void play_at_random(Game *game, Random *random) {
    Moves legal = {0};
    game->committed.rules->board->legal(game_state(game), &legal);
    if (legal.count > 0) {
        game_play(game, legal.items[pick(random, MIN(legal.count, CHOICES))], NULL);
    }
    ARRAY_FREE(&legal);
}

void edit_at_random(Game *game, Random *random) {
    static const char *const COMMENTS[] = {"", "plain", "two\r\n\n  lines", "(a) ] \\ */ /* # !",
                                           "手\u2028naïve ❤️"};
    const size_t count = game->timeline.tree.nodes.count;
    game_go_to(game, (NodeId)pick(random, count));
    const NodeId node = (NodeId)pick(random, count);
    switch (pick(random, 12)) {
    case 0:
        game_delete(game, node);
        break;
    case 1:
    case 2:
        game_promote(game, node);
        break;
    case 3:
        game_set_mark(game, node, (MoveMark)pick(random, MARK_COUNT));
        break;
    case 4:
    case 5:
        game_set_comment(game, node, str(COMMENTS[pick(random, COUNT_OF(COMMENTS))]), NULL);
        break;
    default:
        play_at_random(game, random);
    }
}
