#include "boards/checkers/player/contest.h"

#include <string.h>

#include "boards/checkers/player/route.h"

enum {
    DEEPEST = 48, // in turns
    FULL_WEIGHT = 256,
    VICTORY = 1 << 28,
    BEYOND_ALL = 2 * VICTORY,
    WINNING_GAIN = INT16_MAX,
    WIDEST = 32,
    CLOCK_INTERVAL = 128,
};

typedef struct Choice {
    Leap leap;
    int worth;
} Choice;

// The best few moves, the best first.
typedef struct Shortlist {
    int count;
    Choice items[WIDEST + 1];
} Shortlist;

typedef struct Contest {
    const Field *field;
    int player;
    Effort effort;
    Route routes[MAX_PLAYERS + 1];
    int weights[DEEPEST]; // of a gain, by turn
    int depth;
    atomic_int_fast64_t positions_left;
    atomic_bool is_stopped;
    int count;
    Choice choices[MOST_LEAPS]; // each worth is the move's bias
    pthread_mutex_t lock;       // for all below
    int next;
    bool is_first_weighed;
    int best;
    int best_worth;
} Contest;

// One thread's way through the tree.
typedef struct Walk {
    Contest *contest;
    Field field;
} Walk;

static int mover_at(const Contest *contest, int turn) {
    return (contest->player - 1 + turn) % contest->field->players + 1;
}

// Several rivals do not gang up, so each is expected to make the move that gains the most.
static int width_at(const Contest *contest, int turn) {
    if (turn + 1 == contest->depth) {
        return 1;
    }
    return contest->field->players == 2 || mover_at(contest, turn) == contest->player ? 14 : 1;
}

static void shortlist_add(Shortlist *list, int width, Choice choice) {
    int place = list->count;
    for (; place > 0 && list->items[place - 1].worth < choice.worth; place--) {
        list->items[place] = list->items[place - 1];
    }
    list->items[place] = choice;
    list->count = MIN(list->count + 1, width);
}

static void draw_shortlist(Walk *walk, int turn, Shortlist *list) {
    const int mover = mover_at(walk->contest, turn);
    const int width = width_at(walk->contest, turn);
    Leaps leaps;
    field_leaps(&walk->field, mover, &leaps);
    list->count = 0;
    for (int i = 0; i < leaps.count; i++) {
        const Leap leap = leaps.items[i];
        const int gain = field_winner_after(&walk->field, mover, leap) == mover
                             ? WINNING_GAIN
                             : route_gain(&walk->contest->routes[mover], leap);
        shortlist_add(list, width, (Choice){leap, gain});
    }
}

static bool must_stop(Contest *contest) {
    const int64_t left = --contest->positions_left;
    if (left < 0 || (left % CLOCK_INTERVAL == 0 && effort_is_spent(&contest->effort))) {
        contest->is_stopped = true;
    }
    return contest->is_stopped;
}

static int worth_of_turn(Walk *walk, int turn, int floor, int ceiling);

static int worth_of_leap(Walk *walk, int turn, Leap leap, int floor, int ceiling) {
    const Contest *contest = walk->contest;
    const int mover = mover_at(contest, turn);
    const int winner = field_winner_after(&walk->field, mover, leap);
    if (winner != NOBODY) {
        const int victory = VICTORY - turn * (VICTORY / (2 * DEEPEST));
        return winner == contest->player ? victory : -victory;
    }
    const int gain = contest->weights[turn] * route_gain(&contest->routes[mover], leap);
    if (turn + 1 == contest->depth) {
        return gain;
    }
    field_move(&walk->field, mover, leap.marble, leap.to);
    const int rest = worth_of_turn(walk, turn + 1, floor - gain, ceiling - gain);
    field_move(&walk->field, mover, leap.marble, leap.from);
    return gain + rest;
}

// The worth of the rest of the line, held between `floor` and `ceiling`.
static int worth_of_turn(Walk *walk, int turn, int floor, int ceiling) {
    if (turn == walk->contest->depth || must_stop(walk->contest)) {
        return 0;
    }
    Shortlist list;
    draw_shortlist(walk, turn, &list);
    if (list.count == 0) {
        return worth_of_turn(walk, turn + 1, floor, ceiling);
    }
    const bool is_own = mover_at(walk->contest, turn) == walk->contest->player;
    for (int i = 0; i < list.count && floor < ceiling; i++) {
        const int worth = worth_of_leap(walk, turn, list.items[i].leap, floor, ceiling);
        floor = is_own ? MAX(floor, worth) : floor;
        ceiling = is_own ? ceiling : MIN(ceiling, worth);
    }
    return is_own ? floor : ceiling;
}

// The threads share out the first moves.
static void weigh_choices(void *context) {
    Contest *contest = context;
    Walk walk = {contest, *contest->field};
    pthread_mutex_lock(&contest->lock);
    while (contest->next < contest->count && !contest->is_stopped) {
        const int index = contest->next++;
        const Choice choice = contest->choices[index];
        const int floor = contest->best_worth - choice.worth;
        pthread_mutex_unlock(&contest->lock);
        const int worth = choice.worth + worth_of_leap(&walk, 0, choice.leap, floor, BEYOND_ALL);
        pthread_mutex_lock(&contest->lock);
        contest->is_first_weighed |= index == 0 && !contest->is_stopped;
        if (!contest->is_stopped && worth > contest->best_worth) {
            contest->best = index;
            contest->best_worth = worth;
        }
    }
    pthread_mutex_unlock(&contest->lock);
}

// Brings the best choice to the front. A search that is cut short still counts, if it has weighed
// the choice that was there.
static void search_to(Contest *contest, int depth) {
    contest->depth = depth;
    contest->next = 0;
    contest->is_first_weighed = false;
    contest->best_worth = -BEYOND_ALL;
    run_on_threads(contest->effort.deadline > 0 && depth > 2 ? core_count() : 1, weigh_choices,
                   contest);
    if (contest->is_first_weighed) {
        const Choice best = contest->choices[contest->best];
        memmove(contest->choices + 1, contest->choices, (size_t)contest->best * sizeof best);
        contest->choices[0] = best;
    }
}

// Later gains count for less: they are less certain, and otherwise a good move could be put off for
// ever.
static void set_weights(Contest *contest) {
    const int rivals = MAX(contest->field->players - 1, 1);
    int weight = FULL_WEIGHT;
    for (int turn = 0; turn < DEEPEST; turn++) {
        contest->weights[turn] =
            mover_at(contest, turn) == contest->player ? weight : -weight / rivals;
        weight = weight * 95 / 100;
    }
}

static int by_falling_worth(const void *a, const void *b) {
    const Choice *first = a;
    const Choice *second = b;
    return second->worth != first->worth ? second->worth - first->worth
                                         : memcmp(&first->leap, &second->leap, sizeof(Leap));
}

// The longest moves come first, since they are the likeliest to be best.
static void list_choices(Contest *contest, const Leaps *leaps, uint32_t whim) {
    contest->count = leaps->count;
    for (int i = 0; i < leaps->count; i++) {
        const Leap leap = leaps->items[i];
        contest->choices[i] = (Choice){leap, route_gain(&contest->routes[contest->player], leap)};
    }
    qsort(contest->choices, (size_t)contest->count, sizeof(Choice), by_falling_worth);
    for (int i = 0; i < leaps->count; i++) {
        contest->choices[i].worth = (int)random_below(&contest->effort.random, whim * FULL_WEIGHT);
    }
}

Leap contest_choose(const Field *field, int player, const Leaps *leaps, Style style,
                    Effort effort) {
    Contest contest = {.field = field,
                       .player = player,
                       .effort = effort,
                       .positions_left = effort.deadline > 0 ? INT64_MAX : style.positions,
                       .lock = PTHREAD_MUTEX_INITIALIZER};
    for (int mover = 1; mover <= field->players; mover++) {
        contest.routes[mover] = route_to(field->sides[mover].goal);
    }
    set_weights(&contest);
    list_choices(&contest, leaps, style.whim);
    const int stride = field->players == 2 ? 1 : field->players;
    for (int depth = 1;
         depth <= DEEPEST && !contest.is_stopped && abs(contest.best_worth) < VICTORY / 4;
         depth += stride) {
        search_to(&contest, depth);
    }
    pthread_mutex_destroy(&contest.lock);
    return contest.choices[0].leap;
}
