// The PNG writer. It writes the four chunks itself because Debian's PNG libraries cannot use ISA-L,
// and the fastest of them takes several times as long. docs/benchmarks.md has the figures.
#include "export/deflate.h"
#include "export/image.h"
#include "os/output.h"

// Rows are compressed in bands of about this size. ISA-L makes its own copy of a short input.
enum { BAND_BYTES = 1 << 19 };
enum { BIT_DEPTH = 8, TYPE_RGBA = 6, PERCEPTUAL = 0, FILTER_NONE = 0 };
enum { NUMBER_BYTES = 4, WRITE_BYTES = 1 << 18 };

static void put_number(char *place, size_t number) {
    for (int i = 0; i < NUMBER_BYTES; i++) {
        place[i] = (char)(uint8_t)(number >> (8 * (NUMBER_BYTES - 1 - i)));
    }
}

static void add_number(Buffer *out, size_t number) {
    put_number(buffer_reserve(out, NUMBER_BYTES), number);
    buffer_resize(out, out->length + NUMBER_BYTES);
}

// Returns where the chunk's name starts. The caller adds its data, and then calls `end_chunk`.
static size_t begin_chunk(Buffer *out, const char *name) {
    add_number(out, 0);
    const size_t start = out->length;
    buffer_add(out, str(name));
    return start;
}

static void end_chunk(Buffer *out, size_t start) {
    put_number(out->data + start - NUMBER_BYTES, out->length - start - NUMBER_BYTES);
    add_number(out, crc_of(str_from(buffer_str(out), start)));
}

static void add_header(Buffer *out, Image image) {
    static const char FORMAT[5] = {BIT_DEPTH, TYPE_RGBA};
    buffer_add(out, str("\x89PNG\r\n\x1A\n"));
    size_t chunk = begin_chunk(out, "IHDR");
    add_number(out, (size_t)image.width);
    add_number(out, (size_t)image.height);
    buffer_add(out, (Str){FORMAT, sizeof FORMAT});
    end_chunk(out, chunk);
    chunk = begin_chunk(out, "sRGB");
    buffer_add_char(out, PERCEPTUAL);
    end_chunk(out, chunk);
}

// No row filter makes these pictures much smaller. Only a large one is written before its end.
static void add_pixels(Buffer *out, Image image, Output *output) {
    const size_t row_bytes = (size_t)image.width * sizeof(Color);
    Deflater *deflater = deflater_create();
    Buffer band = {0};
    buffer_reserve(&band, BAND_BYTES + 1 + row_bytes);
    size_t chunk = begin_chunk(out, "IDAT");
    for (int y = 0; y < image.height;) {
        if (out->length >= WRITE_BYTES) {
            end_chunk(out, chunk);
            output_add(output, buffer_str(out));
            buffer_resize(out, 0);
            chunk = begin_chunk(out, "IDAT");
        }
        for (buffer_resize(&band, 0); y < image.height && band.length < BAND_BYTES; y++) {
            buffer_add_char(&band, FILTER_NONE);
            buffer_add(&band,
                       (Str){(const char *)(image.pixels + (ptrdiff_t)y * image.width), row_bytes});
        }
        deflater_add(deflater, (uint8_t *)band.data, band.length, y == image.height, out);
    }
    end_chunk(out, chunk);
    buffer_free(&band);
    deflater_destroy(deflater);
}

bool png_save(const char *path, Image image, Report *report) {
    Output output;
    if (!output_open(&output, path, report)) {
        return false;
    }
    Buffer unwritten = {0};
    add_header(&unwritten, image);
    add_pixels(&unwritten, image, &output);
    end_chunk(&unwritten, begin_chunk(&unwritten, "IEND"));
    output_add(&output, buffer_str(&unwritten));
    buffer_free(&unwritten);
    return output_commit(&output, report);
}
