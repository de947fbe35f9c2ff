// Finds the dead of a pool, and closes the gaps that they leave.
#pragma once

#include <array>
#include <span>

#include "sim/pool/pool.h"
#include "simd/machine.h"

namespace mote::kernels {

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

}  // namespace mote::kernels
