// Effects from JSON text, and ways to play and inspect them.
#pragma once

#include <gmock/gmock.h>

#include <cstdint>
#include <functional>
#include <glm/geometric.hpp>
#include <string_view>
#include <vector>

#include "draw/draw_list.h"
#include "effect/effect.h"
#include "sim/simulation.h"
#include "sim/snapshot.h"

namespace mote::test {

// These throw Error for text that a file could not hold.
Effect effect_from(std::string_view json);
Effect one_emitter(std::string_view emitter_json);
// The emitter, changed to emit `count` particles at time 0 and no others.
Effect burst_of(int count, std::string_view emitter_json);

void run_ticks(Simulation& simulation, std::int64_t ticks);
// Runs the pre-tick, and then `ticks` more.
Simulation play(const Effect& effect, std::int64_t ticks, const Machine& machine = {});

const Counts& counts_of(const Simulation& simulation, std::size_t emitter = 0);
std::vector<Particle> particles_of(const Simulation& simulation, std::size_t emitter = 0);
// Throws unless exactly one is alive.
Particle only_particle(const Simulation& simulation, int subtick = subticks_per_tick);
// The first emitter's particles at time 0.
std::vector<Particle> at_birth(const Effect& effect);

// The records of all of an emitter's draw items.
struct Records {
    std::vector<Sprite> sprites;
    std::vector<RibbonPoint> ribbons;
    std::vector<glm::vec3> velocities;
    std::vector<float> numbers;  // of every stream
};
Records records_of(const Simulation& simulation, int subtick, std::size_t emitter = 0);

// Both throw if there are no particles. The mean of a condition is the share that meet it.
using Measure = std::function<double(const Particle&)>;
double mean_of(const std::vector<Particle>& particles, const Measure& measure);
Range range_of(const std::vector<Particle>& particles, const Measure& measure);

// Each component is within the tolerance. NaN never is.
testing::Matcher<glm::vec3> is_near(glm::vec3 expected, double tolerance = 1e-4);
testing::Matcher<Range> spans(double min, double max, double tolerance);

// The message of what the action throws, or nothing.
std::string error_from(const std::function<void()>& action);

}  // namespace mote::test
