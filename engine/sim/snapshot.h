// A simulation's particles as plain values, for printing, hashing and tests.
#pragma once

#include <glm/vec4.hpp>
#include <vector>

#include "sim/simulation.h"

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

// Those alive at a subtick of the last tick, by default its end, in birth order.
std::vector<Particle> living_particles(const Simulation& simulation, std::size_t emitter,
                                       int subtick = subticks_per_tick);

// Covers everything in Particle, for all that are alive at the end of the last tick.
std::uint64_t state_hash(const Simulation& simulation);

}  // namespace mote
