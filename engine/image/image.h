#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mote {

struct Rgba {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 0;
    bool operator==(const Rgba&) const = default;
};

// Rows run from the top.
struct Image {
    Image() = default;
    Image(int columns, int rows, Rgba fill = {})
        : width(columns),
          height(rows),
          pixels(static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows), fill) {}

    [[nodiscard]] Rgba& at(int x, int y) { return pixels[index(x, y)]; }
    [[nodiscard]] const Rgba& at(int x, int y) const { return pixels[index(x, y)]; }
    [[nodiscard]] std::size_t index(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(width) + static_cast<std::size_t>(x);
    }
    bool operator==(const Image&) const = default;

    int width = 0;
    int height = 0;
    std::vector<Rgba> pixels;
};

inline constexpr int largest_image_side = 8192;

inline constexpr std::size_t most_image_bytes = 128U << 20U;

// From 0..1, clamped.
std::uint8_t to_byte(float level);

// Throws std::runtime_error if there are more pixels than in a square of the largest side.
void check_image_size(std::int64_t width, std::int64_t height, int largest_side);

// Reads PNG, JPEG, TGA and BMP, and turns a JPEG as its EXIF orientation says. Throws std::runtime_error with the
// cause, also for a half-written file.
Image decode_image(std::string_view bytes, int largest_side = largest_image_side);

std::string encode_png(const Image& image);

}  // namespace mote
