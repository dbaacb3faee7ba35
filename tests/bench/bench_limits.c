// Tries the limits of docs/limits.md with 1 GiB of address space. An input at a limit must be
// answered, and one just past it refused within a second of processor time, with a message that
// names the limit. An argument chooses the limits whose names contain it.
#include <stdio.h>
#include <sys/resource.h>

#include "base/memory.h"
#include "base/report.h"
#include "bench/cost/job.h"
#include "support/process.h"

#define MIB ((size_t)1 << 20)
#define STATE "state -f input"
#define FIFTY_BYTES "01234567890123456789012345678901234567890123456789"
#define LONG_COMMENT FIFTY_BYTES FIFTY_BYTES FIFTY_BYTES FIFTY_BYTES FIFTY_BYTES FIFTY_BYTES
#define LONG_SOLVE ",[[0,12345],\"R\",\"" LONG_COMMENT "\",123456]"
#define TABLE "scramble --set ./input"
#define T_PERM "R U R' U' R' F R2 U' R' U' R U R' F'"
#define FIVE_CASES "," T_PERM "," T_PERM "," T_PERM "," T_PERM "," T_PERM
#define FINISHED_GAME "--rings 1 --from 2,4,8,16,32,64,128"

typedef enum LimitKind {
    LIMIT_USUAL,
    LIMIT_TOO_COSTLY, // an input at it needs too much time or memory to try
    LIMIT_CUTS_SHORT, // it refuses nothing: the work stops there, with a notice
} LimitKind;

typedef struct Limit {
    const char *says; // part of the message past it
    Job job;          // its size is the largest that is allowed
    LimitKind kind;
} Limit;

static const Limit LIMITS[] = {
    {"16 MiB", .job = {"text", 16 * MIB, STATE, .unit = "R"}},
    {"16 MiB", .job = {"text, megaminx", 16 * MIB, STATE " -p megaminx --json", .unit = "R"}},
    // Its error is a line of the answer, on standard output.
    {"", .job = {"text, a line", 16 * MIB, STATE " --lines", .unit = "R"}},
    {"16 MiB", .job = {"text, inverted", 8 * MIB, "alg --invert -f input", .unit = "()"}},
    {"16 MiB",
     .job = {"text, inverted moves", 16 * MIB, "alg --invert --mirror M -f input", .unit = "R"}},
    {"16 MiB",
     .job = {"text, inverted comments", 4 * MIB, "alg --invert -f input", .unit = "R//\n"}},
    {"16 MiB", .job = {"text, commutators", 4 * MIB, STATE " --json", .unit = "R,U\n"}},
    // A line feed takes two bytes in the saved game, whose other members need the room of a line.
    {"would not open again", .job = {"text, saved", 16 * MIB / (sizeof "//" LONG_COMMENT + 1) - 1,
                                     STATE " -o a.cubehex", .unit = "//" LONG_COMMENT "\n"}},
    {"100,000 values", .job = {"a saved game's values", 99994, STATE,
                               SAVED_GAME "\"moves\":\"R\",\"x\":[0", ",0", .tail = "]}"}},
    {"64 values", .job = {"an address's values", 63, STATE, "https://example.org/?", "x#=1&",
                          .tail = "alg=R#cubehex"}},

    {"64x64", .job = {"a cube", 64, .command = "state -p # R"}},
    {"64 layers", .job = {"a move's layer", 64, .command = "state -p 64 #R"}},
    {"limit of 1,000", .job = {"nesting", 1000, STATE, .unit = "(", .middle = "R", .closer = ")2"}},
    {"limit of 1,000", .job = {"nesting, colons", 1000, STATE, .unit = "U: ", .middle = "R"}},
    {"2,147,483,647", .job = {"an amount", 2147483647, .command = "state R#"}},
    {"2,147,483,647", .job = {"a count", 2147483647, .command = "state (RU)#"}},
    {"1,000,000", .job = {"slashes", 1000000, STATE, "[", "R", .tail = "/U]"}},
    {"1,000,000",
     .job = {"animated moves", 1000000, .command = "render (R)# --size 16 --duration 1 -o a.gif"}},
    {"1,000,000", .job = {"expanded moves", 1000000, .command = "alg --expand (R)#"}},
    {"1,000,000", .job = {"simplified moves", 500000, "alg --simplify -f input", .unit = "R U "}},
    {"10,000 moves", .job = {"a reviewed solve", 10000, .command = "review --setup F (R)#"}},

    {"1 to 10000", .job = {"answers", 10000, .command = "solve --using RU -n # R"}},
    {"at most 40 moves",
     {"an answer's moves", 40, .command = "solve --using R2U2 -n 9 --max # R2"},
     LIMIT_CUTS_SHORT},

    {"1 to 64", .job = {"tiers", 64, .command = "cell --tiers # 1:1"}},
    {"1 to 64", .job = {"rings", 64, .command = "state --rings #"}},
    {"1,000,000", .job = {"a game", 250000, STATE " -p checkers", .unit = CHECKERS_ROUND}},
    {"1,000,000", .job = {"a game, with --then", 249999, STATE " -p checkers --then 4-17",
                          .unit = CHECKERS_ROUND}},
    {"1,000,000",
     .job = {"a game, played on", 249999, "play -p checkers --level 1 -f input -o a.cubehex",
             .unit = CHECKERS_ROUND}},
    {"1,000,000", .job = {"a game's tree", 999999, STATE " -p checkers --tree --json", "4-17",
                          .unit = "(5-18)"}},
    {"1,000,000", .job = {"a game's depth", 999999, STATE " -p checkers --tree", "4-17", "(4-17",
                          .closer = ")"}},
    {"2,000,000 nodes", .job = {"a record's nodes", 1999998, STATE " -o copy.blksgf", TRIGON_RECORD,
                                ";", .tail = ")"}},
    {"1,000,000",
     .job = {"a record's moves", 999999, STATE, TRIGON_RECORD, "(;2[r4])", .tail = ")"}},
    {"2^4096",
     .job = {"a tile", 4096, .command = "state --json --rings 1 --from 2^#,2,2,4,8,16,32"}},
    {"2^4096",
     .job = {"a merged tile", 4095, .command = "state --rings 1 --from 2^#,2^#,2,2,8,16,32 0-1"}},
    {"1 to 8", .job = {"hints", 8, .command = "hint -p checkers -n #"}},
    {"0 to 64", .job = {"a count's depth", 64, .command = "legal " FINISHED_GAME " --depth #"}},
    {"positions", {"a count, Trigon", 3, .command = "legal -p trigon --depth #"}, LIMIT_TOO_COSTLY},
    {"positions",
     {"a count, checkers", 8, .command = "legal -p checkers --depth #"},
     LIMIT_TOO_COSTLY},
    {"limit for one run",
     {"--turns all", .command = "play --mode slide --rings 64 --level 1 --turns all"},
     LIMIT_CUTS_SHORT},

    {"8,192", .job = {"a picture", 8192, .command = "render R --size # -o a.png"}},
    {"8,192", .job = {"a picture's height", 8192, .command = "render R --size 16x# -o a.png"}},
    {"20,000 frames",
     .job = {"frames", 2222, .command = "render (R)# --size 16 --view plan -o a.gif"}},
    {"more memory",
     {"an animation's memory", 8191, .command = "render R --size # -o a.gif"},
     LIMIT_TOO_COSTLY},
    {"to 600", .job = {"a time-lapse", 600, .command = "render R --size 16 --duration # -o a.gif"}},
    {"256 arrows",
     .job = {"arrows", 255, "render -o a.svg --arrows INPUT", "U0U8", .unit = ",U0U8"}},

    {"100,000 rows",
     .job = {"a table's rows", 99999, TABLE, "name,alg\n", .unit = "A#,R U R' U R U2 R'\n"}},
    {"100,000 rows", .job = {"a list's lines", 100000, TABLE, .unit = "- A#: " T_PERM "\n"}},
    {"100,000", .job = {"a grid's cases", 10000, TABLE, ",UB,UR,UL,DF,DB,DR,DL,FR,FL,BR\n",
                        .unit = "UB" FIVE_CASES FIVE_CASES "\n"}},
    {"100,000 JSON values", .job = {"a table's values", 49999, TABLE, "[", "{\"alg\":\"R U R'\"},",
                                    .tail = "{\"alg\":\"R U R'\"}]"}},
    {"limit of 64",
     {"a table's columns", 62, "sheet input --format svg -o sheet", "name,alg\nA,R U R'", ",",
      .tail = "x"},
     LIMIT_CUTS_SHORT},

    {"256 MiB", .job = {"a timer's file", 256 * MIB / (sizeof LONG_SOLVE - 1), "times input",
                        CSTIMER_EXPORT, LONG_SOLVE, .tail = "]}"}},
    {"1 million", .job = {"solves, JSON", 999999, "times input", CSTIMER_EXPORT,
                          ",[[0,1#],\"R\",\"\",#]", .tail = "]}"}},
    {"1 million", .job = {"solves, CSV", 1000000, "times input", CSTIMER_CSV,
                          .unit = "#;12.34;;R;2025-01-01 10:00:00;12.34\n"}},
    {"1 million", .job = {"solves, Twisty Timer", 1000000, "times input", TWISTY_TIMER_BACKUP,
                          .unit = "\"333\";\"Normal\";\"9100\";\"#\";\"R\";\"0\";\"\"\n"}},
    {"5000 sessions", .job = {"sessions", 4999, "times input", CSTIMER_EXPORT "]",
                              ",\"session1#\":[[[0,1#],\"R\",\"\",#]]", .tail = "}"}},
    {"5000 sessions", .job = {"sessions, Twisty Timer", 5000, "times input", TWISTY_TIMER_BACKUP,
                              .unit = "\"333\";\"Group #\";\"9100\";\"#\";\"R\";\"0\";\"\"\n"}},
    {"200 levels", .job = {"a timer's nesting", 199, "times input", CSTIMER_EXPORT "],\"x\":", "[",
                           "}", .closer = "]"}},
};

static bool try_at_limit(const Limit *limit) {
    if (limit->kind != LIMIT_USUAL) {
        printf("%21s", "");
        return true;
    }
    const Cost at = job_run(&limit->job, limit->job.size);
    printf("at %6.2f s %4ld MB, ", at.seconds, at.peak_megabytes);
    if (at.status != 0) {
        printf("\n  FAILED at the limit, with status %d: %s\n", at.status, at.message);
    }
    return at.status == 0;
}

static bool try_past_limit(const Limit *limit) {
    const Cost past = job_run(&limit->job, limit->job.size + 1);
    printf("past %5.2f s %4ld MB  %.90s\n", past.seconds, past.peak_megabytes, past.message);
    const bool is_named = limit->says[0] == '\0' || str_contains(str(past.message), limit->says);
    const bool is_refused = past.status > STATUS_OK && past.status <= STATUS_SYSTEM;
    const bool holds =
        is_named && (limit->kind == LIMIT_CUTS_SHORT ? past.status == STATUS_OK
                                                     : is_refused && past.seconds < 1);
    if (!holds) {
        printf("  FAILED past the limit, with status %d\n", past.status);
    }
    return holds;
}

int main(int argc, char **argv) {
    if (setrlimit(RLIMIT_AS, &(struct rlimit){1024 * MIB, 1024 * MIB}) != 0 ||
        scratch_enter(NULL) != 0) {
        return 1;
    }
    size_t tried = 0;
    size_t failed = 0;
    for (const Limit *limit = LIMITS; limit < LIMITS + COUNT_OF(LIMITS); limit++) {
        if (argc == 1 || str_contains(str(limit->job.name), argv[1])) {
            printf("%-24s ", limit->job.name);
            const bool is_answered = try_at_limit(limit);
            failed += !try_past_limit(limit) || !is_answered;
            tried++;
            fflush(stdout);
        }
    }
    printf("%zu limits tried, %zu failed\n", tried, failed);
    return scratch_leave(NULL) == 0 && failed == 0 ? 0 : 1;
}
