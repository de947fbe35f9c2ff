#include "canvas.h"

#include <stb_image_write.h>

#include <fstream>
#include <glm/glm.hpp>
#include <glm/gtc/type_precision.hpp>
#include <stdexcept>
#include <string>
#include <vector>

namespace mote::textures {
namespace {

bool on_border(const Sprite& sprite, glm::ivec2 pixel) {
    const auto outermost = [&](int index) { return index == 0 || index == sprite.size - 1; };
    return sprite.border != Border::none &&
           (outermost(pixel.x) || (sprite.border == Border::all && outermost(pixel.y)));
}

glm::u8vec4 shade_pixel(const Sprite& sprite, glm::ivec2 pixel, float age) {
    const int axis = sprite.samples_per_axis;
    glm::vec3 colour_sum(0.0F);
    float weight_sum = 0.0F;
    float alpha_sum = 0.0F;
    for (int sample = 0; sample < axis * axis; ++sample) {
        const glm::ivec2 subpixel = pixel * axis + glm::ivec2(sample % axis, sample / axis);
        const glm::vec2 point = (glm::vec2(subpixel) + 0.5F) * 2.0F / static_cast<float>(sprite.size * axis) - 1.0F;
        const glm::vec4 colour = glm::clamp(sprite.shader({point.x, -point.y}, age), 0.0F, 1.0F);
        // Never zero, so that clear pixels keep their colour and filtering leaves no dark fringe.
        const float weight = colour.a + 1e-4F;
        colour_sum += glm::vec3(colour) * weight;
        weight_sum += weight;
        alpha_sum += colour.a;
    }
    const float alpha = on_border(sprite, pixel) ? 0.0F : alpha_sum / static_cast<float>(axis * axis);
    return {glm::round(glm::vec4(colour_sum / weight_sum, alpha) * 255.0F)};
}

void append_to_stream(void* stream, void* bytes, int count) {
    static_cast<std::ofstream*>(stream)->write(static_cast<const char*>(bytes), count);
}

}  // namespace

void write_sprite(const Sprite& sprite, const std::filesystem::path& folder) {
    std::vector<glm::u8vec4> pixels;
    for (int frame = 0; frame < sprite.frames; ++frame) {
        const float age = static_cast<float>(frame) / static_cast<float>(sprite.frames);
        for (int index = 0; index < sprite.size * sprite.size; ++index) {
            pixels.push_back(shade_pixel(sprite, {index % sprite.size, index / sprite.size}, age));
        }
    }

    // stb's own file writer does not notice a full disk.
    const std::filesystem::path path = folder / (std::string(sprite.name) + ".png");
    std::ofstream file(path, std::ios::binary);
    const int encoded =
        stbi_write_png_to_func(append_to_stream, &file, sprite.size, sprite.size * sprite.frames, 4, pixels.data(), 0);
    file.close();
    if (encoded == 0 || !file) {
        throw std::runtime_error("cannot write " + path.string());
    }
}

}  // namespace mote::textures
