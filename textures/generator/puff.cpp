#include <algorithm>
#include <array>
#include <cstddef>

#include "noise.h"
#include "shaders.h"
#include "shading.h"

namespace mote::textures {
namespace {

struct PuffStyle {
    float seed;
    float softness;  ///< Depth over which the density builds up.
    float density;
    float wispiness;
    float dissolve_start;  ///< Age at which it starts to thin out.
    bool is_lit = true;
};

/// What a ray sees of a puff, averaged by how much each point along it contributes.
struct PuffView {
    float alpha = 0.0F;
    float light = 0.0F;
    float crease = 0.0F;  ///< 0 on top of a billow, towards 1 between billows.
    float height = 0.0F;  ///< Toward the viewer, as a share of the puff's size.
    float radius = 0.0F;  ///< Distance from the middle in the picture, as a share of the puff's size.
};

struct PuffSample {
    float density = 0.0F;
    float crease = 0.0F;
};

float puff_size(float age) { return 0.42F + 0.36F * (1.0F - std::exp(-5.0F * age)) + 0.06F * age; }

PuffSample sample_puff(const PuffStyle& style, glm::vec3 point, float age) {
    point /= puff_size(age);
    if (glm::length(point) > 1.35F) {
        return {};
    }
    const glm::vec3 drift = style.seed + glm::vec3(0.0F, -0.35F, -0.7F) * age;
    point += style.wispiness * (0.5F + age) * vector_noise(point * 2.6F - drift);
    const float lobes = cell_noise(point * 1.6F + drift);
    if (glm::length(point) + 0.5F * lobes > 1.26F) {
        return {};  // Too far out for the finer, costlier layers to reach.
    }
    const float billows = cell_noise(point * 3.7F + drift * 2.0F);
    const float detail = fractal_noise(point * 6.0F + drift * 2.5F, 3);
    const float depth = 1.2F - glm::length(point) - 0.5F * lobes - 0.23F * billows + 0.075F * detail;
    if (depth <= 0.0F) {
        return {};
    }
    const float decay = saturate((age - style.dissolve_start) / (1.0F - style.dissolve_start));
    const float erosion =
        ramp(-0.25F, 0.3F, 0.65F - 1.05F * decay + 0.35F * detail + 0.6F * noise(point * 2.3F + drift));
    return {style.density * std::exp(-2.6F * decay) * ramp(0.0F, style.softness, depth) * erosion,
            saturate(0.6F * lobes + 0.7F * billows - 0.25F * detail)};
}

/// The share of a light above and in front of the puff that reaches a point inside it.
float light_at(const PuffStyle& style, glm::vec3 point, float age) {
    constexpr glm::vec3 to_light(-0.35F, 0.75F, 0.56F);
    float thickness = 0.0F;
    for (const float stride : {0.04F, 0.09F, 0.2F}) {
        point += to_light * stride;
        thickness += sample_puff(style, point, age).density * stride;
    }
    return 1.0F / (1.0F + 0.7F * thickness);  // Gentler than an exponential, as scattered light fills shadows.
}

PuffView view_puff(const PuffStyle& style, glm::vec2 point, float age) {
    constexpr int steps = 64;
    constexpr float step_length = 2.0F / steps;
    PuffView view;
    for (int step = 0; step < steps && view.alpha < 0.995F; ++step) {
        const glm::vec3 position(point, 1.0F - static_cast<float>(step) * step_length);
        const PuffSample sample = sample_puff(style, position, age);
        if (sample.density > 0.0F) {
            const float weight = (1.0F - view.alpha) * (1.0F - std::exp(-sample.density * step_length));
            view.alpha += weight;
            if (style.is_lit) view.light += weight * light_at(style, position, age);
            view.height += weight * position.z;
            view.crease += weight * sample.crease;
        }
    }
    // Empty rays get middling values, so that clear pixels match the rim beside them.
    constexpr float trace = 1e-3F;
    return {.alpha = view.alpha * ramp(0.99F, 0.86F, glm::length(point)) * ramp(1.04F, 0.7F, age),
            .light = (view.light + 0.8F * trace) / (view.alpha + trace),
            .crease = (view.crease + 0.3F * trace) / (view.alpha + trace),
            .height = view.height / (view.alpha + trace) / puff_size(age),
            .radius = saturate(glm::length(point) / puff_size(age))};
}

glm::vec3 fire_colour(float heat) {
    constexpr std::array<glm::vec3, 6> stops{{{0.0F, 0.0F, 0.0F},
                                              {0.5F, 0.05F, 0.01F},
                                              {0.92F, 0.26F, 0.02F},
                                              {1.0F, 0.58F, 0.07F},
                                              {1.0F, 0.86F, 0.3F},
                                              {1.0F, 1.0F, 0.9F}}};
    const float position = saturate(heat) * static_cast<float>(stops.size() - 1);
    const std::size_t stop = std::min(static_cast<std::size_t>(position), stops.size() - 2);
    return glm::mix(stops[stop], stops[stop + 1], position - static_cast<float>(stop));
}

}  // namespace

glm::vec4 smoke(glm::vec2 point, float age) {
    constexpr PuffStyle style{
        .seed = 4.2F, .softness = 0.3F, .density = 10.0F, .wispiness = 0.17F, .dissolve_start = 0.1F};
    const PuffView view = view_puff(style, point, age);
    return {glm::vec3(0.3F + 0.8F * view.light - 0.16F * view.crease), view.alpha};
}

glm::vec4 fireball(glm::vec2 point, float age) {
    constexpr PuffStyle style{
        .seed = 11.7F, .softness = 0.12F, .density = 32.0F, .wispiness = 0.06F, .dissolve_start = 0.45F};
    const PuffView view = view_puff(style, point, age);
    // The billows' tops cool first, leaving fire to show through the creases.
    const float heat =
        1.17F - 1.55F * age + (0.55F + 1.4F * age) * (view.crease - 0.33F) - 0.42F * view.radius * view.radius;
    const glm::vec3 soot = glm::vec3(0.33F, 0.3F, 0.29F) * (0.2F + 0.8F * view.light);
    return {fire_colour(heat) + soot * ramp(0.45F, 0.0F, heat), view.alpha};
}

/// Its brightness is heat, which a gradient map colours and cools.
glm::vec4 grey_fireball(glm::vec2 point, float age) {
    constexpr PuffStyle style{.seed = 23.1F,
                              .softness = 0.16F,
                              .density = 24.0F,
                              .wispiness = 0.11F,
                              .dissolve_start = 0.4F,
                              .is_lit = false};
    const PuffView view = view_puff(style, point, age);
    const float heat =
        0.92F - 0.4F * age + (0.6F + 0.8F * age) * (view.crease - 0.33F) - 0.45F * view.radius * view.radius;
    return {glm::vec3(heat), view.alpha};
}

/// It has no light of its own. Its brightness is height, from which a material's light finds the billows.
glm::vec4 grey_smoke(glm::vec2 point, float age) {
    constexpr PuffStyle style{.seed = 31.6F,
                              .softness = 0.16F,
                              .density = 22.0F,
                              .wispiness = 0.08F,
                              .dissolve_start = 0.35F,
                              .is_lit = false};
    const PuffView view = view_puff(style, point, age);
    return {glm::vec3(0.8F + 0.3F * view.height - 0.42F * view.crease), view.alpha};
}

}  // namespace mote::textures
