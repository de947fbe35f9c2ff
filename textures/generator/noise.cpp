#include "noise.h"

#include <algorithm>
#include <cstdint>
#include <glm/glm.hpp>

namespace mote::textures {
namespace {

/// A repeatable pseudo-random point of the unit cube.
inline glm::vec3 hash(glm::ivec3 cell) {
    const glm::uvec3 key(cell);
    std::uint32_t bits = key.x * 0x6c8e9cf5U + key.y * 0x3d4f1b87U + key.z * 0xa511e9b3U + 0x51ed270bU;
    bits = (bits ^ (bits >> 15U)) * 0x9b5d36a9U;
    bits = (bits ^ (bits >> 13U)) * 0x74c2e58dU;
    bits ^= bits >> 16U;
    return glm::vec3(bits & 1023U, (bits >> 10U) & 1023U, (bits >> 20U) & 1023U) * (1.0F / 1023.0F);
}

}  // namespace

float noise(glm::vec3 point) {
    const glm::vec3 cell = glm::floor(point);
    const glm::vec3 local = point - cell;
    const glm::vec3 blend = local * local * local * (local * (local * 6.0F - 15.0F) + 10.0F);
    const auto corner = [&](int x, int y, int z) {
        return glm::dot(hash(glm::ivec3(cell) + glm::ivec3(x, y, z)) - 0.5F, local - glm::vec3(x, y, z));
    };
    const auto edge = [&](int y, int z) { return glm::mix(corner(0, y, z), corner(1, y, z), blend.x); };
    const auto face = [&](int z) { return glm::mix(edge(0, z), edge(1, z), blend.y); };
    return 3.2F * glm::mix(face(0), face(1), blend.z);
}

float fractal_noise(glm::vec3 point, int octaves) {
    float sum = 0.0F;
    float strength = 0.7F;
    for (int octave = 0; octave < octaves; ++octave) {
        sum += strength * noise(point);
        point = point * 2.0F + 7.31F;  // The offset keeps the octaves' lattices from lining up.
        strength *= 0.5F;
    }
    return sum;
}

glm::vec3 vector_noise(glm::vec3 point) { return {noise(point), noise(point + 19.37F), noise(point - 41.71F)}; }

float cell_noise(glm::vec3 point) {
    const glm::ivec3 home(glm::floor(point));
    float nearest = 1.0F;
    for (int z = home.z - 1; z <= home.z + 1; ++z) {
        for (int y = home.y - 1; y <= home.y + 1; ++y) {
            for (int x = home.x - 1; x <= home.x + 1; ++x) {
                const glm::vec3 offset = glm::vec3(x, y, z) + hash({x, y, z}) - point;
                nearest = std::min(nearest, glm::dot(offset, offset));
            }
        }
    }
    return nearest;
}

}  // namespace mote::textures
