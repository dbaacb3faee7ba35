// All that describes the command line, written from the tables of verbs and options.
#pragma once

#include "cli/request.h"

void write_help(const Verb *verb, Buffer *out);
void write_man_page(Buffer *out);
void write_bash_completion(Buffer *out);
void write_zsh_completion(Buffer *out);
