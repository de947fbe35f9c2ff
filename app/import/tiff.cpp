#include "import/tiff.h"

#include <tiffio.h>

#include <algorithm>
#include <cstdio>
#include <memory>
#include <stdexcept>

namespace mote::import {
namespace {

constexpr tmsize_t most_working_bytes = 80 << 20;

// What libtiff takes for a file.
struct TiffBytes {
    std::string_view bytes;
    toff_t place = 0;

    static TiffBytes& of(thandle_t handle) { return *static_cast<TiffBytes*>(handle); }
    static tmsize_t read(thandle_t handle, void* out, tmsize_t size) {
        TiffBytes& file = of(handle);
        if (file.place >= file.bytes.size() || size < 0) return 0;
        const std::size_t count = file.bytes.copy(static_cast<char*>(out), static_cast<std::size_t>(size), file.place);
        file.place += count;
        return static_cast<tmsize_t>(count);
    }
    static tmsize_t write(thandle_t /*handle*/, void* /*data*/, tmsize_t /*size*/) { return 0; }
    static toff_t seek(thandle_t handle, toff_t offset, int from) {
        TiffBytes& file = of(handle);
        return file.place = offset + (from == SEEK_CUR ? file.place : from == SEEK_END ? file.bytes.size() : 0);
    }
    static int close(thandle_t /*handle*/) { return 0; }
    static toff_t size(thandle_t handle) { return of(handle).bytes.size(); }
};

int say_nothing(TIFF* /*tiff*/, void* /*user*/, const char* /*module*/, const char* /*format*/, va_list /*values*/) {
    return 1;
}

std::unique_ptr<TIFF, decltype(&TIFFClose)> open_tiff(TiffBytes& file) {
    const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(TIFFOpenOptionsAlloc(),
                                                                                   &TIFFOpenOptionsFree);
    if (!options) throw std::bad_alloc();
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), say_nothing, nullptr);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), say_nothing, nullptr);
    TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), most_working_bytes);
    return {TIFFClientOpenExt("", "rm", &file, TiffBytes::read, TiffBytes::write, TiffBytes::seek, TiffBytes::close,
                              TiffBytes::size, nullptr, nullptr, options.get()),
            &TIFFClose};
}

// libtiff multiplies straight alpha into the colours, which loses them, unless it believes that this is done
// already. Returns whether it really is.
bool keep_colors_as_stored(TIFF* tiff) {
    std::uint16_t count = 0;
    const std::uint16_t* kinds = nullptr;
    if (TIFFGetField(tiff, TIFFTAG_EXTRASAMPLES, &count, &kinds) == 0 || count == 0) return false;
    std::vector<std::uint16_t> claimed(kinds, kinds + count);
    const bool is_premultiplied = claimed.front() == EXTRASAMPLE_ASSOCALPHA;
    claimed.front() = EXTRASAMPLE_ASSOCALPHA;
    TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, count, claimed.data());
    return is_premultiplied;
}

[[noreturn]] void refuse_tiff() { throw std::runtime_error("the TIFF image is damaged or cut short"); }

}  // namespace

bool is_tiff(std::string_view bytes) {
    using namespace std::string_view_literals;
    return bytes.starts_with("II*\0"sv) || bytes.starts_with("MM\0*"sv);
}

Image decode_tiff(std::string_view bytes, int largest_side) {
    TiffBytes file{bytes};
    const auto tiff = open_tiff(file);
    if (!tiff) refuse_tiff();
    std::uint32_t width = 0;
    std::uint32_t height = 0;
    TIFFGetField(tiff.get(), TIFFTAG_IMAGEWIDTH, &width);
    TIFFGetField(tiff.get(), TIFFTAG_IMAGELENGTH, &height);
    if (width == 0 || height == 0) refuse_tiff();
    check_image_size(width, height, largest_side);

    const bool is_premultiplied = keep_colors_as_stored(tiff.get());
    std::vector<std::uint32_t> packed(std::size_t{width} * height);
    if (TIFFReadRGBAImageOriented(tiff.get(), width, height, packed.data(), ORIENTATION_TOPLEFT, 1) == 0) refuse_tiff();
    Image image(static_cast<int>(width), static_cast<int>(height));
    std::ranges::transform(packed, image.pixels.begin(), [&](std::uint32_t pixel) {
        const std::uint32_t alpha = TIFFGetA(pixel);
        const auto level = [&](std::uint32_t stored) {
            return to_byte(static_cast<float>(stored) /
                           static_cast<float>(is_premultiplied && alpha > 0 ? alpha : 255));
        };
        return Rgba{level(TIFFGetR(pixel)), level(TIFFGetG(pixel)), level(TIFFGetB(pixel)),
                    static_cast<std::uint8_t>(alpha)};
    });
    return image;
}

}  // namespace mote::import
