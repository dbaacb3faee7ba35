#include "boards/trigon/player/shortlist.h"

#include "boards/trigon/player/glance.h"

enum {
    SIFTED_PER_KEPT = 4,
    RATING_NOISE = 8,
    ZONE_COUNT = 3,
};

// What a cell is worth to a colour that can reach it, by zones of distance from its anchors.
enum {
    NEAR_CELL = -6,
    MIDDLE_CELL = 14,
    FAR_CELL = 24,
    NEAR_CELL_ALONE = -30,
    MIDDLE_CELL_ALONE = 10,
    FAR_CELL_ALONE = 20,
    RIVAL_PERCENT = 200,
    AMPLE_TERRITORY = 3600,
    EXTRA_SIZE = 190,
};

// Keeps the best `length` of what it is offered.
static void offer(Shortlist *list, int length, Candidate candidate) {
    if (list->count == length && candidate.rating <= list->items[length - 1].rating) {
        return;
    }
    list->count = MIN(list->count + 1, length);
    int place = list->count - 1;
    for (; place > 0 && list->items[place - 1].rating < candidate.rating; place--) {
        list->items[place] = list->items[place - 1];
    }
    list->items[place] = candidate;
}

static int count_uncontested(const Field *field, const Bitboard *reaches, int color) {
    Bitboard alone = reaches[color];
    for (int other = 0; other < field->color_count; other++) {
        if (field_are_rivals(field, color, other)) {
            for (int row = MARGIN_ROWS; row < END_ROW; row++) {
                alone.rows[row] &= ~reaches[other].rows[row];
            }
        }
    }
    return bitboard_count(&alone);
}

static void measure_territories(const Field *field, const Ground *grounds, int *territories) {
    const int reached[ZONE_COUNT] = {NEAR_CELL, MIDDLE_CELL, FAR_CELL};
    const int alone[ZONE_COUNT] = {NEAR_CELL_ALONE, MIDDLE_CELL_ALONE, FAR_CELL_ALONE};
    Bitboard reaches[MAX_COLORS];
    for (int zone = 0; zone < ZONE_COUNT; zone++) {
        for (int color = 0; color < field->color_count; color++) {
            const Ground *ground = &grounds[color];
            const Bitboard inner =
                zone == 0 ? ground->anchors : bitboard_spread(&reaches[color], &ground->usable);
            reaches[color] = bitboard_spread(&inner, &ground->usable);
        }
        for (int color = 0; color < field->color_count; color++) {
            territories[color] += reached[zone] * bitboard_count(&reaches[color]) +
                                  alone[zone] * count_uncontested(field, reaches, color);
        }
    }
}

static int rate_territories(const Field *field, Drop drop) {
    Ground grounds[MAX_COLORS];
    int territories[MAX_COLORS] = {0};
    field_foresee(field, drop, grounds);
    measure_territories(field, grounds, territories);
    int own = 0;
    int rivals = 0;
    for (int color = 0; color < field->color_count; color++) {
        // The more room a colour has, the less it needs more.
        const int territory = MAX(territories[color], 0);
        const int worth = 2 * AMPLE_TERRITORY * territory / (AMPLE_TERRITORY + territory);
        *(field_are_rivals(field, field->to_move, color) ? &rivals : &own) += worth;
    }
    return own - rivals * RIVAL_PERCENT / (50 * field->player_count) +
           EXTRA_SIZE * field->fans->stamps[drop.form].size;
}

static void sift(Shortlist *list, const Field *field, int length, Random *random) {
    Glance glance;
    Drops drops = {0};
    glance_start(&glance, field);
    field_list(field, &drops);
    list->count = 0;
    for (size_t i = 0; i < drops.count; i++) {
        const int noise = (int)(random_next(random) % RATING_NOISE);
        offer(list, length,
              (Candidate){drops.items[i], glance_rate(&glance, drops.items[i]) + noise});
    }
    ARRAY_FREE(&drops);
}

void shortlist_make(Shortlist *list, Field *field, int length, Random *random) {
    Shortlist sifted;
    field_tidy(field);
    sift(&sifted, field, MIN(SIFTED_PER_KEPT * length, LONGEST_SHORTLIST), random);
    list->count = 0;
    for (int i = 0; i < sifted.count; i++) {
        Candidate candidate = sifted.items[i];
        candidate.rating += rate_territories(field, candidate.drop);
        offer(list, length, candidate);
    }
}
