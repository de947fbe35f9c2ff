#include "export/indexed_palette.h"

#include <algorithm>
#include <climits>

namespace mote {
namespace {

int brightness_of(glm::ivec3 color) { return color.r + color.g + color.b; }

// A chequer of one level either way. More would hide more banding, but shows as grain and makes files larger.
int dither_offset(int x, int y) { return (x + y) % 2 == 0 ? -1 : 1; }

}  // namespace

IndexedPalette::IndexedPalette(std::vector<Rgba> colors) : colors_(std::move(colors)) {
    for (const Rgba color : colors_) {
        by_brightness_.push_back(
            {levels_of(color), brightness_of(levels_of(color)), static_cast<std::uint8_t>(by_brightness_.size())});
    }
    std::ranges::stable_sort(by_brightness_, {}, &Entry::brightness);
}

// It searches both ways from the same brightness, until the gap in that alone rules the rest out.
std::uint8_t IndexedPalette::nearest(glm::ivec3 color) const {
    const int brightness = brightness_of(color);
    int least_distance = INT_MAX;  // squared
    std::uint8_t best = 0;
    const auto search = [&](auto entry, const auto& end) {
        for (; entry != end; ++entry) {
            const int gap = entry->brightness - brightness;
            if (gap * gap / 3 >= least_distance) return;
            const glm::ivec3 apart = entry->color - color;
            const int distance = apart.r * apart.r + apart.g * apart.g + apart.b * apart.b;
            if (distance >= least_distance) continue;
            least_distance = distance;
            best = entry->index;
        }
    };
    const auto start = std::ranges::lower_bound(by_brightness_, brightness, {}, &Entry::brightness);
    search(start, by_brightness_.end());
    search(std::make_reverse_iterator(start), by_brightness_.rend());
    return best;
}

std::vector<std::uint8_t> IndexedPalette::dither(const Image& image, std::uint8_t clear) const {
    std::vector<std::uint8_t> indices(image.pixels.size(), clear);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const Rgba pixel = image.at(x, y);
            if (pixel.a == 0) continue;
            std::uint8_t& index = indices[image.index(x, y)];
            if (x >= 2 && pixel == image.at(x - 2, y)) {  // most of a frame is background, and the pattern repeats
                index = indices[image.index(x - 2, y)];
                continue;
            }
            index = nearest(levels_of(pixel));
            if (levels_of(colors_[index]) != levels_of(pixel)) index = nearest(levels_of(pixel) + dither_offset(x, y));
        }
    }
    return indices;
}

}  // namespace mote
