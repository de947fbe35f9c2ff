// The least work that a particle can cost: plain loops with no births, no sweeps and no options.
#pragma once

#include <cstddef>

namespace mote::bench {

// Three of position, three of velocity and one of life, each `stride` floats after the last.
inline constexpr std::size_t floor_columns = 7;
inline constexpr std::size_t floor_record_floats = 8;

// Moves each particle under gravity and drag, and counts those that still live.
int floor_update(float* columns, std::size_t stride, std::size_t count);

// Writes each particle's position, and a size, rotation and colour that follow from its life.
void floor_draw(const float* columns, std::size_t stride, std::size_t count, float* records);

// A direct gravity sum over all pairs, with exact square roots and divisions. The columns are three of
// position, and then three that the pulls are added to.
void floor_pairs(float* columns, std::size_t stride, std::size_t count);

// Only copies as many bytes as the fountain's records read and write, with no arithmetic and no rearranging.
inline constexpr std::size_t traffic_floats = 12;
void floor_traffic(const float* columns, std::size_t stride, std::size_t count, float* records);

}  // namespace mote::bench
