#include "image/slopes.h"

#include <algorithm>
#include <cmath>

namespace mote {
namespace {

// Reads one frame of some levels, past whose edges it repeats.
struct TiledFrame {
    const float* values;
    int width;
    int height;

    [[nodiscard]] float at(int x, int y) const {
        const auto wrapped = [](int place, int side) {
            return place >= 0 && place < side ? place : (place % side + side) % side;
        };
        return values[std::ptrdiff_t{wrapped(y, height)} * width + wrapped(x, width)];
    }
};

// Calls back with a frame, a place in it, and the index of that place among all the levels.
template <class Visit>
void for_each_level(const Levels& levels, int frames, const Visit& visit) {
    const int height = levels.height / frames;
    std::size_t index = 0;
    for (int number = 0; number < frames; ++number) {
        const TiledFrame frame{&levels.values[index], levels.width, height};
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < levels.width; ++x) visit(frame, x, y, index++);
        }
    }
}

// By weights of 1, 2 and 1, which are a step apart.
void smooth_levels(Levels& levels, int frames, int step_x, int step_y) {
    std::vector<float> smoothed(levels.values.size());
    for_each_level(levels, frames, [&](const TiledFrame& frame, int x, int y, std::size_t index) {
        smoothed[index] =
            (frame.at(x - step_x, y - step_y) + 2 * frame.at(x, y) + frame.at(x + step_x, y + step_y)) / 4;
    });
    levels.values = std::move(smoothed);
}

}  // namespace

Image slope_map(const Levels& heights, int frames) {
    const auto right = [](const TiledFrame& frame, int x, int y) { return frame.at(x - 1, y) - frame.at(x + 1, y); };
    const auto up = [](const TiledFrame& frame, int x, int y) { return frame.at(x, y + 1) - frame.at(x, y - 1); };
    float steepest = 1e-6F;
    for_each_level(heights, frames, [&](const TiledFrame& frame, int x, int y, std::size_t) {
        steepest = std::max({steepest, std::abs(right(frame, x, y)), std::abs(up(frame, x, y))});
    });
    const auto encoded = [&](float fall) {
        return static_cast<std::uint8_t>(128 + std::lround(fall / steepest * 127));
    };
    Image map(heights.width, heights.height);
    for_each_level(heights, frames, [&](const TiledFrame& frame, int x, int y, std::size_t index) {
        map.pixels[index] = {encoded(right(frame, x, y)), encoded(up(frame, x, y)), 255, 255};
    });
    return map;
}

Frames slopes_of(const Frames& frames) {
    Levels heights{frames.strip.width, frames.strip.height, std::vector<float>(frames.strip.pixels.size())};
    std::ranges::transform(frames.strip.pixels, heights.values.begin(),
                           [](Rgba pixel) { return static_cast<float>((pixel.r + pixel.g + pixel.b) * pixel.a); });
    for (int step = 1; step <= std::max(frames.width() / 64, 1); step *= 2) {
        smooth_levels(heights, frames.count, step, 0);
        smooth_levels(heights, frames.count, 0, step);
    }
    return {.strip = slope_map(heights, frames.count),
            .count = frames.count,
            .columns = frames.columns,
            .rows = frames.rows};
}

bool is_grey(const Image& image) {
    return std::ranges::all_of(image.pixels, [](Rgba pixel) { return pixel.r == pixel.g && pixel.g == pixel.b; });
}

}  // namespace mote
