#include "image/frames.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace mote {
namespace {

constexpr int built_in_size = 64;
constexpr int usual_longest_side = 16384;

// From -1 to 1 across the built-in images, reaching both at the outermost pixels.
float across(int pixel) { return static_cast<float>(pixel) * 2 / (built_in_size - 1) - 1; }

Rgba soft_white(float distance) {
    const float inside = std::max(0.0F, 1 - distance * distance);
    return {255, 255, 255, to_byte(inside * inside)};
}

// As many as make the frames square. Both measures matter when a cell is not a whole number of pixels wide.
int automatic_rows(const Image& image, int columns) {
    const double cell_width = static_cast<double>(image.width) / columns;
    return std::min(image.height / (image.width / columns), static_cast<int>(std::lround(image.height / cell_width)));
}

// Cells need not be a whole number of pixels, but frames are. Each is taken from the middle of its cell.
int frame_start(int cell, int cells, int image_side) {
    const double cell_side = static_cast<double>(image_side) / cells;
    return static_cast<int>(std::lround(cell * cell_side + (cell_side - std::floor(cell_side)) / 2));
}

std::string squeezing_warning(const Image& image) {
    const bool is_wide = image.width > image.height;
    return fmt::format(
        "it is {}, so it is squeezed into a square. For one picture, set geometry.aspect to {:.4g}; "
        "for a sheet, set the flipbook's {}",
        is_wide ? "wider than tall" : "taller than wide", static_cast<double>(image.height) / image.width,
        is_wide ? "columns" : "columns and rows");
}

}  // namespace

Frames cut_frames(const Image& image, const FrameGrid& grid) {
    const int columns = std::min(grid.columns, image.width);
    const int width = image.width / columns;
    const int rows = std::clamp(grid.rows.value_or(automatic_rows(image, columns)), 1, image.height);
    const int height = image.height / rows;
    const int wanted = std::min(grid.count.value_or(columns * rows), columns * rows);

    Frames frames{
        .strip = {}, .count = std::min(wanted, most_frames), .columns = columns, .rows = rows, .is_built_in = false};
    if (std::max(width, height) > usual_longest_side) {
        frames.warning =
            fmt::format("a frame is {}×{}, and most graphics cards show a placeholder for one past {} pixels each way",
                        width, height, usual_longest_side);
    } else if (wanted > most_frames) {
        frames.warning = fmt::format("it has {} frames, and only the first {} are used", wanted, most_frames);
    } else if (!grid.rows && columns * rows == 1) {
        if (grid.is_drawn_square && width != height) frames.warning = squeezing_warning(image);
    } else if (width * columns != image.width || height * rows != image.height || (!grid.rows && width != height)) {
        frames.warning =
            fmt::format("{}×{} pixels do not divide evenly, so it is read as {}×{} frames of {:.5g}×{:.5g}",
                        image.width, image.height, columns, rows, static_cast<double>(image.width) / columns,
                        static_cast<double>(image.height) / rows);
    }
    frames.strip = Image(width, height * frames.count);
    for (int frame = 0; frame < frames.count; ++frame) {
        const int left = frame_start(frame % columns, columns, image.width);
        const int top = frame_start(frame / columns, rows, image.height);
        for (int y = 0; y < height; ++y)
            std::copy_n(&image.at(left, top + y), width, &frames.strip.at(0, frame * height + y));
    }
    return frames;
}

Frames soft_disc() {
    Image image(built_in_size, built_in_size);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) image.at(x, y) = soft_white(std::hypot(across(x), across(y)));
    }
    return {.strip = image};
}

Frames soft_line() {
    Image image(built_in_size, 1);
    for (int x = 0; x < image.width; ++x) image.at(x, 0) = soft_white(across(x));
    return {.strip = image};
}

Frames plain_white() { return {.strip = Image(1, 1, {255, 255, 255, 255})}; }

Frames placeholder() {
    Image image(built_in_size, built_in_size);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            image.at(x, y) = (x / 16 + y / 16) % 2 == 0 ? Rgba{255, 0, 255, 255} : Rgba{48, 48, 48, 255};
        }
    }
    return {.strip = image};
}

}  // namespace mote
