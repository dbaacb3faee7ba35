#include "api/handles.h"

struct cubehex_report {
    Report source; // owns the text of the messages below
    cubehex_message error;
    cubehex_message notices[MAX_NOTICES];
};

static cubehex_message view_of(const Message *message) {
    const Place *place = &message->place;
    return (cubehex_message){message->text, place->line, place->column, place->span.start,
                             place->span.end};
}

void api_publish(cubehex_report *target, const Report *report) {
    if (!target) {
        return;
    }
    target->source = *report;
    target->error = view_of(&target->source.error);
    for (size_t i = 0; i < report->notice_count; i++) {
        target->notices[i] = view_of(&target->source.notices[i]);
    }
}

bool api_refuse_option(cubehex_option option, const char *wanted, Report *report) {
    return FAIL(report, STATUS_BAD_USAGE, "\"%.*s\" with \"%.*s\" is no option here; give %s",
                STR_BRIEF(str(option.name)), STR_BRIEF(str(option.value)), wanted);
}

cubehex_report *cubehex_report_create(void) {
    return allocate(1, sizeof(cubehex_report));
}

void cubehex_report_destroy(cubehex_report *report) {
    free(report);
}

const cubehex_message *cubehex_report_error(const cubehex_report *report) {
    return report->source.status != STATUS_OK ? &report->error : NULL;
}

const cubehex_message *cubehex_report_notice(const cubehex_report *report, size_t index) {
    return index < report->source.notice_count ? &report->notices[index] : NULL;
}
