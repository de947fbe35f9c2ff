#include "assets/ramps.h"

#include <cmath>

#include "compile/spline.h"

namespace mote {

Ramps ramps_of(const MaterialSettings& material) {
    return {is_on(material.gradient_map) ? material.gradient_map->gradient : Gradient(),
            is_on(material.dissolve) ? material.dissolve->easing : Curve()};
}

Image ramps_image(const Ramps& ramps) {
    constexpr int width = 256;
    std::array<float, width> places{};
    for (std::size_t x = 0; x < places.size(); ++x) places[x] = static_cast<float>(x) / (width - 1);
    const std::vector<glm::vec3> colors = sample_gradient(
        ramps.gradient.keys.empty() ? Gradient{{{0, {0, 0, 0}}, {1, {1, 1, 1}}}} : ramps.gradient, places);
    const std::vector<float> eased =
        sample_curve(ramps.easing.keys.empty() ? Curve{{{0, 0}, {1, 1}}} : ramps.easing, places);

    Image image(width, 4);
    const auto write = [&](std::size_t x, int row, glm::vec3 value) {
        for (const int shift : {8, 0}) {
            const auto byte = [&](float channel) {
                return static_cast<std::uint8_t>(std::clamp(std::lround(channel * 1024), 0L, 65535L) >> shift);
            };
            image.at(static_cast<int>(x), row++) = {byte(value.r), byte(value.g), byte(value.b), 255};
        }
    };
    for (std::size_t x = 0; x < places.size(); ++x) {
        write(x, 0, colors[x]);
        write(x, 2, glm::vec3(eased[x]));
    }
    return image;
}

}  // namespace mote
