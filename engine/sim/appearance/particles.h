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
    std::optional<glm::quat> orientation = {};  // if it shows
};

namespace kernels {

std::size_t count_living(const EmitterState& emitter, const Tick& tick, int subtick, IndexRange range);
void describe(const EmitterState& emitter, const Tick& tick, int subtick, IndexRange range,
              std::vector<Particle>& particles);
// Its position and its velocity.
std::array<glm::vec3, 2> motion_of(const EmitterState& emitter, const Tick& tick, std::size_t index, int subtick);
glm::vec3 color_of(const EmitterState& emitter, const Tick& tick, std::size_t index, int subtick);

// Something that passes a particle's place: it is at position + drift * (the share of the tick gone by).
struct Passage {
    glm::vec3 position;
    glm::vec3 drift;
    glm::vec3 velocity;
};
// These take from the frame that a follower lives in to the space outside.
Passage leave_frame(const EmitterState& emitter, const Tick& tick, std::size_t index, const Passage& passage);
glm::vec3 direction_outside(const EmitterState& emitter, const Tick& tick, std::size_t index, glm::vec3 direction);
// From one column of places to another, as of when each particle enters the tick.
void store_outside(EmitterState& emitter, const Tick& tick, IndexRange range, int from, int to);

// Writes the frame of each particle that lives in the tick, from that index on, at its anchor.
void pose(const EmitterState& emitter, const Tick& tick, int subtick, std::size_t first_index, ParentFrame* frames);

}  // namespace kernels

}  // namespace mote
