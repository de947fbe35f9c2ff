#include "export/alpha.h"

#include <algorithm>
#include <glm/common.hpp>

namespace mote {
namespace {

Rgba bytes_of(glm::vec3 color, float alpha) {
    return {to_byte(color.r), to_byte(color.g), to_byte(color.b), to_byte(alpha)};
}
glm::vec3 color_of(Rgba pixel) { return glm::vec3(pixel.r, pixel.g, pixel.b) / 255.0F; }

// Light that covers nothing has no straight-alpha form, so it is given the least alpha that can carry
// it. Over black the result is exact.
Rgba straight(glm::vec4 premultiplied) {
    const glm::vec3 color = glm::clamp(glm::vec3(premultiplied), 0.0F, 1.0F);
    const float alpha = std::max({std::min(premultiplied.a, 1.0F), color.r, color.g, color.b});
    return to_byte(alpha) == 0 ? Rgba{} : bytes_of(color / alpha, alpha);
}

Rgba develop_pixel(glm::vec4 pixel, Transparency transparency) {
    switch (transparency) {
        case Transparency::opaque: return bytes_of(pixel, 1);
        case Transparency::premultiplied: return bytes_of(pixel, pixel.a);
        case Transparency::straight: return straight(pixel);
        case Transparency::cut_out: break;
    }
    const Rgba soft = straight(pixel);
    return soft.a < 128 ? Rgba{} : Rgba{soft.r, soft.g, soft.b, 255};
}

// Filters and mipmaps mix in the colour of clear pixels, so none is left black: each takes that of its most solid
// neighbour, or else the mean of the picture.
void bleed_into_clear(Image& image) {
    glm::dvec4 sum(0);
    for (const Rgba pixel : image.pixels) sum += glm::dvec4(color_of(pixel), 1) * static_cast<double>(pixel.a);
    const Rgba mean = bytes_of(sum.a > 0 ? glm::vec3(sum / sum.a) : glm::vec3(1), 0);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            if (image.at(x, y).a != 0) continue;
            Rgba strongest = mean;
            for (int row = std::max(y - 1, 0); row <= std::min(y + 1, image.height - 1); ++row) {
                for (int column = std::max(x - 1, 0); column <= std::min(x + 1, image.width - 1); ++column) {
                    if (image.at(column, row).a > strongest.a) strongest = image.at(column, row);
                }
            }
            image.at(x, y) = {strongest.r, strongest.g, strongest.b, 0};
        }
    }
}

}  // namespace

Image develop(const Exposure& exposure, Transparency transparency) {
    Image image(exposure.size.x, exposure.size.y);
    std::ranges::transform(exposure.pixels, image.pixels.begin(),
                           [&](glm::vec4 pixel) { return develop_pixel(pixel, transparency); });
    if (transparency == Transparency::straight) bleed_into_clear(image);
    return image;
}

Image laid_over(const Image& image, Transparency transparency, glm::vec3 background) {
    Image result = image;
    for (Rgba& pixel : result.pixels) {
        const float alpha = static_cast<float>(pixel.a) / 255;
        const float weight = transparency == Transparency::premultiplied ? 1 : alpha;
        pixel = bytes_of(color_of(pixel) * weight + background * (1 - alpha), 1);
    }
    return result;
}

void Difference::add(const Image& first, const Image& second) {
    for (std::size_t i = 0; i < first.pixels.size(); ++i) {
        const Rgba a = first.pixels[i];
        const Rgba b = second.pixels[i];
        const int levels =
            std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b), std::abs(a.a - b.a)});
        largest_ = std::max(largest_, levels);
        sum_ += levels;
    }
    count_ += static_cast<double>(first.pixels.size());
}

}  // namespace mote
