// Every random number is a hash of what it is for, never of a slot, a lane or a thread.
// Saved effects depend on these values.
#pragma once

#include <cstdint>

namespace mote {

// Derives a seed from another and a number (the SplitMix64 finaliser).
constexpr std::uint64_t derive_seed(std::uint64_t seed, std::uint64_t number) {
    std::uint64_t bits = seed + (number + 1) * 0x9E3779B97F4A7C15ULL;
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9ULL;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBULL;
    return bits ^ (bits >> 31U);
}

// The draws that belong to no controller. New ones go at the end.
enum class Draw : std::uint8_t {
    steady_stream,
    distance_stream,
    burst,
    slot,
    shape_a,
    shape_b,
    shape_c,
    shape_d,
    shape_e,
    shape_f,
    spread_a,
    spread_b,
    outward_a,
    outward_b,
    scatter_a,
    scatter_b,
    scatter_c,
    scatter_d,
    scatter_e,
    palette,
    first_frame,
    twinkle,
    child_chance,
    child_rounding,
    child_particles,
    drops,
    top_up,
    host_burst,
    own_number,
    division,
    beam,
    scaled_edge,
    flipbook_row,
    flip_x,
    flip_y,
};

constexpr std::uint64_t derive_seed(std::uint64_t seed, Draw draw) {
    return derive_seed(seed, static_cast<std::uint64_t>(draw));
}

// In [0, 1).
constexpr double unit_from(std::uint64_t seed) { return static_cast<double>(seed >> 11U) * 0x1p-53; }

}  // namespace mote
