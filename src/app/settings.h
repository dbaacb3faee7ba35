// What the window remembers between runs: $XDG_CONFIG_HOME/cubehex/settings.json.
//
// Keys that this version does not know are kept. A file that cannot be read is reported and never
// written over.
#pragma once

#include <jansson.h>

#include "base/report.h"

typedef struct Settings {
    json_t *values;
    json_t *changes; // since loading; only these are written, so two windows keep each other's
    Buffer path;
    bool is_broken;
} Settings;

// On failure the settings are empty, and work for this run.
bool settings_load(Settings *settings, Report *report);
bool settings_save(Settings *settings, Report *report);
void settings_free(Settings *settings);

// Each returns `usual` if the key is absent or of another type.
int64_t settings_integer(const Settings *settings, const char *key, int64_t usual);
double settings_number(const Settings *settings, const char *key, double usual);
bool settings_flag(const Settings *settings, const char *key, bool usual);
const char *settings_text(const Settings *settings, const char *key, const char *usual);

// Takes over the value.
void settings_set(Settings *settings, const char *key, json_t *value);
