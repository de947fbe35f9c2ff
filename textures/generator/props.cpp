#include <array>

#include "noise.h"
#include "shaders.h"
#include "shading.h"

namespace mote::textures {
namespace {

/// The light on an upright cylinder, from its left edge at -1 to its right edge at 1.
float roundness(float across) { return 0.5F + 0.5F * bell(across + 0.3F, 0.95F) + 0.16F * bell(across + 0.45F, 0.16F); }

}  // namespace

glm::vec4 rocket(glm::vec2 point, float /*age*/) {
    const glm::vec3 red(0.92F, 0.18F, 0.14F);
    const glm::vec3 steel(0.42F, 0.46F, 0.55F);
    const float side = std::abs(point.x);
    const float along = (point.y - 0.15F) / 0.8F;
    const float girth = 0.25F * (1.0F - along * along);
    const float porthole = glm::distance(point, {0.0F, 0.28F});
    if (porthole < 0.095F) {
        const float glint = bell(glm::distance(point, {-0.03F, 0.315F}), 0.045F);
        return {glm::vec3(0.1F, 0.5F, 0.8F) + 0.7F * glint, 1.0F};
    }
    if (porthole < 0.13F) {
        return {steel, 1.0F};
    }
    if (point.y > -0.35F && side < girth) {
        const bool painted = point.y > 0.56F || std::abs(point.y + 0.1F) < 0.045F;
        return {(painted ? red : glm::vec3(0.94F, 0.94F, 0.97F)) * roundness(point.x / girth), 1.0F};
    }
    if (std::abs(point.y + 0.39F) < 0.05F && side < 0.13F) {
        return {steel * roundness(point.x / 0.13F), 1.0F};
    }
    const bool fin = side > 0.12F && point.y < 0.07F - 3.3F * side * side && point.y > -0.2F - 0.9F * side;
    if (fin) {
        return {red * (point.x < 0.0F ? 0.95F : 0.7F), 1.0F};
    }
    return {red, 0.0F};
}

glm::vec4 bird(glm::vec2 point, float /*age*/) {
    const float side = std::abs(point.x);
    const float leading_edge = 0.36F - 1.3F * (side - 0.27F) * (side - 0.27F);
    const bool wing = point.y < leading_edge && point.y > -0.08F - 0.16F * side * side;
    const bool body = glm::length(glm::vec2(side / 0.14F, (point.y - 0.08F) / 0.5F)) < 1.0F;
    const bool beak = point.y > 0.0F && side < 0.4F * (0.7F - point.y) && side < 0.08F;
    const bool tail = point.y > -0.66F - 0.3F * side && side < -0.3F * point.y;
    return white(wing || body || beak || tail ? 1.0F : 0.0F);
}

glm::vec4 banner(glm::vec2 point, float /*age*/) {
    // The design is drawn narrow, so that the sun is round on a cloth half as wide again as it is high.
    const glm::vec2 cloth = point * glm::vec2(1.5F, 1.0F);
    const glm::vec2 ray = kaleidoscope(cloth, 12.0F);
    const float radius = glm::length(cloth);
    const float edge = std::abs(point.y);
    const bool sun = radius < 0.25F || (radius > 0.3F && ray.y < 0.24F * (0.6F - ray.x));
    if (sun || std::abs(edge - 0.74F) < 0.025F) {
        return {1.0F, 0.8F, 0.25F, 1.0F};
    }
    return edge > 0.82F ? glm::vec4(0.98F, 0.95F, 0.88F, 1.0F) : glm::vec4(0.82F, 0.1F, 0.14F, 1.0F);
}

glm::vec4 pole(glm::vec2 point, float /*age*/) {
    // Drawn wide, for a sprite 24 times as high as it is wide.
    const glm::vec2 knob = glm::vec2(point.x, (point.y - 0.945F) * 24.0F) / 0.9F;
    if (glm::length(knob) < 1.0F) {
        const float light = 0.55F + 0.65F * bell(glm::distance(knob, {-0.3F, 0.35F}), 0.75F);
        return {glm::vec3(1.0F, 0.76F, 0.25F) * light, 1.0F};
    }
    const bool shaft = std::abs(point.x) < 0.48F && point.y < 0.945F;
    return {glm::vec3(0.82F, 0.84F, 0.88F) * roundness(point.x / 0.48F), shaft ? 1.0F : 0.0F};
}

glm::vec4 ball(glm::vec2 point, float /*age*/) {
    const glm::vec2 face = point / 0.95F;
    const glm::vec3 normal(face, std::sqrt(saturate(1.0F - glm::dot(face, face))));
    const float key = saturate(glm::dot(normal, glm::normalize(glm::vec3(-0.4F, 0.5F, 0.75F))));
    const float bounce = saturate(glm::dot(normal, glm::vec3(0.6F, -0.7F, -0.3F)));
    const float grey = 0.16F + 0.5F * key + 0.4F * std::pow(key, 30.0F) + 0.2F * bounce;
    return {glm::vec3(grey), glm::length(face) < 1.0F ? 1.0F : 0.0F};
}

glm::vec4 pond(glm::vec2 point, float /*age*/) {
    struct LilyPad {
        glm::vec2 centre;
        float radius;
        float angle;
    };
    constexpr std::array<LilyPad, 5> pads{{
        {{-0.6F, -0.3F}, 0.12F, 0.6F},
        {{-0.41F, -0.52F}, 0.09F, 2.2F},
        {{-0.68F, -0.06F}, 0.07F, 4.0F},
        {{0.56F, 0.38F}, 0.11F, 2.6F},
        {{0.68F, 0.14F}, 0.075F, 5.2F},
    }};
    for (const LilyPad& pad : pads) {
        const glm::vec2 leaf = rotate(point - pad.centre, pad.angle) / pad.radius;
        if (glm::length(leaf) < 1.0F && std::abs(leaf.y) > 0.25F * leaf.x) {
            const float vein = bell(kaleidoscope(leaf, 9.0F).y, 0.05F);
            return {glm::vec3(0.3F, 0.62F, 0.16F) * (0.8F + 0.2F * glm::length(leaf) + 0.2F * vein), 1.0F};
        }
    }
    const float shore = glm::length(point) + 0.05F * noise({point * 1.8F, 2.5F});
    const glm::vec3 water =
        glm::mix(glm::vec3(0.02F, 0.17F, 0.27F), glm::vec3(0.07F, 0.34F, 0.32F), ramp(0.3F, 0.95F, shore));
    return {water, ramp(0.96F, 0.86F, shore)};
}

}  // namespace mote::textures
