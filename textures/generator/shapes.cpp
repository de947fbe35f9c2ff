#include <algorithm>
#include <array>
#include <cstddef>

#include "noise.h"
#include "shaders.h"
#include "shading.h"

namespace mote::textures {
namespace {

/// A hot core with a long tail that lands softly on zero at `distance` 1.
float falloff(float distance, float core_width) {
    const float spread = distance / core_width;
    const float window = saturate(1.0F - distance * distance);
    return window * window / (1.0F + spread * spread);
}

/// A streak along y that narrows to nothing at both ends.
float needle(glm::vec2 point, float length, float width) {
    const float taper = saturate(1.0F - std::abs(point.y) / length);
    return bell(point.x, width * (0.15F + taper * taper * taper)) * std::pow(taper, 0.7F) * 1.3F;
}

float distance_to_segment(glm::vec2 point, glm::vec2 start, glm::vec2 span) {
    return glm::distance(point, start + span * saturate(glm::dot(point - start, span) / glm::dot(span, span)));
}

}  // namespace

glm::vec4 glow(glm::vec2 point, float /*age*/) { return white(1.04F * falloff(glm::length(point), 0.3F)); }

glm::vec4 spark(glm::vec2 point, float /*age*/) {
    const float taper = saturate(1.0F - point.y * point.y / 0.94F);
    return white(taper * (bell(point.x, 0.02F + 0.06F * taper * taper) + 0.3F * taper * bell(point.x, 0.24F)));
}

glm::vec4 star(glm::vec2 point, float /*age*/) {
    const auto cross = [](glm::vec2 at, float length, float width) {
        return saturate(std::max(needle(at, length, width), needle({at.y, at.x}, length, width)));
    };
    const float halo = saturate(1.2F * falloff(glm::length(point) / 0.65F, 0.24F));
    const float glints = 0.35F * cross(rotate(point, pi / 4.0F), 0.42F, 0.05F);
    return white(1.0F - (1.0F - cross(point, 0.98F, 0.075F)) * (1.0F - halo) * (1.0F - glints));
}

glm::vec4 ring(glm::vec2 point, float /*age*/) {
    const float offset = glm::length(point) - 0.87F;
    return white(0.85F * bell(offset, 0.022F) + 0.17F * bell(offset, 0.055F));
}

glm::vec4 shockwave(glm::vec2 point, float /*age*/) {
    const float radius = glm::length(point);
    const glm::vec2 outward = glm::normalize(point);
    const float depth = 0.94F + 0.003F * noise({outward * 4.0F, 0.5F}) - radius;
    const float streaks = fractal_noise({outward * 9.0F, radius * 2.0F}, 4);
    const float clouds = fractal_noise({point * 4.0F, 3.5F}, 4);
    const float wake = std::exp(-depth / (0.13F * std::exp(0.8F * streaks))) * (0.7F + 0.3F * clouds);
    return white(ramp(-0.012F, 0.0F, depth) * (wake * ramp(0.3F, 0.7F, radius) + 0.45F * bell(depth, 0.025F)));
}

glm::vec4 swirl(glm::vec2 point, float /*age*/) {
    const float radius = glm::length(point);
    // Constant along each spiral, so noise looked up by it is drawn out into arcs.
    const float spiral =
        std::atan2(point.y, point.x) + 3.4F * std::log(radius + 0.15F) + 0.13F * fractal_noise({point * 3.0F, 1.5F}, 3);
    const float fibres = fractal_noise({direction(spiral) * 2.4F, radius * 2.5F}, 4);
    const float arms = 0.5F + 0.5F * std::cos(3.0F * spiral + 1.3F * fibres);
    const float light = arms * arms * (0.8F + fibres) + 0.9F * arms * bell(fibres - 0.1F, 0.13F) + 0.05F;
    return white(std::tanh(1.1F * light) * ramp(0.05F, 0.4F, radius) * ramp(0.98F, 0.58F, radius));
}

glm::vec4 droplet(glm::vec2 point, float /*age*/) {
    // The round head leads and the tail follows, because up is the direction of travel.
    const float along = point.y / 0.9F;
    const float pinch = 0.6F * std::sin(0.8F * std::max(1.0F + along, 1e-3F) * (0.9F + 0.3F * along));
    const float radius = glm::length(glm::vec2(point.x / pinch, along));
    const float highlight =
        ramp(0.17F, 0.09F, glm::length(rotate(point - glm::vec2(-0.21F, 0.5F), 0.5F) * glm::vec2(1.6F, 0.9F)));
    const float caustic = bell(radius - 0.72F, 0.16F) * ramp(0.0F, 0.35F, point.x);
    const float rim = ramp(0.6F, 1.0F, radius);
    const float grey = 0.8F + 0.1F * rim + 0.16F * caustic + 0.3F * highlight;
    return {glm::vec3(grey), radius < 1.0F ? 0.5F + 0.4F * rim + 0.25F * caustic + highlight : 0.0F};
}

glm::vec4 snowflake(glm::vec2 point, float /*age*/) {
    const glm::vec2 arm = kaleidoscope(point, 6.0F);
    const glm::vec2 fork = direction(pi / 3.0F);
    const float distance = std::min({
        distance_to_segment(arm, {0.0F, 0.0F}, {0.88F, 0.0F}) - 0.05F + 0.02F * arm.x,
        distance_to_segment(arm, {0.44F, 0.0F}, fork * 0.26F) - 0.032F,
        distance_to_segment(arm, {0.67F, 0.0F}, fork * 0.16F) - 0.028F,
        std::abs(glm::dot(arm, direction(pi / 6.0F)) - 0.22F) - 0.028F,
    });
    return white(distance < 0.0F ? 1.0F : 0.2F * bell(distance, 0.05F));
}

glm::vec4 square(glm::vec2 /*point*/, float /*age*/) { return white(1.0F); }

glm::vec4 trail(glm::vec2 point, float /*age*/) { return white(1.08F * falloff(point.x, 0.32F)); }

glm::vec4 bubble(glm::vec2 point, float /*age*/) {
    const float radius = glm::length(point) / 0.93F;
    const float facing_light = glm::dot(glm::normalize(point), direction(0.72F * pi));
    const float film = fractal_noise({point * 1.5F + noise({point * 2.0F, 4.5F}) * 0.5F, 0.5F}, 2);
    const float rim = 0.04F + std::pow(radius, 5.0F) * (0.3F + 0.2F * film) + 0.55F * std::pow(radius, 36.0F);
    const float highlight = ramp(
        0.2F, 0.12F, glm::length(glm::vec2((radius - 0.7F) * 1.7F, std::sqrt(saturate(1.0F - facing_light)) * 0.7F)));
    const float glint = ramp(0.065F, 0.035F, glm::distance(point, {-0.03F, 0.68F}));
    const float bounce = 0.45F * bell(radius - 0.8F, 0.05F) * ramp(-0.65F, -1.0F, facing_light);
    return white(radius < 1.0F ? rim + 0.85F * (highlight + glint) + bounce : 0.0F);
}

glm::vec4 pixel_burst(glm::vec2 point, float age) {
    /// A range of distances from the centre, in whole pixels.
    struct Band {
        float inner;
        float outer;
        [[nodiscard]] bool contains(float distance) const { return distance >= inner && distance < outer; }
    };
    struct Pose {
        Band disc;
        Band straight_rays;
        Band diagonal_rays;
    };
    constexpr std::array<Pose, 6> poses{{
        {{0, 2.2F}, {0, 4}, {0, 0}},
        {{0, 3.9F}, {0, 7}, {0, 5}},
        {{2.6F, 5.0F}, {3, 7}, {3, 7}},
        {{4.8F, 6.0F}, {0, 0}, {6, 8}},
        {{0, 0}, {5, 7}, {6, 8}},
        {{0, 0}, {6, 7}, {7, 8}},
    }};
    const auto frame = static_cast<std::size_t>(std::lround(age * static_cast<float>(poses.size())));
    const Pose& pose = poses.at(frame);
    const glm::vec2 pixel = glm::abs(point) * 8.0F;
    const float radius = glm::length(pixel);
    const bool straight = std::min(pixel.x, pixel.y) < 1.0F;
    const bool diagonal = std::abs(pixel.x - pixel.y) < 0.5F;
    const bool cracked = frame >= 3 && std::abs(std::min(pixel.x, pixel.y) - 2.5F) < 0.5F;
    const bool lit = (pose.disc.contains(radius) && !cracked) || (straight && pose.straight_rays.contains(radius)) ||
                     (diagonal && pose.diagonal_rays.contains(radius));
    return white(lit ? 1.0F : 0.0F);
}

}  // namespace mote::textures
