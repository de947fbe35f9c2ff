#pragma once

#include <bit>
#include <cstddef>

namespace mote::kernels {

// The positions of the set bits, lowest first, as a range to loop over.
struct SetBits {
    unsigned bits;

    [[nodiscard]] SetBits begin() const { return *this; }
    [[nodiscard]] static SetBits end() { return {0}; }
    std::size_t operator*() const { return static_cast<std::size_t>(std::countr_zero(bits)); }
    void operator++() { bits &= bits - 1; }
    bool operator==(const SetBits&) const = default;
};

}  // namespace mote::kernels
