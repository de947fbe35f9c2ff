#include "export/png_stream.h"

#include <png.h>

#include <cerrno>
#include <fstream>
#include <system_error>

#include "os/atomic_write.h"

namespace mote {

// libpng reports by a long jump, which is left for running out of memory: a failed write is found in the stream
// afterwards.
struct PngStream::Encoder {
    Encoder(const std::filesystem::path& path, std::filesystem::path name)
        : file(path, std::ios::binary), shown(std::move(name)) {}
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

    void check() const {
        if (!file) os::refuse_to_write(shown, std::generic_category().message(errno));
    }

    std::ofstream file;
    std::filesystem::path shown;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
};

PngStream::PngStream(const std::filesystem::path& file, const std::filesystem::path& shown, int width, int height)
    : encoder_(std::make_unique<Encoder>(file, shown)) {
    Encoder& encoder = *encoder_;
    encoder.check();
    encoder.guarded([&] {
        const auto write = [](png_structp png, png_bytep bytes, std::size_t size) {
            static_cast<std::ofstream*>(png_get_io_ptr(png))
                ->write(reinterpret_cast<const char*>(bytes), static_cast<std::streamsize>(size));
        };
        png_set_write_fn(encoder.png, &encoder.file, write, [](png_structp) {});
        png_set_user_limits(encoder.png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
        png_set_IHDR(encoder.png, encoder.info, static_cast<png_uint_32>(width), static_cast<png_uint_32>(height), 8,
                     PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
        png_write_info(encoder.png, encoder.info);
    });
}

PngStream::~PngStream() = default;

void PngStream::add(const Image& rows) {
    for (int y = 0; y < rows.height; ++y) {
        encoder_->guarded([&] { png_write_row(encoder_->png, reinterpret_cast<png_const_bytep>(&rows.at(0, y))); });
        encoder_->check();
    }
}

void PngStream::finish() {
    encoder_->guarded([&] { png_write_end(encoder_->png, nullptr); });
    encoder_->file.close();
    encoder_->check();
}

}  // namespace mote
