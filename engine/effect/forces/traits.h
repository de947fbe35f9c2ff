// What a force may declare about itself. The compiler and the simulation go by these, and name no force.
#pragma once

#include <concepts>
#include <cstdint>

#include "effect/controller.h"

namespace mote {

// Declared as `static constexpr ForceMemory memory`: a vector for each particle, in columns of the force's own.
enum class ForceMemory : std::uint8_t {
    birth_center,  // where the centre of the shape was when the particle was born
    interaction,   // what other particles do to it in this tick, which is found before anything moves
};
template <class Force>
concept HasMemory = std::same_as<decltype(Force::memory), const ForceMemory>;

// Declared as `clock_rate()`: the force has a time of its own, which runs at that rate and comes round with a loop.
template <class Force>
concept HasClock = requires(const Force& force) {
    { force.clock_rate() } -> std::same_as<const Controller&>;
};

}  // namespace mote
