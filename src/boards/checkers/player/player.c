#include "boards/checkers/player/player.h"

#include "boards/checkers/player/contest.h"
#include "boards/checkers/player/race.h"

enum { DOORSTEP_ROW = GOAL_ROWS + 2 }; // ten marbles that wait outside the goal fit within it

typedef struct Level {
    Style style;
    size_t race_width;
} Level;

static const Level LEVELS[HIGHEST_LEVEL + 1] = {
    [1] = {{.positions = 0, .breadth = 1, .whim = 300}, .race_width = 16},
    [2] = {{.positions = 30, .breadth = 4, .whim = 20}, .race_width = 32},
    [3] = {{.positions = 1000, .breadth = 5, .whim = 6}, .race_width = 128},
    [4] = {{.positions = 12000, .breadth = 6, .whim = 4}, .race_width = 800},
    [5] = {{.positions = 160000, .breadth = 7, .whim = 4}, .race_width = 4000},
};

// Tuned by self-play.
static const Tolls SHORT_JUMP_TOLLS = {.row = 4, .lag = 3, .stray = 4};
static const Tolls LONG_JUMP_TOLLS = {.row = 10, .lag = 3, .stray = 6};

// Whether the rivals matter no longer. The lowest level dawdles until it is all but there.
static bool is_race(const Checkers *game, const Route *route, int level) {
    int last_row = 0;
    int first_rival_row = LINES;
    for (int hole = 0; hole < HOLE_COUNT; hole++) {
        if (game->owners[hole] == game->turn) {
            last_row = MAX(last_row, route->rows[hole]);
        } else if (game->owners[hole] != NOBODY) {
            first_rival_row = MIN(first_rival_row, route->rows[hole]);
        }
    }
    return last_row <= DOORSTEP_ROW || (level > LOWEST_LEVEL && last_row <= first_rival_row);
}

// A contest chooses among these, so it needs no memory to keep from going round in circles.
static Leaps advances_among(const Leaps *leaps, const Field *field, int player,
                            const Route *route) {
    Leaps advances = {0};
    for (int i = 0; i < leaps->count; i++) {
        const Leap leap = leaps->items[i];
        if (route_gain(route, leap) > 0 || field_winner_after(field, player, leap) == player) {
            advances.items[advances.count++] = leap;
        }
    }
    return advances;
}

Move checkers_choose(const State *state, Effort effort) {
    const Checkers *game = (const Checkers *)state;
    const int player = game->turn;
    const Level level = LEVELS[effort.level];
    const Tolls tolls = game->has_long_jumps ? LONG_JUMP_TOLLS : SHORT_JUMP_TOLLS;
    const Route route = route_to(checkers_goal(game, player), tolls);
    Field field = field_of(game);
    Leaps leaps;
    field_leaps(&field, player, &leaps);
    const Leaps advances = advances_among(&leaps, &field, player, &route);

    // A position that does come round again gets a new draw.
    effort.random.state += game->move_count;
    Leap leap;
    const bool is_racing = advances.count == 0 || is_race(game, &route, effort.level);
    if (!is_racing || !race_plan(&field, player, level.race_width, effort, &leap)) {
        leap = contest_choose(&field, player, advances.count > 0 ? &advances : &leaps, tolls,
                              level.style, effort);
    }
    return move_between(leap.from, leap.to);
}
