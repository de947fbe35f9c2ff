// Particles as plain values, at a subtick of the tick that was last run.
#pragma once

#include <glm/vec4.hpp>
#include <vector>

#include "sim/state/emitter_state.h"

namespace mote {

struct Particle {
    std::uint64_t id = 0;  // the birth number within its emitter
    float age_ms = 0;
    float lifetime_ms = 0;  // infinite when endless
    glm::vec3 position{0};  // in the world
    glm::vec3 velocity{0};
    float size = 0;
    float height = 0;
    float rotation = 0;
    glm::vec4 color{0};
};

namespace kernels {

std::size_t count_living(const EmitterState& emitter, const Tick& tick, int subtick, IndexRange range);
void describe(const EmitterState& emitter, const Tick& tick, int subtick, IndexRange range,
              std::vector<Particle>& particles);
// Its position and its velocity.
std::array<glm::vec3, 2> motion_of(const EmitterState& emitter, const Tick& tick, std::size_t index, int subtick);
glm::vec3 color_of(const EmitterState& emitter, const Tick& tick, std::size_t index, int subtick);

}  // namespace kernels

}  // namespace mote
