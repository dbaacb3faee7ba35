#include "export/conveyor.h"

#include <pthread.h>

#include "base/memory.h"

enum { MOST_PRINTS = 4, BUDGET_BYTES = 32 << 20 };

struct Conveyor {
    Print prints[MOST_PRINTS];
    size_t print_count;
    size_t area;
    pthread_t thread;
    pthread_mutex_t lock; // over all that follows
    pthread_cond_t changed;
    size_t sent;
    size_t encoded;
    bool is_closing;
    bool has_failed;
    Report failure;
};

static void *encode_prints(void *argument) {
    Conveyor *conveyor = argument;
    pthread_mutex_lock(&conveyor->lock);
    while (!conveyor->is_closing && !conveyor->has_failed) {
        if (conveyor->encoded == conveyor->sent) {
            pthread_cond_wait(&conveyor->changed, &conveyor->lock);
            continue;
        }
        const Print *print = &conveyor->prints[conveyor->encoded % conveyor->print_count];
        pthread_mutex_unlock(&conveyor->lock);
        const bool is_encoded = print->encode(print, &conveyor->failure);
        pthread_mutex_lock(&conveyor->lock);
        conveyor->has_failed = !is_encoded;
        conveyor->encoded++;
        pthread_cond_broadcast(&conveyor->changed);
    }
    pthread_mutex_unlock(&conveyor->lock);
    return NULL;
}

Conveyor *conveyor_create(size_t area, Report *report) {
    Conveyor *conveyor = allocate(1, sizeof *conveyor);
    conveyor->area = area;
    conveyor->print_count = CLAMP(BUDGET_BYTES / (area * sizeof(Color)), 1, MOST_PRINTS);
    pthread_mutex_init(&conveyor->lock, NULL);
    pthread_cond_init(&conveyor->changed, NULL);
    if (pthread_create(&conveyor->thread, NULL, encode_prints, conveyor) != 0) {
        free(conveyor);
        report_error(report, STATUS_SYSTEM, "the system has no room for another thread");
        return NULL;
    }
    return conveyor;
}

void conveyor_destroy(Conveyor *conveyor) {
    if (!conveyor) {
        return;
    }
    pthread_mutex_lock(&conveyor->lock);
    conveyor->is_closing = true;
    pthread_cond_broadcast(&conveyor->changed);
    pthread_mutex_unlock(&conveyor->lock);
    pthread_join(conveyor->thread, NULL);
    for (size_t i = 0; i < conveyor->print_count; i++) {
        free(conveyor->prints[i].pixels);
        buffer_free(&conveyor->prints[i].path);
    }
    pthread_cond_destroy(&conveyor->changed);
    pthread_mutex_destroy(&conveyor->lock);
    free(conveyor);
}

static bool wait_until_at_most(Conveyor *conveyor, size_t waiting, Report *report) {
    pthread_mutex_lock(&conveyor->lock);
    while (!conveyor->has_failed && conveyor->sent - conveyor->encoded > waiting) {
        pthread_cond_wait(&conveyor->changed, &conveyor->lock);
    }
    const bool has_failed = conveyor->has_failed;
    pthread_mutex_unlock(&conveyor->lock);
    return !has_failed ||
           FAIL(report, conveyor->failure.status, "%s", conveyor->failure.error.text);
}

Print *conveyor_take(Conveyor *conveyor, Report *report) {
    if (!wait_until_at_most(conveyor, conveyor->print_count - 1, report)) {
        return NULL;
    }
    Print *print = &conveyor->prints[conveyor->sent % conveyor->print_count];
    print->pixels = print->pixels ? print->pixels : allocate(conveyor->area, sizeof(Color));
    return print;
}

void conveyor_send(Conveyor *conveyor) {
    pthread_mutex_lock(&conveyor->lock);
    conveyor->sent++;
    pthread_cond_broadcast(&conveyor->changed);
    pthread_mutex_unlock(&conveyor->lock);
}

bool conveyor_drain(Conveyor *conveyor, Report *report) {
    return wait_until_at_most(conveyor, 0, report);
}
