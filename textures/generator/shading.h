#pragma once

#include <cmath>
#include <glm/glm.hpp>
#include <numbers>

namespace mote::textures {

constexpr float pi = std::numbers::pi_v<float>;

inline float saturate(float value) { return glm::clamp(value, 0.0F, 1.0F); }

/// Eases from 0 at `from` to 1 at `to`; the two may come in either order.
inline float ramp(float from, float to, float value) {
    const float t = saturate((value - from) / (to - from));
    return t * t * (3.0F - 2.0F * t);
}

/// 1 at zero distance, falling to 1/e at `width`.
inline float bell(float distance, float width) { return std::exp(-distance * distance / (width * width)); }

inline glm::vec2 direction(float angle) { return {std::cos(angle), std::sin(angle)}; }

inline glm::vec2 rotate(glm::vec2 point, float angle) {
    const glm::vec2 axis = direction(angle);
    return {axis.x * point.x - axis.y * point.y, axis.y * point.x + axis.x * point.y};
}

/// Mirrors the plane into one half of one of `arms` sectors, so that every arm lies along +x.
inline glm::vec2 kaleidoscope(glm::vec2 point, float arms) {
    return glm::length(point) * direction(std::abs(std::remainder(std::atan2(point.x, point.y), 2.0F * pi / arms)));
}

inline glm::vec4 white(float alpha) { return {1.0F, 1.0F, 1.0F, saturate(alpha)}; }

}  // namespace mote::textures
