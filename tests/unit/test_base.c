// Random numbers, large numbers, colours and the carets of messages.
#include <string.h>

#include "base/color.h"
#include "base/natural.h"
#include "base/random.h"
#include "base/report.h"
#include "support/test.h"

static void random_is_splitmix64(void **state) {
    (void)state;
    Random random = {0};
    assert_int_equal(random_next(&random), 0xE220A8397B1DCDAFU);
    assert_int_equal(random_next(&random), 0x6E789E6AA1B965F4U);
    assert_int_equal(random_below(&random, 1000), 0x06C45D188009454FU % 1000);
}

static void numbers_do_not_overflow(void **state) {
    (void)state;
    uint64_t number = 0;
    assert_true(str_to_number(str("18446744073709551615"), &number));
    assert_int_equal(number, UINT64_MAX);
    assert_false(str_to_number(str("18446744073709551616"), &number));
    assert_false(str_to_number(str("-1"), &number));
    assert_false(str_to_number(str(""), &number));
    Natural term = {0};
    Natural product = {0};
    natural_add(&term, UINT64_MAX);
    natural_add_product(&product, &term, UINT32_MAX);
    Buffer digits = {0};
    natural_write(&product, &digits);
    assert_text(digits, "79228162495817593515539431425");
    ARRAY_FREE(&term);
    ARRAY_FREE(&product);
}

static void a_long_text_is_no_decimal(void **state) {
    (void)state;
    char digits[200] = "";
    memset(digits, '1', sizeof digits - 1);
    double number = 0;
    assert_false(str_to_decimal(str(digits), &number));
    assert_true(str_to_decimal(str(" 2.5 "), &number));
    assert_true(number == 2.5);
}

static void colours_are_read_by_name_or_number(void **state) {
    (void)state;
    static const char *const NAMES[] = {"RebeccaPurple", "#639", "663399", " #663399ff "};
    const Color wanted = rgb(0x663399);
    Color color = {0};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        assert_true(color_parse(str(NAMES[i]), &color));
        assert_memory_equal(&color, &wanted, sizeof color);
    }
    assert_false(color_parse(str("#66339"), &color));
    assert_false(color_parse(str("#66339g"), &color));
}

static void a_caret_allows_for_wide_characters_and_hides_controls(void **state) {
    (void)state;
    Report report = {0};
    report_error_at(&report, str("U\nＲ\x1B QQ\nF"), span_of(7, 9), "no");
    Buffer text = {0};
    buffer_printf(&text, "%zu:%zu: ", report.error.place.line, report.error.place.column);
    message_write(&report.error, NULL, &text);
    buffer_add_char(&text, '\n');
    message_write_caret(&report.error, &text);
    assert_text(text, "2:4: no\n  Ｒ\uFFFD QQ\n      ^~\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_is_splitmix64),
        cmocka_unit_test(numbers_do_not_overflow),
        cmocka_unit_test(a_long_text_is_no_decimal),
        cmocka_unit_test(colours_are_read_by_name_or_number),
        cmocka_unit_test(a_caret_allows_for_wide_characters_and_hides_controls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
