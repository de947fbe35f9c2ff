#pragma once

#include <span>

#include "sim/state/emitter_state.h"

namespace mote {

// Gives a fresh emitter the particles and the clocks of the old one that has its key, as of the end of `tick`. What the
// old one did not store takes a neutral value. Returns false for a linked grid that has no match.
bool carry_over(std::span<const EmitterState> old, EmitterState& fresh, const Tick& tick);

}  // namespace mote
