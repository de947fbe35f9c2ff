#include <algorithm>

#include "noise.h"
#include "shaders.h"
#include "shading.h"

namespace mote::textures {
namespace {

/// Light given off at a point. Gas burns in a thin sheet around its fuel, and the sheet's folds, seen edge on,
/// are the bright wisps of a real flame.
float emission(glm::vec3 point, float age) {
    const float turbulence = (0.35F + 0.75F * ramp(-0.8F, 0.6F, point.y)) * (0.8F + 0.7F * age);
    const glm::vec3 rise(3.3F, -1.7F * age, 0.5F * age);
    const glm::vec3 stretch(1.0F, 0.55F, 1.0F);
    point.x += 0.13F * turbulence * std::sin(4.6F * point.y - 7.0F * age);
    point += turbulence * glm::vec3(0.13F, 0.3F, 0.13F) * vector_noise(point * stretch * 2.4F + rise);
    point += turbulence * glm::vec3(0.1F, 0.24F, 0.1F) * vector_noise(point * stretch * 5.0F + rise * 2.3F);
    point += 0.035F * turbulence * vector_noise(point * stretch * 10.0F + rise * 5.0F);

    const float growth = 1.0F - std::exp(-6.0F * age);
    const float base = -0.9F + 0.8F * age * age;
    const float tip = glm::mix(0.3F, 1.1F, growth);
    const float height = (point.y - base) / (tip - base);
    const float along = saturate(height);
    const float girth = glm::mix(0.65F, 1.05F, growth) * std::sqrt(along) * std::pow(1.0F - along, 1.15F);
    const float depth = girth - glm::length(glm::vec2(point.x, point.z));

    if (depth < -0.1F) {
        return 0.0F;
    }

    const float fuel = fractal_noise(point * glm::vec3(5.0F, 1.3F, 4.0F) + rise * 1.7F, 2);
    const float burnt = -0.4F + 0.75F * age * age + 0.2F * along;
    const float sheet = 4.5F * bell(depth, 0.032F) + 2.4F * ramp(0.0F, 0.25F, depth) * (1.0F - age);
    return sheet * ramp(burnt - 0.1F, burnt + 0.35F, fuel) * ramp(0.0F, 0.3F, height) * ramp(1.0F, 0.85F, height);
}

}  // namespace

glm::vec4 flame(glm::vec2 point, float age) {
    const float window = ramp(0.98F, 0.8F, std::abs(point.x)) * ramp(0.98F, 0.8F, std::abs(point.y));
    constexpr int steps = 96;
    constexpr float step_length = 1.2F / steps;
    float light = 0.0F;
    for (int step = 0; step < steps && window > 0.0F; ++step) {
        light += emission({point, static_cast<float>(step) * step_length - 0.6F}, age) * step_length;
    }
    return white(std::tanh(1.25F * light) * window * ramp(1.1F, 0.7F, age));
}

}  // namespace mote::textures
