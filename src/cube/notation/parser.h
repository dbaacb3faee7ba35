// The one reader of cube notation; docs/notation.md describes what it takes.
#pragma once

#include "cube/notation/alg.h"

// On success the caller frees `alg`, and keeps `text` alive as long as it prints comments.
bool alg_parse(Str text, const Options *options, Alg *alg, Report *report);
