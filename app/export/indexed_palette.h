// A few colours that stand for many, and pictures in those colours. Alpha plays no part.
#pragma once

#include <glm/vec3.hpp>

#include "image/image.h"

namespace mote {

class IndexedPalette {
public:
    static constexpr std::size_t most_colors = 256;

    // From one colour to `most_colors`.
    explicit IndexedPalette(std::vector<Rgba> colors);

    [[nodiscard]] const std::vector<Rgba>& colors() const { return colors_; }
    [[nodiscard]] std::uint8_t nearest(glm::ivec3 color) const;

    // An index for each pixel, with `clear` for those that have no alpha. Colours that the palette lacks get a faint
    // ordered dither, which stands still from frame to frame.
    [[nodiscard]] std::vector<std::uint8_t> dither(const Image& image, std::uint8_t clear) const;

private:
    struct Entry {
        glm::ivec3 color;
        int brightness;  // the sum of its channels
        std::uint8_t index;
    };
    std::vector<Rgba> colors_;
    std::vector<Entry> by_brightness_;
};

inline glm::ivec3 levels_of(Rgba color) { return {color.r, color.g, color.b}; }

}  // namespace mote
