// Feeds any bytes to the readers of moves, links and positions, and checks their laws. The first
// byte of an input chooses the options, and the second where the moves are cut.
#include "base/encoding.h"
#include "base/unicode.h"
#include "fuzz/fuzz.h"
#include "puzzles/cube/rules/position.h"
#include "puzzles/polyhedra/notation/alphabets.h"
#include "support/laws.h"

static void check_links(Str text) {
    static const char *const STARTS[] = {"", "https://alg.cubing.net/?", "twizzle.net/?",
                                         "visualcube.php?"};
    Buffer link = {0};
    buffer_add(&link, str(STARTS[text.length % COUNT_OF(STARTS)]));
    buffer_add(&link, text);
    insist_unbroken(link_broken_law(buffer_str(&link)));
    buffer_free(&link);
}

static void check_polyhedron(Str text, uint8_t choice, uint8_t cut) {
    const PolyhedronKind kind = (PolyhedronKind)(PYRAMINX + choice % LAST_POLYHEDRON);
    const Options options = {.values[POLYHEDRON_KIND] = (int32_t)kind,
                             .values[POLYHEDRON_NOTATION] = choice / 6 % NOTATION_COUNT,
                             .values[POLYHEDRON_COMMAS] = choice / 30 % 4,
                             .values[POLYHEDRON_NISS] = choice / 120 % 2};
    insist_unbroken(polyhedron_broken_law(text, &options, cut));
    Buffer link = {0};
    buffer_printf(&link,
                  "twizzle.net/?puzzle=%s&%salg=", str(alphabets_of(kind)->twizzle.puzzle).data,
                  cut % 2 ? "setup-anchor=end&" : "");
    buffer_add(&link, text);
    insist_unbroken(polyhedron_link_broken_law(buffer_str(&link)));
    buffer_free(&link);
}

static void check_decoding(Str bytes) {
    Buffer text = {0};
    Report report = {0};
    accepted(encoding_to_utf8(bytes, &text, &report), &report);
    insist(utf8_is_valid(buffer_str(&text)), "decoded text is UTF-8");
    buffer_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < 2) {
        return 0;
    }
    const Options options = {.values[CUBE_SIZE] = MIN_CUBE_SIZE + data[0] % 4,
                             .values[CUBE_COMMAS] = data[0] / 4 % 4,
                             .values[CUBE_LOWERCASE] = data[0] / 16 % 3,
                             .values[CUBE_NISS] = data[0] / 48 % 2};
    const Str text = {(const char *)data + 2, size - 2};
    insist_unbroken(notation_broken_law(text, &options, data[1]));
    check_polyhedron(text, data[0], data[1]);
    check_links(text);
    check_decoding(text);
    free(position_read(text, MAX(position_size(text), MIN_CUBE_SIZE), &(Report){0}));
    return 0;
}
