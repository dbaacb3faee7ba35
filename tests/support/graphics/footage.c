#include "support/graphics/footage.h"

#include <png.h>
#include <string.h>
#include <unistd.h>
#include <webp/demux.h>

#include "export/format.h"
#include "support/process.h"
#include "support/test.h"

enum { MOST_WORDS = 32, MILLISECONDS_A_GIF_TICK = 10 };

static size_t frame_bytes(const Footage *footage) {
    return (size_t)footage->width * (size_t)footage->height * sizeof(Color);
}

static Buffer output_of(const char *const *arguments) {
    Outcome outcome = run_program(arguments, NULL);
    if (outcome.status != 0) {
        fail_msg("%s exited with %d: %s", arguments[0], outcome.status, outcome.err.data);
    }
    buffer_free(&outcome.err);
    return outcome.out;
}

// Frees the file.
static void add_png(Footage *footage, Buffer file) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_memory(&image, file.data, file.length));
    image.format = PNG_FORMAT_RGBA;
    footage->width = (int)image.width;
    footage->height = (int)image.height;
    char *pixels = buffer_room(&footage->pixels, frame_bytes(footage));
    assert_true(png_image_finish_read(&image, NULL, pixels, 0, NULL));
    assert_string_equal(image.message, "");
    buffer_resize(&footage->pixels, footage->pixels.length + frame_bytes(footage));
    buffer_free(&file);
}

static void add_numbered(Footage *footage, const char *pattern) {
    bool is_there = true;
    for (size_t number = 0; is_there; number++) {
        Buffer path = {0};
        path_write_numbered(pattern, number, &path);
        is_there = access(path.data, F_OK) == 0;
        if (is_there) {
            add_png(footage, read_file(path.data));
        }
        buffer_free(&path);
    }
}

static void add_webp(Footage *footage, Str file) {
    WebPAnimDecoder *decoder =
        WebPAnimDecoderNew(&(WebPData){(const uint8_t *)file.data, file.length}, NULL);
    WebPAnimInfo info;
    assert_true(WebPAnimDecoderGetInfo(decoder, &info));
    *footage =
        (Footage){(int)info.canvas_width, (int)info.canvas_height, .loops = info.loop_count == 0};
    for (int start = 0, end = 0; WebPAnimDecoderHasMoreFrames(decoder); start = end) {
        uint8_t *pixels = NULL;
        assert_true(WebPAnimDecoderGetNext(decoder, &pixels, &end));
        buffer_add(&footage->pixels, (Str){(const char *)pixels, frame_bytes(footage)});
        ARRAY_PUSH(&footage->delays, end - start);
    }
    WebPAnimDecoderDelete(decoder);
}

static int number_in(Str text) {
    return (int)strtol(text.data, NULL, 10);
}

// The list has a line for the size, and then "0, dts, pts, duration, ..." for each stored frame.
static void read_packet_list(Footage *footage, Str list) {
    while (list.length > 0) {
        Str line = str_cut(&list, "\n");
        if (str_starts(line, "#dimensions")) {
            str_cut(&line, ": ");
            footage->width = number_in(str_cut(&line, "x"));
            footage->height = number_in(line);
        } else if (!str_starts(line, "#")) {
            for (int field = 0; field < 3; field++) {
                str_cut(&line, ",");
            }
            ARRAY_PUSH(&footage->delays, MILLISECONDS_A_GIF_TICK * number_in(str_cut(&line, ",")));
        }
    }
}

static void add_video(Footage *footage, const char *path) {
    // clang-format off
    footage->pixels = output_of(ARGS(
        "ffmpeg", "-v", "error", "-xerror", "-y", "-i", path,
        "-vsync", "passthrough", "-f", "rawvideo", "-pix_fmt", "rgba", "pipe:1",
        "-c", "copy", "-f", "framecrc", "packets.txt"));
    // clang-format on
    Buffer list = read_file("packets.txt");
    read_packet_list(footage, buffer_str(&list));
    buffer_free(&list);
}

Footage footage_read(const char *path) {
    static const char LOOP_FOR_EVER[] = "NETSCAPE2.0\3\1\0\0";
    Footage footage = {0};
    if (path_is_numbered(path)) {
        add_numbered(&footage, path);
    } else if (str_ends(str(path), ".png")) {
        add_png(&footage, read_file(path));
    } else if (str_ends(str(path), ".svg")) {
        add_png(&footage, output_of(ARGS("rsvg-convert", path)));
    } else {
        Buffer file = read_file(path);
        if (str_ends(str(path), ".webp")) {
            add_webp(&footage, buffer_str(&file));
        } else {
            add_video(&footage, path);
            footage.loops = memmem(file.data, file.length, LOOP_FOR_EVER, sizeof LOOP_FOR_EVER);
        }
        buffer_free(&file);
    }
    assert_true(footage.pixels.length > 0);
    return footage;
}

Footage footage_render(const char *const *arguments, const char *path) {
    const char *words[MOST_WORDS + 1] = {CUBEHEX_PROGRAM, "render", "-o", path};
    for (size_t i = 0; arguments[i] && i + 4 < MOST_WORDS; i++) {
        words[i + 4] = arguments[i];
    }
    Buffer printed = output_of(words);
    buffer_free(&printed);
    return footage_read(path);
}

void footage_free(Footage *footage) {
    buffer_free(&footage->pixels);
    ARRAY_FREE(&footage->delays);
}

size_t footage_count(const Footage *footage) {
    return footage->pixels.length / frame_bytes(footage);
}

Image footage_frame(const Footage *footage, size_t index) {
    assert_true(index < footage_count(footage));
    return (Image){footage->width, footage->height,
                   (const Color *)(footage->pixels.data + index * frame_bytes(footage))};
}

int color_distance(Color a, Color b) {
    const int red = abs(a.red * a.alpha - b.red * b.alpha);
    const int green = abs(a.green * a.alpha - b.green * b.alpha);
    const int blue = abs(a.blue * a.alpha - b.blue * b.alpha);
    const int greatest = MAX(MAX(red, green), blue) / UINT8_MAX;
    return MAX(greatest, abs(a.alpha - b.alpha));
}

double image_distance(Image first, Image second) {
    assert_true(first.width <= second.width && first.height <= second.height);
    double total = 0;
    for (ptrdiff_t y = 0; y < first.height; y++) {
        for (ptrdiff_t x = 0; x < first.width; x++) {
            total += color_distance(first.pixels[y * first.width + x],
                                    second.pixels[y * second.width + x]);
        }
    }
    return total / (double)image_area(first);
}
