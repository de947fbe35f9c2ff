#include "export/png_stream.h"

#include <png.h>

namespace mote {

// libpng reports by a long jump, which is left for running out of memory.
struct PngStream::Encoder {
    Encoder() = default;
    Encoder(const Encoder&) = delete;
    Encoder& operator=(const Encoder&) = delete;
    ~Encoder() { png_destroy_write_struct(&png, &info); }

    // `call` must make nothing that needs destroying.
    template <class Call>
    void guarded(const Call& call) {
        if (info == nullptr) throw std::bad_alloc();
        if (setjmp(png_jmpbuf(png)) != 0) throw std::bad_alloc();
        call();
    }

    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
};

PngStream::PngStream(std::ostream& out, int width, int height, Channels channels)
    : encoder_(std::make_unique<Encoder>()) {
    Encoder& encoder = *encoder_;
    encoder.guarded([&] {
        const auto write = [](png_structp png, png_bytep bytes, std::size_t size) {
            static_cast<std::ostream*>(png_get_io_ptr(png))
                ->write(reinterpret_cast<const char*>(bytes), static_cast<std::streamsize>(size));
        };
        png_set_write_fn(encoder.png, &out, write, [](png_structp) {});
        png_set_user_limits(encoder.png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
        png_set_IHDR(encoder.png, encoder.info, static_cast<png_uint_32>(width), static_cast<png_uint_32>(height), 8,
                     channels == Channels::rgba ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                     PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
        png_write_info(encoder.png, encoder.info);
        if (channels == Channels::rgb) png_set_filler(encoder.png, 0, PNG_FILLER_AFTER);
    });
}

PngStream::~PngStream() = default;

void PngStream::add(const Image& rows) {
    for (int y = 0; y < rows.height; ++y)
        encoder_->guarded([&] { png_write_row(encoder_->png, reinterpret_cast<png_const_bytep>(&rows.at(0, y))); });
}

void PngStream::finish() {
    encoder_->guarded([&] { png_write_end(encoder_->png, nullptr); });
}

}  // namespace mote
