#include "draw/depth_sort.h"

#include <array>
#include <numeric>

namespace mote {
namespace {

constexpr unsigned digit_bits = 11;
constexpr std::size_t passes = 3;

std::size_t digit(std::uint64_t entry, std::size_t pass) {
    return (entry >> (32 + pass * digit_bits)) & ((1U << digit_bits) - 1);
}

}  // namespace

void DepthSort::make_room(std::size_t count) {
    const std::size_t room = std::bit_ceil(count);
    entries_.make_room(room);
    spare_.make_room(room);
    order_.make_room(room);
}

std::span<const std::uint32_t> DepthSort::sort(std::size_t count) {
    std::array<std::array<std::uint32_t, 1U << digit_bits>, passes> places{};
    for (std::size_t i = 0; i < count; ++i) {
        for (std::size_t pass = 0; pass < passes; ++pass) ++places[pass][digit(entries_[i], pass)];
    }
    for (auto& counts : places) std::exclusive_scan(counts.begin(), counts.end(), counts.begin(), 0U);

    for (std::size_t i = 0; i < count; ++i) spare_[places[0][digit(entries_[i], 0)]++] = entries_[i];
    for (std::size_t i = 0; i < count; ++i) entries_[places[1][digit(spare_[i], 1)]++] = spare_[i];
    for (std::size_t i = 0; i < count; ++i) {
        order_[places[2][digit(entries_[i], 2)]++] = static_cast<std::uint32_t>(entries_[i]);
    }
    return {order_.data(), count};
}

}  // namespace mote
