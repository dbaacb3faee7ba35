#include "boards/checkers/player/player.h"

#include "boards/checkers/player/contest.h"
#include "boards/checkers/player/race.h"
#include "boards/checkers/player/route.h"

enum { LEISURELY_ROUNDS = 30 };

typedef struct Level {
    Style style;
    size_t race_width;
} Level;

static const Level LEVELS[HIGHEST_LEVEL + 1] = {
    [1] = {{0, 5 * ROW_COST}, 16},        [2] = {{0, ROW_COST / 2}, 32},
    [3] = {{1500, ROW_COST / 8}, 128},    [4] = {{20000, ROW_COST / 8}, 1000},
    [5] = {{250000, ROW_COST / 8}, 6000},
};

static bool is_way_clear(const Field *field, int player, const Route *route) {
    const int last_row = route_last_row(route, &field->sides[player]);
    for (int rival = 1; rival <= field->players && last_row > DOORSTEP_ROW; rival++) {
        for (int marble = 0; rival != player && marble < MARBLES; marble++) {
            if (route->rows[field->sides[rival].marbles[marble]] < last_row) {
                return false;
            }
        }
    }
    return true;
}

// No move goes backwards, and in a long game each must gain, so the game cannot go round in
// circles.
static void keep_advances(const Checkers *game, const Field *field, const Route *route,
                          bool is_hurried, Leaps *leaps) {
    int count = 0;
    for (int i = 0; i < leaps->count; i++) {
        const Leap leap = leaps->items[i];
        if (route_gain(route, leap) > 0 ||
            (!is_hurried && route->rows[leap.to] == route->rows[leap.from]) ||
            field_winner_after(field, game->turn, leap) == game->turn) {
            leaps->items[count++] = leap;
        }
    }
    leaps->count = count;
}

Move checkers_choose(const State *state, Effort effort) {
    const Checkers *game = (const Checkers *)state;
    const Level level = LEVELS[effort.level];
    Field field = field_of(game);
    const Route route = route_to(checkers_goal(game, game->turn));
    effort.random.state += game->move_count;
    Leaps leaps;
    field_leaps(&field, game->turn, &leaps);
    keep_advances(game, &field, &route,
                  effort.level == LOWEST_LEVEL ||
                      game->move_count >= (uint32_t)LEISURELY_ROUNDS * game->players,
                  &leaps);
    Leap leap;
    if ((leaps.count == 0 || is_way_clear(&field, game->turn, &route)) &&
        race_plan(&field, game->turn, level.race_width, effort, &leap)) {
        return move_between(leap.from, leap.to);
    }
    if (leaps.count == 0) {
        field_leaps(&field, game->turn, &leaps);
    }
    leap = contest_choose(&field, game->turn, &leaps, level.style, effort);
    return move_between(leap.from, leap.to);
}
