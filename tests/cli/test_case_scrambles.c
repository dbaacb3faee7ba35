// `cubehex scramble --set`, through the program.
#include "support/process.h"
#include "support/test.h"

static void a_seed_repeats_and_json_names_the_case(void **state) {
    (void)state;
    Buffer first = cubehex_output(ARGS("scramble", "--set", "PLL:ua,T", "-n", "4", "--seed", "5"));
    assert_text(cubehex_output(ARGS("scramble", "--set", "pll:T, Ua", "-n", "4", "--seed", "5")),
                first.data);
    Buffer json = cubehex_output(ARGS("scramble", "--set", "oll:sune", "--json", "--seed", "1"));
    assert_contains(json.data, "\"case\": \"27\"");
    buffer_free(&json);
    buffer_free(&first);
}

static void an_unknown_name_is_bad_usage(void **state) {
    (void)state;
    assert_outcome(run_cubehex(ARGS("scramble", "--set", "pll:T,Zz"), NULL), 2,
                   "no case \"Zz\"; its cases are Ua, Ub");
    assert_outcome(run_cubehex(ARGS("scramble", "--set", "pll:"), NULL), 2, "no case \"\"");
    assert_outcome(run_cubehex(ARGS("scramble", "--set", "zbll:1"), NULL), 2,
                   "no set \"zbll\"; give a table's file, or one of: f2l oll pll");
    assert_outcome(run_cubehex(ARGS("scramble", "--set", "oll", "-p", "4x4"), NULL), 2,
                   "for the 3x3");
}

static void a_table_gives_its_cases_and_its_puzzle(void **state) {
    (void)state;
    write_file("mine.csv", str("name,alg\nSune,R U R' U R U2 R'\nShort,R U R'\n"));
    Buffer json =
        cubehex_output(ARGS("scramble", "--set", "mine.csv:short", "--json", "-p", "2x2"));
    assert_contains(json.data, "\"case\": \"Short\"");
    assert_contains(json.data, "\"puzzle\": \"2x2\"");
    buffer_free(&json);
    assert_outcome(run_cubehex(ARGS("scramble", "--set", "mine.csv:Long"), NULL), 2,
                   "its cases are Sune, Short");
    assert_outcome(run_cubehex(ARGS("scramble", "--set", "mine.csv", "-p", "megaminx"), NULL), 0,
                   "no solver for the megaminx");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_repeats_and_json_names_the_case),
        cmocka_unit_test(an_unknown_name_is_bad_usage),
        cmocka_unit_test(a_table_gives_its_cases_and_its_puzzle),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
