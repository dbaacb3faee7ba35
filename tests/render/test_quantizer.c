// Choosing a GIF's palette.
#include "base/random.h"
#include "export/quantizer.h"
#include "support/graphics/decoded_frames.h"
#include "support/test.h"

static Color random_color(Random *random) {
    return rgb(random_below(random, 1 << 24));
}

static void colours_that_fit_are_kept_exactly(void **state) {
    (void)state;
    Quantizer quantizer = {0};
    Color palette[MAX_PALETTE_COLORS];
    assert_int_equal(quantizer_choose(&quantizer, palette), 0);
    // Each round also shows that clearing forgets the one before.
    for (uint32_t count = MAX_PALETTE_COLORS; count > 0; count /= 4) {
        for (uint32_t i = 0; i < count; i++) {
            quantizer_count(&quantizer, rgb(count << 16 | i), 1 + i * i);
        }
        assert_int_equal(quantizer_choose(&quantizer, palette), count);
        for (uint32_t i = 0; i < count; i++) {
            const Color color = rgb(count << 16 | i);
            assert_true(color_equal(palette[quantizer_index(&quantizer, color)], color));
        }
        quantizer_clear(&quantizer);
    }
    quantizer_free(&quantizer);
}

// 255 equal cubes of the colour space would each be 40 wide.
static void among_many_colours_a_flat_one_is_exact_and_the_rest_are_near(void **state) {
    (void)state;
    enum { COUNT = 40000 };
    const Color flat = RGB(0x12A150);
    Quantizer quantizer = {0};
    quantizer_count(&quantizer, flat, COUNT);
    Random random = {1};
    for (int i = 0; i < COUNT; i++) {
        quantizer_count(&quantizer, random_color(&random), 1);
    }
    Color palette[MAX_PALETTE_COLORS];
    assert_int_equal(quantizer_choose(&quantizer, palette), MAX_PALETTE_COLORS);
    assert_true(color_equal(palette[quantizer_index(&quantizer, flat)], flat));
    random = (Random){1};
    int total = 0;
    for (int i = 0; i < COUNT; i++) {
        const Color color = random_color(&random);
        total += color_distance(color, palette[quantizer_index(&quantizer, color)]);
    }
    assert_in_range(total / COUNT, 1, 20);
    quantizer_free(&quantizer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(colours_that_fit_are_kept_exactly),
        cmocka_unit_test(among_many_colours_a_flat_one_is_exact_and_the_rest_are_near),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
