// The per-particle work. Each kernel is written once over lanes, and compiled for every instruction set.
#pragma once

#include <span>
#include <vector>

#include "sim/draw_list.h"
#include "sim/duration.h"
#include "sim/snapshot.h"

namespace mote::kernels {

// `share` is the part of the tick gone by. The seed picks the draw of a signal with no period.
float read_signal(InstructionSet instructions, const SignalState& signals, int index, float share, std::uint32_t seed);

// A curve over the duration, at a share of the tick.
float read_spline(InstructionSet instructions, const Spline& spline, const Progress& progress, float share);

std::vector<glm::vec3> sample_spline(InstructionSet instructions, const ColorSpline& spline,
                                     std::span<const float> places);

// The cosine and the sine.
glm::vec2 unit_circle(InstructionSet instructions, float turns);

// Attempt k belongs at index first + k. The first kernel writes only the times of birth and death, which
// allocation needs; the second writes the rest, for those that found room.
void draw_lifetimes(EmitterState& emitter, const Tick& tick, std::size_t first, IndexRange range);
void give_birth(EmitterState& emitter, const Tick& tick, std::size_t first, IndexRange range);

// These take particles to the end of the tick, and return how many are then alive.
std::size_t move_freely(EmitterState& emitter, const Tick& tick, IndexRange range);
std::size_t move_newborn_freely(EmitterState& emitter, const Tick& tick, IndexRange range);
std::size_t move_tracked(EmitterState& emitter, const Tick& tick, IndexRange range);

void move_cloth(EmitterState& emitter, const Tick& tick);
// The emitter's runs are splashes.
void move_water(EmitterState& emitter, const Tick& tick);
// Relative to the effect, at a share of the way across and down the grid.
glm::vec3 lattice_point(InstructionSet instructions, const EmitterState& emitter, glm::vec2 share);

void add_pulls(InstructionSet instructions, std::span<const Body> masses, const Reach& reach, PulledGroup& group);
void add_pulls(InstructionSet instructions, std::span<const Cluster> masses, const Reach& reach, PulledGroup& group);
void steer_birds(InstructionSet instructions, const EmitterState& emitter, const Flock& flock,
                 std::span<const Bird> batch, std::span<const BirdRun> nearby, std::span<glm::vec3> steering);

// Removes those that died before the tick, keeping the order of the rest.
void sweep(const Machine& machine, Pool& pool, std::int64_t tick);

// Lists those in the range that die in the tick, and returns how many. There must be room for a vector more than the
// range.
std::size_t list_dying(InstructionSet instructions, const Pool& pool, std::int64_t tick, IndexRange range,
                       std::uint32_t* indices);

template <class Visit>
void for_each_dying(InstructionSet instructions, const Pool& pool, std::int64_t tick, const Visit& visit) {
    constexpr std::size_t stretch = 2048;
    std::array<std::uint32_t, stretch + most_lanes> indices;
    for (std::size_t begin = 0, size = pool.size(); begin < size; begin += stretch) {
        const std::size_t count =
            list_dying(instructions, pool, tick, {begin, std::min(begin + stretch, size)}, indices.data());
        for (const std::uint32_t index : std::span(indices).first(count)) visit(index);
    }
}

// These look at a subtick of the tick that was last run.
std::size_t count_living(const EmitterState& emitter, const Tick& tick, int subtick, IndexRange range);
// Leaves out those that cannot be seen, and returns how many it wrote.
std::size_t write_sprites(const EmitterState& emitter, const Tick& tick, int subtick, IndexRange range,
                          std::span<Sprite> room, glm::vec3* velocities);
std::size_t write_ribbons(const EmitterState& emitter, const Tick& tick, int subtick, RibbonPoint* points);
void describe(const EmitterState& emitter, const Tick& tick, int subtick, IndexRange range,
              std::vector<Particle>& particles);
// Its position and its velocity.
std::array<glm::vec3, 2> motion_of(const EmitterState& emitter, const Tick& tick, std::size_t index, int subtick);
glm::vec3 color_of(const EmitterState& emitter, const Tick& tick, std::size_t index, int subtick);

}  // namespace mote::kernels

// The copy of a kernel, exported with HWY_EXPORT, that was compiled for an instruction set.
#define MOTE_KERNEL(name, instructions) HWY_DISPATCH_TABLE(name)[(instructions).dispatch_index()]
