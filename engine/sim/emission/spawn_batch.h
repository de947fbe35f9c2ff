#pragma once

#include <array>
#include <cstdint>
#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>

namespace mote {

// Births that one source asks for within one tick: evenly spaced emissions of equal size.
struct SpawnBatch {
    std::uint64_t count = 0;  // particles
    std::uint64_t seed = 0;
    std::uint64_t first_number = 0;  // among all that this source has asked for, dropped ones included
    double start = 0;                // subticks
    double spacing = 0;
    double per_emission = 1;
    double carried = 0;  // the fraction of a particle left over before the first emission

    // In the emitter's own space, a birth is at position + drift * (the share of the tick gone by).
    glm::vec3 position{0};
    glm::vec3 drift{0};
    glm::vec3 velocity{0};
    glm::vec3 tint{1};

    // What a parent does to the shape and the launch. The turn goes from the first to the second through the tick.
    std::array<glm::quat, 2> turn{glm::quat(1, 0, 0, 0), glm::quat(1, 0, 0, 0)};
    glm::vec3 scale{1};
    std::uint32_t anchor = 0;
};

}  // namespace mote
