// Ropes, cloth and water. Their particles are born in one burst, in the order of the grid, and never die,
// so they never move in storage.
#pragma once

#include <span>

#include "sim/state/emitter_state.h"

namespace mote {

// Allocates what the solver works in. These three do nothing for an emitter with no links.
void prepare_links(EmitterState& emitter);
// Takes a grid that the effect holds along with it on a teleport. Its pins would otherwise whip it there.
void carry_linked(EmitterState& emitter, glm::vec3 jump);
// Takes the grid through the tick. Parents must have finished it.
void move_linked(EmitterState& emitter, std::span<const EmitterState> emitters, const Tick& tick);

// Whether the particles of one can become those of the other.
bool has_same_grid(const EmitterProgram& first, const EmitterProgram& second);

}  // namespace mote
