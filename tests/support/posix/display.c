#include "support/display.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/process.h"
#include "support/test.h"

pid_t display_start(void) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    // Without -r, a key would repeat if a busy machine delayed its release.
    const pid_t server = process_start(ARGS("Xvfb", "-r", "-displayfd", "1", "-screen", "0",
                                            "1700x1300x24", "-nolisten", "tcp", "-noreset"),
                                       ends[1]);
    close(ends[1]);
    char name[16] = ":";
    for (size_t length = 1; !strchr(name, '\n'); length++) {
        if (length + 1 == sizeof name || read(ends[0], name + length, 1) != 1) {
            fail_msg("Xvfb did not start");
        }
    }
    close(ends[0]);
    name[strcspn(name, "\n")] = '\0';
    setenv("DISPLAY", name, 1);
    return server;
}

void display_stop(pid_t server) {
    kill(server, SIGTERM);
    process_wait(server);
    unsetenv("DISPLAY");
}
