// Reading and writing timers' files, for tests.
#pragma once

#include "practice/timers/timer_file.h"

#define CSV_HEADER "No.;Time;Comment;Scramble;Date;P.1\r\n"
#define BACKUP_HEADER "Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment\n"

// It asserts that the text is recognised and read, as a file named Monday.txt. The caller frees the
// result.
History timer_history(const char *text);

// Asserts that it is refused at that place, with those words, and that nothing is kept.
void assert_timer_file_refused(const char *text, size_t line, size_t column, const char *words);

// Asserts that csTimer's JSON for the history has this piece.
void assert_export_has(const History *history, const char *piece);

const Solve *solve_at(const History *history, size_t session, size_t index);
