#include "cli/help.h"

#include "cli/flags.h"

enum { SECOND_COLUMN = 30 };

static const char MAN_HEAD[] =
    ".TH CUBEHEX 1 \"\" \"cubehex " CUBEHEX_VERSION "\"\n"
    ".SH NAME\n"
    "cubehex \\- turn, draw and solve cubes, and play three hex boards\n"
    ".SH SYNOPSIS\n"
    ".B cubehex\n"
    "[VERB] [OPTIONS] [MOVES]\n"
    ".SH DESCRIPTION\n"
    "Without a verb, cubehex opens a window and plays the moves; F1 there lists its keys.\n"
    "The verbs need no display.\n"
    "Several MOVES arguments are joined by spaces.\n";

static const char MAN_FOOT[] =
    ".SH EXIT STATUS\n"
    "0 when done, 1 for bad input or no solution, 2 for bad usage, and 3 if the system lacks a\n"
    "display, OpenGL or a place to write.\n"
    ".SH FILES\n"
    ".TP\n.I $XDG_CONFIG_HOME/cubehex/settings.json\nThe window's settings.\n"
    ".TP\n.I $XDG_STATE_HOME/cubehex/\nEach scene's autosaved game.\n"
    ".SH SEE ALSO\n"
    "The whole manual is in share/doc/cubehex, under the same prefix as this page.\n";

static void write_call(const Verb *verb, Buffer *out) {
    buffer_printf(out, "cubehex%s%s%s%s", *verb->name ? " " : "", verb->name,
                  *verb->arguments ? " " : "", verb->arguments);
}

static void write_spelling(const Flag *flag, Buffer *out) {
    if (flag->letter) {
        buffer_printf(out, "-%c, ", flag->letter);
    }
    buffer_printf(out, "--%s%s%s", flag->name, flag->argument ? " " : "",
                  flag->argument ? flag->argument : "");
}

static void end_row(Buffer *out, size_t start, const char *text) {
    buffer_printf(out, "%*s%s\n", MAX(SECOND_COLUMN - (int)(out->length - start), 1), "", text);
}

void write_help(const Verb *verb, Buffer *out) {
    buffer_add(out, str("Usage:\n"));
    for (size_t i = 0; i < VERB_COUNT; i++) {
        const size_t start = out->length;
        if (VERBS[i] == verb || verb->id == VERB_WINDOW) {
            buffer_add(out, str("  "));
            write_call(VERBS[i], out);
            end_row(out, start, VERBS[i]->summary);
        }
    }
    buffer_printf(out, "\nExamples:\n%s\nOptions:\n", verb->examples);
    for (const Flag *flag = FLAGS; flag < FLAGS + FLAG_COUNT; flag++) {
        const size_t start = out->length;
        if (flag->verbs & verb->id) {
            buffer_add(out, str("  "));
            write_spelling(flag, out);
            end_row(out, start, flag->help);
        }
    }
}

// Plain hyphens and quotes must stay what a shell takes, and not become typographic ones.
static void add_roff(Buffer *out, Str text) {
    static const char *const ESCAPES[] = {
        ['-'] = "\\-", ['\''] = "\\(aq", ['\\'] = "\\e", ['`'] = "\\(ga"};
    buffer_add(out, str("\\&"));
    for (size_t i = 0; i < text.length; i++) {
        const uint8_t byte = (uint8_t)text.data[i];
        buffer_add(out, byte < COUNT_OF(ESCAPES) && ESCAPES[byte] ? str(ESCAPES[byte])
                                                                  : str_slice(text, i, i + 1));
    }
    buffer_add(out, str(str_ends(text, "\n") ? "" : "\n"));
}

// It empties `term`.
static void add_definition(Buffer *out, Buffer *term, const char *meaning) {
    buffer_add(out, str(".TP\n.B "));
    add_roff(out, buffer_str(term));
    add_roff(out, str(meaning));
    buffer_free(term);
}

static void add_verbs_of(const Flag *flag, Buffer *out) {
    const char *separator = ".br\n(";
    for (size_t i = 0; i < VERB_COUNT; i++) {
        if (flag->verbs & VERBS[i]->id) {
            buffer_printf(out, "%s%s", separator, *VERBS[i]->name ? VERBS[i]->name : "the window");
            separator = ", ";
        }
    }
    buffer_add(out, str(")\n"));
}

void write_man_page(Buffer *out) {
    Buffer term = {0};
    buffer_printf(out, "%s.SH COMMANDS\n", MAN_HEAD);
    for (size_t i = 0; i < VERB_COUNT; i++) {
        write_call(VERBS[i], &term);
        add_definition(out, &term, VERBS[i]->summary);
    }
    buffer_add(out, str(".SH OPTIONS\n"));
    for (const Flag *flag = FLAGS; flag < FLAGS + FLAG_COUNT; flag++) {
        write_spelling(flag, &term);
        add_definition(out, &term, flag->help);
        add_verbs_of(flag, out);
    }
    buffer_add(out, str(".SH EXAMPLES\n.nf\n"));
    for (size_t i = 0; i < VERB_COUNT; i++) {
        add_roff(out, str(VERBS[i]->examples));
    }
    buffer_printf(out, ".fi\n%s", MAN_FOOT);
}
