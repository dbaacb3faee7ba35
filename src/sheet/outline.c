#include "sheet/outline.h"

#include "sheet/titles.h"

enum { MAX_NAME_WORDS = 3, MAX_HEADING_WORDS = 8, MAX_HEADING_BYTES = 100 };

bool label_is_generic(Str label) {
    static const char WORDS[] = "alg algs algorithm algorithms moves solution sequence formula "
                                "main alt alternate alternative alternatives or";
    const Str first = str_cut(&label, " ");
    return word_rank(first, WORDS) > 0 && (label.length == 0 || word_rank(label, WORDS) > 0 ||
                                           str_to_number(label, &(uint64_t){0}));
}

typedef struct Splitter {
    Locator locator;
    Outline outline;
    bool follows_blank;
    bool is_in_fence;
    bool is_in_comment;
} Splitter;

// Whether the line shows no text: a comment, a rule, a fence or an item of the contents.
static bool is_skipped(Splitter *splitter, Str line) {
    const bool is_comment = splitter->is_in_comment || str_starts(line, "<!--");
    splitter->is_in_comment = is_comment && !str_contains(line, "-->");
    splitter->is_in_fence ^= markdown_is_fence(line);
    return is_comment || str_starts(line, "//") || markdown_is_fence(line) ||
           markdown_is_rule(line) ||
           (str_starts(markdown_without_bullet(line), "[") && str_contains(line, "](#") &&
            str_ends(line, ")"));
}

static void underline_last(Splitter *splitter, int level) {
    Block *last =
        splitter->outline.blocks.count > 0 ? &ARRAY_LAST(&splitter->outline.blocks) : NULL;
    if (level > 0 && last && last->kind == BLOCK_PROSE && !splitter->follows_blank) {
        last->level = level;
    }
}

// Keeps the text that the line shows.
static Str add_shown(Outline *outline, Str line) {
    const size_t start = outline->text.length;
    markdown_write_shown(line, &outline->text);
    return str_trim(str_from(buffer_str(&outline->text), start));
}

// Every line that is no heading and no row begins as prose.
static void split_line(Splitter *splitter, size_t *offset) {
    Locator *locator = &splitter->locator;
    const size_t start = *offset;
    const Str line = str_trim(take_line(locator->text, offset));
    if (is_skipped(splitter, line)) {
        underline_last(splitter, markdown_underline(line));
        splitter->follows_blank |= line.length == 0;
        return;
    }
    Block block = {BLOCK_HEADING, .follows_blank = splitter->follows_blank};
    block.level = markdown_heading(line, &block.line.text);
    block.line.position = locate(locator, start);
    if (block.level > 0) {
        block.line.text = add_shown(&splitter->outline, block.line.text);
    } else if (markdown_is_row(line)) {
        *offset = start;
        block.kind = BLOCK_TABLE;
        block.table = markdown_split_table(locator, offset);
    } else {
        const Str item = markdown_without_bullet(line);
        const size_t item_start =
            item.length > 0 ? (size_t)(item.data - locator->text.data) : start;
        block.kind = BLOCK_PROSE;
        block.line =
            (Cell){add_shown(&splitter->outline, item), .position = locate(locator, item_start)};
        block.has_markup =
            splitter->is_in_fence || item.length < line.length || str_contains(line, "`");
    }
    splitter->follows_blank = false;
    if (block.kind == BLOCK_TABLE || block.line.text.length > 0) {
        ARRAY_PUSH(&splitter->outline.blocks, block);
    }
}

// A line of moves with a rule under it is no heading.
static void find_moves(const SheetContext *context, Outline *outline) {
    LabelStyle style = {0};
    for (size_t i = 0; i < outline->blocks.count; i++) {
        if (outline->blocks.items[i].kind == BLOCK_PROSE) {
            label_style_count(context, outline->blocks.items[i].line.text, &style);
        }
    }
    for (size_t i = 0; i < outline->blocks.count; i++) {
        Block *block = &outline->blocks.items[i];
        if (block->kind != BLOCK_PROSE) {
            continue;
        }
        block->parts = label_split(context, block->line.text, &style);
        const Str moves = block->parts.moves;
        if (block->level > 0 && cell_score(context, moves) != SCORE_CERTAIN) {
            block->kind = BLOCK_HEADING;
        } else if (moves.length > 0 &&
                   word_rank(block->parts.label, "setup set-up scramble") == 0) {
            block->kind = BLOCK_MOVES;
            Locator locator = {.text = block->line.text};
            block->line.position.column +=
                locate(&locator, (size_t)(moves.data - locator.text.data)).column - 1;
        }
    }
}

// Whether the block is a name such as "Ub" or "F perm", which only looks like moves.
static bool is_lone_name(const SheetContext *context, const Block *block, const Block *next) {
    const Str text = block->parts.moves;
    const MoveScore score = cell_score(context, text);
    return block->kind == BLOCK_MOVES && block->parts.label.length == 0 && score != SCORE_CERTAIN &&
           !cell_has_some_moves(context, text) &&
           (score == SCORE_NONE || (next->parts.label.length == 0 &&
                                    cell_score(context, next->parts.moves) == SCORE_CERTAIN));
}

// Under a heading of Markdown's, a short line may as well be a remark, so it needs more signs.
static void find_plain_heading(Block *block, const Block *next, bool is_under_heading) {
    Str text = markdown_without_emphasis(block->line.text);
    const bool is_bold = str_starts(block->line.text, "**");
    const bool has_colon = str_ends(text, ":");
    text = markdown_without_emphasis(str_slice(text, 0, text.length - has_colon));
    const size_t words = cell_word_count(text);
    const bool is_short = words <= MAX_HEADING_WORDS && text.length <= MAX_HEADING_BYTES &&
                          !str_ends(text, ".") && !str_ends(text, "!") && !str_contains(text, ": ");
    const bool is_marked = is_bold || (has_colon && words <= MAX_NAME_WORDS);
    const bool is_close = !next->follows_blank && (!next->has_markup || words < MAX_NAME_WORDS);
    const bool names_moves = next->kind == BLOCK_MOVES && (is_close || !is_under_heading);
    block->kind = BLOCK_PROSE;
    if (label_is_generic(text)) {
        block->line.text = str("");
    } else if (is_short && title_role(text) != COLUMN_NOTES && !title_is_setup(text) &&
               (is_marked || names_moves)) {
        *block = (Block){BLOCK_HEADING,
                         {text, .position = block->line.position},
                         PLAIN_HEADING,
                         .parts.is_marked = has_colon || is_bold};
    }
}

Outline outline_split(const SheetContext *context, Str text) {
    Splitter splitter = {.locator.text = text};
    buffer_reserve(&splitter.outline.text, text.length + 1);
    for (size_t offset = 0; offset < text.length && splitter.outline.blocks.count <= MAX_ROWS;) {
        split_line(&splitter, &offset);
    }
    Outline outline = splitter.outline;
    if (outline.blocks.count > MAX_ROWS) {
        return outline;
    }
    find_moves(context, &outline);
    bool is_under_heading = false;
    for (size_t i = 0; i + 1 < outline.blocks.count; i++) {
        Block *block = &outline.blocks.items[i];
        is_under_heading |= block->kind == BLOCK_HEADING;
        if (block->kind == BLOCK_PROSE ||
            (block[1].kind == BLOCK_MOVES && is_lone_name(context, block, block + 1))) {
            find_plain_heading(block, block + 1, is_under_heading && block->kind == BLOCK_PROSE);
        }
    }
    return outline;
}

void outline_free(Outline *outline) {
    for (size_t i = 0; i < outline->blocks.count; i++) {
        table_free(&outline->blocks.items[i].table);
    }
    ARRAY_FREE(&outline->blocks);
    buffer_free(&outline->text);
}
