#include "assets/emission_mask.h"

#include <algorithm>

namespace mote {

EmissionMask make_emission_mask(const Image& image, double threshold, bool outline) {
    const auto is_bright = [&](int x, int y) {
        if (x < 0 || y < 0 || x >= image.width || y >= image.height) return false;
        const Rgba pixel = image.at(x, y);
        return std::max({pixel.r, pixel.g, pixel.b}) * pixel.a > threshold * 255 * 255;
    };
    EmissionMask mask{.pixels = {}, .pixel_size = 1.0F / static_cast<float>(image.width)};
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            if (!is_bright(x, y)) continue;
            if (outline && is_bright(x - 1, y) && is_bright(x + 1, y) && is_bright(x, y - 1) && is_bright(x, y + 1))
                continue;
            const Rgba pixel = image.at(x, y);
            const glm::vec2 half_pixels(2 * x + 1 - image.width, image.height - 2 * y - 1);
            mask.pixels.push_back({half_pixels * (mask.pixel_size / 2), glm::vec3(pixel.r, pixel.g, pixel.b) / 255.0F});
        }
    }
    std::ranges::stable_sort(mask.pixels, {}, [](const EmissionMask::Pixel& pixel) {
        return pixel.center.x * pixel.center.x + pixel.center.y * pixel.center.y;
    });
    return mask;
}

}  // namespace mote
