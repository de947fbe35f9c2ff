// Pictures in floating point, and how they become 8-bit images with alpha.
#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "image/image.h"

namespace mote {

// Light, and in alpha how much of the background it hides. Rows run from the top.
struct Exposure {
    glm::ivec2 size{0};
    std::vector<glm::vec4> pixels;
};

enum class Transparency : std::uint8_t {
    opaque,
    straight,
    premultiplied,
    cut_out,  // a pixel is clear or solid
};

Image develop(const Exposure& exposure, Transparency transparency);

// The image as an engine would lay it over a background.
Image laid_over(const Image& image, Transparency transparency, glm::vec3 background);

// Between 8-bit images of one size, in levels.
class Difference {
public:
    void add(const Image& first, const Image& second);
    [[nodiscard]] int largest() const { return largest_; }
    [[nodiscard]] double mean() const { return count_ > 0 ? sum_ / count_ : 0; }

private:
    int largest_ = 0;
    double sum_ = 0;
    double count_ = 0;
};

}  // namespace mote
