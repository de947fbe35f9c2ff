#pragma once

#include "sim/state/emitter_state.h"

namespace mote::kernels {

// Candidate k belongs at index first + k. The first kernel writes only the times of birth and death, which
// allocation needs; the second writes the rest, for those that found room.
void draw_lifetimes(EmitterState& emitter, const Tick& tick, std::size_t first, IndexRange range);
void give_birth(EmitterState& emitter, const Tick& tick, std::size_t first, IndexRange range);

// As a birth turns a particle to a direction.
glm::quat turn_y_toward(InstructionSet instructions, glm::vec3 direction, bool flat);

}  // namespace mote::kernels
