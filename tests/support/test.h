// What every test includes: cmocka, after the headers that it needs, and assertions about text.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "puzzles/list.h"

// Compares, and frees `text`.
void assert_text(Buffer text, const char *wanted);

void assert_str(Str text, const char *wanted);
void assert_contains(const char *text, const char *part);
