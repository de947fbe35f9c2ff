#include "image/image.h"

#include <fmt/format.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <memory>
#include <stdexcept>

#include "image/jpeg.h"
#include "image/png_check.h"

namespace mote {
namespace {

// Feeds stb the file, and then `filler` for ever.
struct Feed {
    std::string_view bytes;
    char filler = 0;

    static int read(void* user, char* out, int size) {
        Feed& feed = *static_cast<Feed*>(user);
        const std::size_t given = feed.bytes.copy(out, static_cast<std::size_t>(size));
        std::fill(out + given, out + size, feed.filler);
        feed.bytes.remove_prefix(given);
        return size;
    }
    static void skip(void* user, int size) {
        Feed& feed = *static_cast<Feed*>(user);
        feed.bytes.remove_prefix(std::min(feed.bytes.size(), static_cast<std::size_t>(std::max(size, 0))));
    }
    static int at_end(void* user) { return static_cast<Feed*>(user)->bytes.empty() ? 1 : 0; }
};

constexpr stbi_io_callbacks callbacks{Feed::read, Feed::skip, Feed::at_end};

[[noreturn]] void refuse_as_cut_short() { throw std::runtime_error("the image is cut short"); }

Image decode_with_filler(std::string_view bytes, char filler) {
    Feed feed{bytes, filler};
    int width = 0;
    int height = 0;
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> data(
        stbi_load_from_callbacks(&callbacks, &feed, &width, &height, nullptr, 4), &stbi_image_free);
    if (!data && stbi_failure_reason() != nullptr && std::strcmp(stbi_failure_reason(), "outofmem") == 0)
        throw std::bad_alloc();
    if (!data || width < 1 || height < 1) throw std::runtime_error("the image is damaged");
    Image image(width, height);
    std::memcpy(static_cast<void*>(image.pixels.data()), data.get(), image.pixels.size() * sizeof(Rgba));
    return image;
}

}  // namespace

std::uint8_t to_byte(float level) {
    return static_cast<std::uint8_t>(std::lround(level > 0 ? std::min(level, 1.0F) * 255 : 0));
}

void check_image_size(std::int64_t width, std::int64_t height, int largest_side) {
    if (std::abs(static_cast<double>(width) * static_cast<double>(height)) <= 1.0 * largest_side * largest_side) return;
    throw std::runtime_error(
        fmt::format("it is {0}×{1}, and the limit is as many pixels as {2}×{2}", width, height, largest_side));
}

Image decode_image(std::string_view bytes, int largest_side) {
    const bool is_png = bytes.starts_with("\x89PNG");
    const bool is_jpeg = bytes.starts_with("\xFF\xD8");
    if (is_png && bytes.rfind("IEND") == std::string_view::npos) refuse_as_cut_short();
    const Orientation orientation = is_jpeg ? inspect_jpeg(bytes) : Orientation{};

    int width = 0;
    int height = 0;
    if (stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()), &width,
                              &height, nullptr) == 0) {
        if (bytes.starts_with("BM")) throw std::runtime_error("the BMP is compressed or damaged");
        throw std::runtime_error(is_png || is_jpeg ? "the image is damaged"
                                                   : "it is not a PNG, JPEG, TGA or BMP image");
    }
    check_image_size(width, height, largest_side);
    if (is_png) check_png(bytes);
    constexpr double most_pixels_in_a_byte = 64;  // of a TGA or BMP, however it is packed
    if (!is_png && !is_jpeg &&
        std::abs(1.0 * width * height) > most_pixels_in_a_byte * static_cast<double>(bytes.size()))
        refuse_as_cut_short();
    Image image = decode_with_filler(bytes, 0);
    // TGA and BMP have no end mark, and stb reads on past the end. A whole file does not depend on what is there.
    if (!is_png && !is_jpeg && image != decode_with_filler(bytes, 1)) refuse_as_cut_short();
    return upright(std::move(image), orientation);
}

std::string encode_png(const Image& image) {
    std::string bytes;
    const auto append = [](void* user, void* data, int size) {
        static_cast<std::string*>(user)->append(static_cast<const char*>(data), static_cast<std::size_t>(size));
    };
    if (stbi_write_png_to_func(append, &bytes, image.width, image.height, 4, image.pixels.data(), 0) == 0) {
        throw std::bad_alloc();
    }
    return bytes;
}

}  // namespace mote
