// A simulation's particles as plain values, for printing, hashing and tests.
#pragma once

#include <glm/vec4.hpp>
#include <vector>

#include "sim/appearance/particles.h"
#include "sim/simulation.h"

namespace mote {

// Those alive at a subtick of the last tick, by default its end, in birth order.
std::vector<Particle> living_particles(const Simulation& simulation, std::size_t emitter,
                                       int subtick = subticks_per_tick);

// Covers everything in Particle, for all that are alive at the end of the last tick.
std::uint64_t state_hash(const Simulation& simulation);

}  // namespace mote
