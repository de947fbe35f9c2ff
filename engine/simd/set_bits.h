#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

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

// For each byte, the places of its set bits, and then zeros.
inline constexpr auto places_of_set_bits = [] {
    std::array<std::array<std::int32_t, 8>, 256> table{};
    for (unsigned byte = 0; byte < table.size(); ++byte) {
        for (unsigned left = byte, count = 0; left != 0; left &= left - 1)
            table[byte][count++] = std::countr_zero(left);
    }
    return table;
}();

}  // namespace mote::kernels
