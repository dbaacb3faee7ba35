#include "support/test.h"

#include <string.h>

void assert_text(Buffer text, const char *wanted) {
    assert_string_equal(buffer_str(&text).data, wanted);
    buffer_free(&text);
}

void assert_str(Str text, const char *wanted) {
    if (!str_equal(text, str(wanted))) {
        fail_msg("\"%.*s\" is not \"%s\"", (int)text.length, text.data, wanted);
    }
}

void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part)) {
        fail_msg("\"%s\" is not in \"%s\"", part, text);
    }
}
