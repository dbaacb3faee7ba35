// A private X server, for tests and benchmarks of the real window.
#pragma once

#include <sys/types.h>

// Starts Xvfb and points DISPLAY at it.
pid_t display_start(void);
void display_stop(pid_t server);
