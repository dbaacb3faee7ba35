#include "puzzles/checkers/panel/rule_pictures.h"

#include "puzzles/checkers/rules/board.h"

// Yellow has left a marble at the tip of Blue's goal, which has one free hole.
static const char NEARLY_WON[] = "222222.22.......2............................................."
                                 "...............................1..........1......1.11111112 1";

// Blue is nearest, as it is for the person in a new game.
const RulePicture CHECKERS_RULE_PICTURES[] = {
    {"Cross the star",
     "Race your ten marbles to the opposite point, which is painted in your colour. Nothing is "
     "captured.",
     .near_side = 1, .position = "", .moves = ""},
    {"Step or hop",
     "On your turn, one marble steps to a free hole beside it, or hops over marbles of any colour, "
     "as often as it can and you like.",
     .near_side = 1, .position = "", .moves = "6-15 111-102", .suggestion = "1-28", .zoom = 1.5F,
     .pan = {{0, -0.78F}}},
    {"Long jumps",
     "A marble may also hop over a far one, and lands as far beyond it. The line must be clear. "
     "Short jumps leave this out.",
     .near_side = 1, .position = "", .moves = "8-17 112-103 17-29 113-105", .suggestion = "9-50",
     .zoom = 1.5F, .pan = {{0, -0.46F}}},
    {"Fill your goal",
     "You win when your goal is full and your home holds none of yours. Others' marbles in your "
     "goal help to fill it, so nobody can block you.",
     .near_side = 1, .position = NEARLY_WON, .moves = "", .suggestion = "104-112", .zoom = 1.5F,
     .pan = {{0, 0.8F}}},
    {"Places and partners",
     "Three or more can play on for second and third. Four or six can play in pairs: partners "
     "start opposite, and win once both are across.",
     .options.values[CHECKERS_PLAYERS] = 6, .near_side = 1, .position = "", .moves = ""},
    {0},
};
