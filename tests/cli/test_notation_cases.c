// Every row of data/notation.tsv, through the program.
#include <jansson.h>
#include <string.h>

#include "support/process.h"
#include "support/test.h"
#include "support/tsv.h"

enum { OPTIONS, INPUT, MEANS, NOTICE, MAX_ARGUMENTS = 12 };

static Outcome run_state(const char *options, const char *moves) {
    const char *arguments[MAX_ARGUMENTS] = {"state", "--json", "-f", "-"};
    char *const words = duplicate(options, strlen(options) + 1);
    char *rest = words;
    for (size_t i = 4; rest && *rest && i + 1 < MAX_ARGUMENTS; i++) {
        arguments[i] = cut_field(&rest, ' ');
    }
    const Outcome outcome = run_cubehex(arguments, moves);
    free(words);
    return outcome;
}

// Centres count too, so that the comparison covers every matrix.
static bool same_pieces(const Outcome *a, const Outcome *b) {
    static const char *const KEYS[] = {"position", "corners", "edges", "centers"};
    json_t *first = json_loads(a->out.data, 0, NULL);
    json_t *second = json_loads(b->out.data, 0, NULL);
    bool is_same = true;
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        is_same = is_same &&
                  json_equal(json_object_get(first, KEYS[i]), json_object_get(second, KEYS[i]));
    }
    json_decref(first);
    json_decref(second);
    return is_same;
}

static bool is_as_wanted(const Outcome *got, const char *const *cells) {
    const Str means = str(cells[MEANS]);
    if (str_starts(means, "error")) {
        Buffer start = {0};
        buffer_printf(&start, "cubehex: %s", str_from(means, strlen("error ")).data);
        const bool is_placed = str_starts(buffer_str(&got->err), start.data);
        buffer_free(&start);
        return got->status == 1 && got->out.length == 0 && is_placed;
    }
    // What the text means is plain moves from a solved cube.
    const Str options = str(cells[OPTIONS]);
    Buffer size = {0};
    buffer_add(&size, str_slice(options, 0, str_starts(options, "-p") ? strlen("-p 4x4") : 0));
    Outcome wanted = run_state(buffer_str(&size).data, cells[MEANS]);
    buffer_free(&size);
    const bool is_same = same_pieces(got, &wanted);
    outcome_free(&wanted);
    return got->status == 0 && is_same &&
           (got->err.length > 0) == str_is(str(cells[NOTICE]), "yes");
}

static void every_case_reads_as_the_table_says(void **state) {
    (void)state;
    Tsv table = tsv_read("notation.tsv");
    for (size_t i = 0; i < table.rows.count; i++) {
        const char *const *cells = table.rows.items[i].cells;
        Buffer quoted = {0};
        buffer_printf(&quoted, "\"%s\"", cells[INPUT]);
        json_t *input = json_loads(quoted.data, JSON_DECODE_ANY, NULL);
        assert_non_null(input);
        Outcome got = run_state(cells[OPTIONS], json_string_value(input));
        if (!is_as_wanted(&got, cells)) {
            fail_msg("%s gave %s%s", quoted.data, got.out.data, got.err.data);
        }
        outcome_free(&got);
        json_decref(input);
        buffer_free(&quoted);
    }
    tsv_free(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_case_reads_as_the_table_says),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
