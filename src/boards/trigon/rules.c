#include "boards/trigon/rules.h"

static bool settle(Options *options, Report *report) {
    (void)report;
    options->tiers = options->tiers ? options->tiers : USUAL_TIERS;
    return true;
}

static State *start(const Options *options, Str position, Report *report) {
    if (position.length > 0) {
        report_error(report, STATUS_BAD_USAGE,
                     "trigon cannot start from a position; leave out --from");
        return NULL;
    }
    Trigon *board = (Trigon *)state_create(sizeof(Trigon));
    board->tiers = options->tiers;
    return &board->state;
}

static bool read_plays(const State *state, Script script, Plays *plays, Report *report) {
    (void)state;
    (void)plays;
    return str_trim(script.text).length == 0 ||
           FAIL_AT(report, script.text, span_of(0, script.text.length),
                   "this board is for exploring and takes no moves; use --mark to show a cell");
}

static void write_position(const State *state, Buffer *out) {
    for (Triangle cell = 0; cell < triangle_count(((const Trigon *)state)->tiers); cell++) {
        buffer_add_char(out, '.');
    }
}

static bool read_cell(const Options *options, Str name, int32_t *cell, Report *report) {
    return triangle_read(options->tiers, name, span_of(0, name.length), cell, report);
}

static void describe_cell(const Options *options, int32_t cell, json_t *facts) {
    const Address address = triangle_address(options->tiers, cell);
    const Point centroid = triangle_centroid(options->tiers, cell);
    Buffer name = {0};
    triangle_write_name(options->tiers, cell, &name);
    json_t *vertices = json_array();
    for (int corner = 0; corner < 3; corner++) {
        const Vertex vertex = triangle_vertex(centroid_corner(centroid, corner));
        json_array_append_new(vertices, json_pack("[ff]", vertex.x, vertex.y));
    }
    json_object_update_new(facts,
                           json_pack("{si si ss si sb so}", "area", address.area, "id", address.id,
                                     "name", name.data, "tier", address.tier, "up",
                                     centroid_points_up(centroid), "vertices", vertices));
    buffer_free(&name);
}

const Rules TRIGON_RULES = {
    .name = "trigon",
    .title = "Trigon",
    .takes = {[OPTION_TIERS] = true},
    .settle = settle,
    .start = start,
    .read = read_plays,
    .write_position = write_position,
    .read_cell = read_cell,
    .describe_cell = describe_cell,
};
