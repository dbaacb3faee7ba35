// Tests the addresses, names and geometry of Trigon's cells.
#include <math.h>
#include <stdlib.h>

#include "puzzles/trigon/rules/grid.h"
#include "support/test.h"
#include "support/tsv.h"

static const int SOME_TIERS[] = {1, 2, DEFAULT_TIERS, MAX_TIERS};

static Triangle named(int tiers, Str name) {
    Triangle triangle = NO_TRIANGLE;
    assert_true(triangle_read(tiers, name, span_of(0, name.length), &triangle, NULL));
    return triangle;
}

static void assert_has_vertex(Point centroid, Str pair) {
    const double x = strtod(str_cut(&pair, ",").data, NULL);
    const double y = strtod(pair.data, NULL);
    int matches = 0;
    for (int corner = 0; corner < 3; corner++) {
        const Vertex vertex = triangle_vertex(centroid_corner(centroid, corner));
        matches += hypot(vertex.x - x, vertex.y - y) < 1e-5;
    }
    assert_int_equal(matches, 1);
}

static void every_cell_matches_the_table(void **state) {
    (void)state;
    Tsv table = tsv_read("trigon-cells.tsv");
    assert_int_equal(table.rows.count, triangle_count(DEFAULT_TIERS));
    for (size_t i = 0; i < table.rows.count; i++) {
        const char *const *cells = table.rows.items[i].cells;
        const Triangle triangle = named(DEFAULT_TIERS, str(cells[0]));
        const Point centroid = triangle_centroid(DEFAULT_TIERS, triangle);
        Buffer name = {0};
        triangle_write_name(DEFAULT_TIERS, triangle, &name);
        assert_text(name, cells[1]);
        assert_string_equal(centroid_points_up(centroid) ? "up" : "down", cells[2]);
        for (Str vertices = str(cells[3]); vertices.length > 0;) {
            assert_has_vertex(centroid, str_cut(&vertices, " "));
        }
    }
    tsv_free(&table);
}

static void names_addresses_and_centroids_round_trip(void **state) {
    (void)state;
    Buffer text = {0};
    for (size_t i = 0; i < COUNT_OF(SOME_TIERS); i++) {
        const int tiers = SOME_TIERS[i];
        for (Triangle triangle = 0; triangle < triangle_count(tiers); triangle++) {
            assert_int_equal(triangle_at(tiers, triangle_centroid(tiers, triangle)), triangle);
            buffer_resize(&text, 0);
            triangle_write_name(tiers, triangle, &text);
            assert_int_equal(named(tiers, buffer_str(&text)), triangle);
            buffer_resize(&text, 0);
            triangle_write_address(tiers, triangle, &text);
            assert_int_equal(named(tiers, buffer_str(&text)), triangle);
        }
    }
    buffer_free(&text);
}

static void only_the_rim_lacks_neighbours(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(SOME_TIERS); i++) {
        const int tiers = SOME_TIERS[i];
        int open_sides = 0;
        for (Triangle triangle = 0; triangle < triangle_count(tiers); triangle++) {
            const Point centroid = triangle_centroid(tiers, triangle);
            for (int corner = 0; corner < 3; corner++) {
                const Point neighbor = centroid_neighbor(centroid, corner);
                assert_true(centroid_points_up(neighbor) != centroid_points_up(centroid));
                open_sides += triangle_at(tiers, neighbor) == NO_TRIANGLE;
            }
        }
        assert_int_equal(open_sides, HEX_DIRECTIONS * tiers);
    }
}

static void cells_off_the_board_are_refused(void **state) {
    (void)state;
    static const char *const NAMES[] = {"0:1", "7:1", "1:0",    "1:82", "a1",
                                        "r0",  "r19", "zzzzz1", "",     ":"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        const Str name = str(NAMES[i]);
        Triangle triangle = 0;
        Report report = {0};
        assert_false(
            triangle_read(DEFAULT_TIERS, name, span_of(0, name.length), &triangle, &report));
        assert_contains(report.error.text, "1:1 to 6:81");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_cell_matches_the_table),
        cmocka_unit_test(names_addresses_and_centroids_round_trip),
        cmocka_unit_test(only_the_rim_lacks_neighbours),
        cmocka_unit_test(cells_off_the_board_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
