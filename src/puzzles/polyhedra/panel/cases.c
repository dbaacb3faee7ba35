// How these puzzles' cases are pictured in the Cases mode.
#include "puzzles/polyhedra/panel/panel_data.h"
#include "puzzles/polyhedra/solver/case_scrambler.h"
#include "puzzles/polyhedra/view/case_view.h"
#include "puzzles/polyhedra/view/look.h"
#include "window/twisty/cases/case_hooks.h"

// A list may ask for a flat diagram or a solid. Otherwise the case decides.
static const char *choose_view(Tab *tab, const Sheet *sheet, Frame *frame) {
    const PolyhedronCaseView fitting =
        polyhedron_case_view((const Polyhedron *)frame->moment.before);
    const bool is_flat =
        sheet->diagram == DIAGRAM_ANY ? fitting.is_last_layer : sheet->diagram == DIAGRAM_FLAT;
    frame->view.kind = is_flat ? VIEW_PLAN : VIEW_SOLID;
    POLYHEDRON_PALETTE.copy(tab, &frame->view);
    (LOOK_OF(PolyhedronLook, &frame->view))->arrows =
        str(is_flat && fitting.has_arrows ? "auto" : "");
    return NULL;
}

const CaseHooks POLYHEDRON_CASES = {.example = "Sledgehammer: R' L R L'",
                                    .choose_view = choose_view,
                                    .scrambler = &POLYHEDRON_SCRAMBLER};
