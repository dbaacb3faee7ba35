// Exports what a tab shows: a dialog asks for the file, and a job writes it.
//
// The loop polls for the result. There is one export at a time.
#pragma once

#include "os/job.h"
#include "window/dialogs/export_moves.h"
#include "window/tab.h"

// All zeros is idle, with the default choices.
typedef struct ExportDialog {
    Tab *tab;
    size_t size_choice;
    bool is_clear;
    bool has_caption;
    bool has_score;
    ExportMoves moves;

    Job job;
    Buffer path; // of the export that is under way
} ExportDialog;

void export_dialog_open(ExportDialog *dialog, Tab *tab);

// While an export runs, floats its progress over the viewport, with a button to cancel it.
void export_layout_progress(ExportDialog *dialog, Rect viewport);

// Returns whether there was an export to cancel.
bool export_cancel(ExportDialog *dialog);

// Tells the result, once there is one.
void export_poll(ExportDialog *dialog);

// Ends the job: an animation is cancelled, and a still is finished.
void export_stop(ExportDialog *dialog);
