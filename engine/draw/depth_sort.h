// A least-significant-digit radix sort on the bits of a float. It is stable, so that sprites at equal
// depth keep their birth order and do not flicker.
#pragma once

#include <bit>
#include <cstdint>
#include <span>

#include "simd/buffer.h"

namespace mote {

class DepthSort {
public:
    // The indices below `count`, good until the next call.
    template <class DepthOf>
    std::span<const std::uint32_t> farthest_first(std::size_t count, const DepthOf& depth_of) {
        make_room(count);
        for (std::size_t i = 0; i < count; ++i) {
            // Adding zero makes -0 and 0 one depth. The bits are then turned to fall as the depth rises.
            const auto bits = std::bit_cast<std::uint32_t>(depth_of(i) + 0.0F);
            const std::uint32_t key = (bits >> 31U) != 0 ? bits : bits ^ 0x7FFFFFFFU;
            entries_[i] = std::uint64_t{key} << 32U | i;
        }
        return sort(count);
    }

    void make_room(std::size_t count);

private:
    std::span<const std::uint32_t> sort(std::size_t count);

    Buffer<std::uint64_t> entries_;
    Buffer<std::uint64_t> spare_;
    Buffer<std::uint32_t> order_;
};

}  // namespace mote
