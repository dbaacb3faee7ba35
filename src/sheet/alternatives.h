// Tells several algorithms for one case from one algorithm in several parts.
#pragma once

#include "sheet/cells.h"

typedef ARRAY(Str) Texts;

// Whether `other` finishes the step that `first` does, from the same case. `turns` is as in
// `TwistyRules.solves_same_case`.
bool algorithms_solve_same_case(const SheetContext *context, Str first, Str other, Buffer *turns);

typedef enum CellParts { PARTS_ONE, PARTS_SEQUENCE, PARTS_ALTERNATIVES } CellParts;

// Appends the cell's algorithms: its lines or its runs between commas if they are alternatives, and
// otherwise the whole cell.
CellParts alternatives_split(const SheetContext *context, Str cell, Texts *algorithms);
