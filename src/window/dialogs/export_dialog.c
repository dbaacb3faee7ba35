#include "window/dialogs/export_dialog.h"

#include "base/unicode.h"
#include "export/export_job.h"
#include "os/paths.h"
#include "window/thumbnail.h"

// MP4 needs ffmpeg, which a browser cannot run.
static const char *const EXTENSIONS[] = {".png", ".svg", ".gif", ".webp", ".mp4", NULL};
static const char *const BROWSER_EXTENSIONS[] = {".png", ".svg", ".gif", ".webp", NULL};
static const FileChooserPurpose PURPOSE = {"Export", "Export", true, EXTENSIONS};
static const FileChooserPurpose BROWSER_PURPOSE = {"Export", "Export", true, BROWSER_EXTENSIONS};

typedef struct PictureSize {
    int width;
    int height;
} PictureSize;

static const char *const SIZE_LABELS[] = {"As shown", "512", "1024", "2048", "Wide"};
static const PictureSize SIZES[] = {{0, 0}, {512, 512}, {1024, 1024}, {2048, 2048}, {1280, 720}};

// Behind a preview that has no background. Such a picture is drawn for a white page.
static const Color CHECKS[] = {RGB(0xFFFFFF), RGB(0xE4E6EB)};

static const double REDRAW_SECONDS = 0.05;

static size_t move_count(const ExportDialog *dialog) {
    return dialog->tab->game.timeline.moves.count;
}

static FileChooser *chooser_of(const ExportDialog *dialog) {
    return &dialog->tab->host->chooser;
}

static const char *typed_name(const ExportDialog *dialog) {
    return buffer_str(&chooser_of(dialog)->name.editor.text).data;
}

static bool has_move_rows(const ExportDialog *dialog) {
    return path_is_animated(typed_name(dialog)) && move_count(dialog) > 0;
}

// It is valid until the next call on the game.
static Export export_of_view(ExportDialog *dialog, const char *path) {
    const bool is_animated = path_is_animated(path);
    const double time = tab_shown_time(dialog->tab);
    const Frame frame = tab_frame(dialog->tab);
    Export export = {.path = path,
                     .puzzle = frame.puzzle,
                     .view = frame.view,
                     .overlay.marked = is_animated ? NO_PICK : frame.overlay.marked,
                     .pace = dialog->tab->host->pace,
                     .limit = is_animated ? ALL_MOVES : (uint64_t)time,
                     .fraction = is_animated ? 0 : time - floor(time),
                     .shown = frame.moment.progress == 0 ? frame.moment.before : NULL,
                     .has_score = dialog->has_score && tab_is_board(dialog->tab),
                     .counts_frames = true};
    if (is_animated && move_count(dialog) > 0) {
        export_moves_apply(&dialog->moves, move_count(dialog), &export);
    }
    export.view.has_caption = dialog->has_caption;
    const Color background = dialog->is_clear ? (Color){0} : host_viewport_color(dialog->tab->host);
    export_set_background(&export, &background);
    return export;
}

static PictureSize chosen_size(const ExportDialog *dialog) {
    const Rect viewport = dialog->tab->host->viewport.rect;
    if (SIZES[dialog->size_choice].width > 0) {
        return SIZES[dialog->size_choice];
    }
    return (PictureSize){CLAMP((int)viewport.width, 1, MAX_PICTURE_SIDE),
                         CLAMP((int)viewport.height, 1, MAX_PICTURE_SIDE)};
}

static void start(ExportDialog *dialog, const char *path) {
    const PictureSize size = chosen_size(dialog);
    buffer_set(&dialog->path, str(path));
    const Export export = export_of_view(dialog, dialog->path.data);
    export_job_start(&dialog->job, &export, &dialog->tab->game.timeline.document, size.width,
                     size.height);
}

static void handle_result(ExportDialog *dialog, FileChooserResult result) {
    if (result == CHOOSER_CHOSEN) {
        start(dialog, chooser_of(dialog)->path.data);
    }
    if (result != CHOOSER_WAITING) {
        host_close_dialog(dialog->tab->host);
    }
}

static void draw_checks(Ui *ui, Rect rect) {
    enum { SIDE = 12 };
    ui_fill(ui, rect, CHECKS[0], 0);
    for (int row = 0; (float)(row * SIDE) < rect.height; row++) {
        for (int column = row % 2; (float)(column * SIDE) < rect.width; column += 2) {
            const Rect check = {rect.x + (float)(column * SIDE), rect.y + (float)(row * SIDE), SIDE,
                                SIDE};
            ui_fill(ui, rect_intersect(check, rect), CHECKS[1], 0);
        }
    }
}

// An animation is shown at the end of its range that was last chosen, or else as the window is.
static void draw_preview(ExportDialog *dialog, Rect room) {
    Ui *ui = &dialog->tab->host->ui;
    const PictureSize size = chosen_size(dialog);
    const vec2s pixels = {{(float)size.width, (float)size.height}};
    const float factor = fminf(room.width / pixels.x, room.height / pixels.y);
    const Rect rect = rect_centered(room, factor * pixels.x, factor * pixels.y);
    Export export = export_of_view(dialog, typed_name(dialog));
    const bool is_animated = path_is_animated(export.path);
    if (is_animated) {
        export.limit = export_moves_previewed(&dialog->moves, move_count(dialog),
                                              (size_t)tab_shown_time(dialog->tab));
        export.shown = NULL;
    }
    Frame frame = export_frame(&export, &dialog->tab->game.timeline);
    frame.is_animation = is_animated;
    if (export.background.alpha < UINT8_MAX) {
        draw_checks(ui, rect);
    }
    ui_fill(ui, rect, export.background, 0);
    thumbnail_draw_picture(ui, rect, &frame, pixels);
    ui_border(ui, rect, ui->theme->line, 0, 1);
}

// A time-lapse always has the score, so there is no switch for it then.
static bool has_score_switch(const ExportDialog *dialog) {
    return tab_is_board(dialog->tab) && !(has_move_rows(dialog) && dialog->moves.length_choice > 0);
}

static void layout_options(void *context, Rect column) {
    enum { SWITCHES_WIDTH = 19 * GRID };
    ExportDialog *dialog = context;
    Ui *ui = &dialog->tab->host->ui;
    ui_choice_row(ui, &column, "Size", SIZE_LABELS, COUNT_OF(SIZE_LABELS), &dialog->size_choice);
    if (has_move_rows(dialog)) {
        export_moves_layout(ui, &column, &dialog->moves, move_count(dialog));
    }
    Rect left = cut_left(&column, SWITCHES_WIDTH);
    ui_switch_row(ui, &left, "No background", &dialog->is_clear);
    ui_switch_row(ui, &left, "Caption", &dialog->has_caption);
    if (has_score_switch(dialog)) {
        ui_switch_row(ui, &left, "Score", &dialog->has_score);
    }
    const PictureSize size = chosen_size(dialog);
    ui_printf(ui, cut_top(&left, 3 * GRID), small_text(ui->theme->muted, ALIGN_LEFT),
              "%d × %d pixels", size.width, size.height);
    cut_left(&column, 2 * GRID);
    cut_top(&column, GRID / 2.0F);
    if (column.width > 0) {
        draw_preview(dialog, column);
    }
}

// The preview takes the height that the list of files can spare.
static void layout(void *context) {
    enum { TALLEST_PREVIEW = 26 * GRID, OTHER_HEIGHT = 56 * GRID };
    ExportDialog *dialog = context;
    Ui *ui = &dialog->tab->host->ui;
    const float rows = has_move_rows(dialog) ? export_moves_height(ui) : 0;
    const float switches = (tab_is_board(dialog->tab) ? 3.0F : 2.0F) * ui->control_height;
    const float preview =
        glm_clamp(fminf(ui->bounds.height - OTHER_HEIGHT - rows, ui->bounds.width / 2.5F),
                  switches + 3 * GRID, TALLEST_PREVIEW);
    const FileChooserOptions options = {ui->control_height + GRID + rows + preview, layout_options,
                                        dialog};
    handle_result(dialog, file_chooser_layout(ui, chooser_of(dialog), options));
}

static bool handle_key(void *context, const Event *event) {
    ExportDialog *dialog = context;
    handle_result(dialog,
                  file_chooser_handle_key(chooser_of(dialog), event, dialog->tab->host->window));
    return command_of_key(event) != COMMAND_QUIT;
}

// The open file's name without its extension, or else the puzzle's. A % would number frames.
static void write_first_name(Tab *tab, Buffer *out) {
    const Str stem = path_stem(buffer_str(&tab->path).data);
    if (stem.length == 0 || !utf8_is_valid(stem)) {
        rules_write_name(tab->rules, tab_options(tab), out);
        return;
    }
    for (size_t i = 0; i < stem.length; i++) {
        const char byte = stem.data[i];
        buffer_add_char(out, (char)(byte == '%' || (uint8_t)byte < ' ' ? '_' : byte));
    }
}

void export_dialog_open(ExportDialog *dialog, Tab *tab) {
    if (dialog->job.is_running) {
        host_say(tab->host, TONE_NOTICE,
                 "One export is under way. Wait for it, or cancel it first.");
    } else if (bound_field_finish(tab)) {
        Buffer name = {0};
        write_first_name(tab, &name);
        buffer_add(&name, str(EXTENSIONS[0]));
        dialog->tab = tab;
        dialog->moves = (ExportMoves){.length_choice = dialog->moves.length_choice};
        // An open sheet leaves the puzzle a strip that is too low for a picture.
        if (dialog->size_choice == 0 && tab->host->arrangement == ARRANGEMENT_TALL &&
            tab->host->sheet.is_open) {
            dialog->size_choice = 1;
        }
        dialog->has_caption |= tab->view.has_caption;
        file_chooser_open(chooser_of(dialog), WINDOW_IS_IN_BROWSER ? &BROWSER_PURPOSE : &PURPOSE,
                          buffer_str(&name));
        host_open_dialog(tab->host, (Dialog){layout, handle_key, .context = dialog});
        buffer_free(&name);
    }
}

void export_layout_progress(ExportDialog *dialog, Rect viewport) {
    if (dialog->job.is_running) {
        Ui *ui = &dialog->tab->host->ui;
        if (ui_progress(ui, viewport, "Exporting", progress_fraction(&dialog->job.progress))) {
            export_cancel(dialog);
        }
        ui_wake(ui, dialog->tab->host->now + REDRAW_SECONDS);
    }
}

bool export_cancel(ExportDialog *dialog) {
    return dialog->job.is_running && !atomic_exchange(&dialog->job.progress.is_cancelled, true);
}

void export_poll(ExportDialog *dialog) {
    if (!job_collect(&dialog->job)) {
        return;
    }
    const bool is_cancelled = progress_is_cancelled(&dialog->job.progress);
    const Report report = export_job_finish(&dialog->job);
    if (report.status == STATUS_OK && report.notice_count > 0) {
        Buffer notice = {0};
        write_window_message(&report.notices[report.notice_count - 1], &notice);
        host_say(dialog->tab->host, TONE_NOTICE, "Exported %s. %s", dialog->path.data, notice.data);
        buffer_free(&notice);
    } else if (report.status == STATUS_OK) {
        host_say(dialog->tab->host, TONE_PLAIN, "Exported %s.", dialog->path.data);
    } else if (is_cancelled) {
        host_say(dialog->tab->host, TONE_PLAIN, "The export was cancelled.");
    } else {
        host_report(dialog->tab->host, &report);
    }
    dialog->tab->host->needs_frame = true;
}

void export_stop(ExportDialog *dialog) {
    job_cancel(&dialog->job);
    buffer_free(&dialog->path);
}
