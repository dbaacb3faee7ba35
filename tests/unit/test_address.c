// Games as web addresses.
#include "game/address.h"
#include "game/files.h"
#include "puzzles/list.h"
#include "support/test.h"

static bool read_link(const char *link, Document *document, Report *report) {
    *document = document_create(PUZZLES.items[0], &(Options){0});
    return document_read_text(&PUZZLES, document, str(link), report);
}

static void a_link_is_written_as_it_was_read(void **state) {
    (void)state;
    static const char *const LINKS[] = {
        "https://a.example/?puzzle=3x3#cubehex",
        ("https://a.example/?puzzle=4x4&commas=commutator&niss=true&setup=F2&case=true"
         "&alg=R%27+%2F%2F+%3Cb%3E%26%23%C3%A9%0AU&mask=oll&at=1#cubehex"),
        "https://a.example/?puzzle=trigon&tiers=9&players=2&alg=r15#cubehex",
        "https://a.example/?puzzle=hex2048&mode=slide&rings=2&seed=18446744073709551615#cubehex",
    };
    for (size_t i = 0; i < COUNT_OF(LINKS); i++) {
        Document document;
        assert_true(read_link(LINKS[i], &document, NULL));
        Buffer written = {0};
        address_write(str("https://a.example/"), &document, &written);
        assert_text(written, LINKS[i]);
        document_free(&document);
    }
}

static void escapes_are_decoded_and_other_names_passed_over(void **state) {
    (void)state;
    Document document;
    assert_true(read_link("http://a.example/x?utm_source=y&&case&niss&alg=R+U%27%0AF%#cubehex",
                          &document, NULL));
    assert_string_equal(document.moves.data, "R U'\nF%");
    assert_true(document.is_case);
    document_free(&document);
}

static void a_bad_link_names_its_fault(void **state) {
    (void)state;
    static const char *const FAULTS[][2] = {
        {"puzzle=cub", "no puzzle \"cub\""},
        {"players=2", "no option \"players\""},
        {"alg=%FF", "not UTF-8"},
        {"at=-1", "a number of moves"},
        {"from=", "is empty"},
        {"puzzle=checkers&players=5", "players"},
    };
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++) {
        Buffer link = {0};
        buffer_printf(&link, "https://a.example/?%s#cubehex", FAULTS[i][0]);
        Document document;
        Report report = {0};
        assert_false(read_link(link.data, &document, &report));
        assert_contains(report.error.text, FAULTS[i][1]);
        document_free(&document);
        buffer_free(&link);
    }
}

static void too_many_values_are_refused(void **state) {
    (void)state;
    Buffer text = {0};
    for (int i = 0; i <= MAX_NAMED_VALUES; i++) {
        buffer_printf(&text, "a%d=1&", i);
    }
    Query query;
    Report report = {0};
    assert_false(query_read(buffer_str(&text), &query, &report));
    assert_contains(report.error.text, "limit of 64");
    query_free(&query);
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_link_is_written_as_it_was_read),
        cmocka_unit_test(escapes_are_decoded_and_other_names_passed_over),
        cmocka_unit_test(a_bad_link_names_its_fault),
        cmocka_unit_test(too_many_values_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
