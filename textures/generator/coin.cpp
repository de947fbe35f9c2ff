#include <algorithm>

#include "shaders.h"
#include "shading.h"

namespace mote::textures {
namespace {

constexpr float coin_radius = 0.9F;

/// How far a point of the face lies inside the five-pointed star; negative outside it.
float star_depth(glm::vec2 point) {
    return glm::dot(glm::vec2(0.58F, 0.0F) - kaleidoscope(point, 5.0F), direction(1.15F));
}

/// A lower bound on the distance to the coin, whose two faces are alike so that half a turn loops.
float coin_distance(glm::vec3 point) {
    const glm::vec2 face(point);
    const float radius = glm::length(face);
    const float half_thickness = 0.075F + 0.045F * ramp(0.68F, 0.76F, radius) +
                                 0.025F * ramp(-0.025F, 0.0F, star_depth(face)) +
                                 0.3F * std::max(star_depth(face), 0.0F);
    constexpr float bevel = 0.04F;
    const glm::vec2 outside = glm::vec2(radius - coin_radius, std::abs(point.z) - half_thickness) + bevel;
    return 0.7F * (glm::length(glm::max(outside, 0.0F)) + std::min(std::max(outside.x, outside.y), 0.0F) - bevel);
}

/// Turns about the vertical axis.
glm::vec3 turn(glm::vec3 point, float angle) {
    const glm::vec2 turned = rotate({point.x, point.z}, angle);
    return {turned.x, point.y, turned.y};
}

glm::vec3 gold(float brightness) {
    const glm::vec3 body =
        glm::mix(glm::vec3(0.45F, 0.2F, 0.02F), glm::vec3(1.0F, 0.75F, 0.12F), ramp(-0.1F, 0.7F, brightness));
    return glm::mix(body, glm::vec3(1.0F, 0.99F, 0.8F), ramp(0.6F, 1.25F, brightness));
}

float brightness_at(glm::vec3 surface, float angle) {
    const auto slope = [&](glm::vec3 axis) {
        return coin_distance(surface + axis * 0.004F) - coin_distance(surface - axis * 0.004F);
    };
    const glm::vec3 normal =
        turn(glm::normalize(glm::vec3(slope({1, 0, 0}), slope({0, 1, 0}), slope({0, 0, 1}))), -angle);
    const float key = saturate(glm::dot(normal, glm::normalize(glm::vec3(-0.45F, 0.65F, 0.6F))));
    const float fill = saturate(glm::dot(normal, glm::normalize(glm::vec3(0.9F, 0.1F, 0.3F))));
    // A diagonal band of reflected light sweeps across as the coin turns.
    const float sweep = 0.6F * (turn(surface, -angle).x - surface.y) + 1.6F * normal.x + 0.2F;
    const float sheen = 0.36F * bell(sweep, 0.2F) + 0.2F * bell(sweep - 0.38F, 0.06F);
    const glm::vec2 face(surface);
    const float radius = glm::length(face);
    const float recess = ramp(0.74F, 0.7F, radius) * ramp(0.0F, -0.02F, star_depth(face));
    const float shadow = recess * (0.14F + 0.2F * bell(radius - 0.7F, 0.07F) + 0.2F * bell(star_depth(face), 0.05F));
    const float milling = 0.14F * ramp(0.89F, 0.898F, radius) * std::cos(48.0F * std::atan2(face.y, face.x));
    return 0.14F + 0.75F * key + 0.35F * fill + 0.3F * std::pow(key, 12.0F) + sheen - shadow + milling;
}

}  // namespace

glm::vec4 coin(glm::vec2 point, float age) {
    const float angle = pi * age;
    const glm::vec3 forward = turn({0.0F, 0.0F, -1.0F}, angle);
    glm::vec3 position = turn({point, 1.0F}, angle);
    for (int step = 0; step < 200 && glm::length(position) < 1.8F; ++step) {
        const float distance = coin_distance(position);
        if (distance < 1e-3F) {
            return {gold(brightness_at(position, angle)), 1.0F};
        }
        position += forward * distance;
    }
    return {gold(0.4F), 0.0F};
}

}  // namespace mote::textures
