#pragma once

#include <glm/vec2.hpp>

#include "sim/state/emitter_state.h"

namespace mote::kernels {

inline constexpr std::size_t most_planes = 25;

// A solver's working columns have this much room on each side, for neighbours two rows away.
inline std::size_t plane_margin(const EmitterProgram& program) {
    return 2 * static_cast<std::size_t>(program.settings.links.columns) + most_lanes;
}
inline std::size_t plane_size(const EmitterProgram& program) { return program.capacity() + 2 * plane_margin(program); }

void move_cloth(EmitterState& emitter, const Tick& tick);
// The emitter's spawn batches are splashes.
void move_water(EmitterState& emitter, const Tick& tick);
// Relative to the effect, at a share of the way across and down the grid.
glm::vec3 lattice_point(InstructionSet instructions, const EmitterState& emitter, glm::vec2 share);

}  // namespace mote::kernels
