#include "export/png.h"

#include <png.h>

#include "base/output.h"

static void add_bytes(png_structp png, png_bytep bytes, size_t count) {
    buffer_add(png_get_io_ptr(png), (Str){(const char *)bytes, count});
}

static void write_image(png_structp png, png_infop info, Image image) {
    // On rendered pictures these settings are several times as fast as the default ones.
    png_set_compression_level(png, 1);
    png_set_filter(png, 0, PNG_FILTER_SUB);
    png_set_IHDR(png, info, (png_uint_32)image.width, (png_uint_32)image.height, 8,
                 PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_set_sRGB(png, info, PNG_sRGB_INTENT_PERCEPTUAL);
    png_write_info(png, info);
    for (size_t row = 0; row < (size_t)image.height; row++) {
        png_write_row(png, (png_const_bytep)(image.pixels + row * (size_t)image.width));
    }
    png_write_end(png, NULL);
}

// libpng reports errors by longjmp, so this function keeps no state that one could spoil.
static bool try_writing(png_structp png, png_infop info, Image image) {
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    write_image(png, info, image);
    return true;
}

bool png_save(const char *path, Image image, Report *report) {
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    Buffer bytes = {0};
    png_set_write_fn(png, &bytes, add_bytes, NULL);
    const bool is_saved =
        info && try_writing(png, info, image)
            ? output_write(path, buffer_str(&bytes), report)
            : FAIL(report, STATUS_SYSTEM, "cannot encode %s; use a smaller --size", path);
    png_destroy_write_struct(&png, &info);
    buffer_free(&bytes);
    return is_saved;
}
