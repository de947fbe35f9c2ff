// These take particles to the end of the tick, and return how many are then alive.
#pragma once

#include "sim/state/emitter_state.h"

namespace mote::kernels {

std::size_t move_ballistic(EmitterState& emitter, const Tick& tick, IndexRange range);
std::size_t move_newborn_ballistic(EmitterState& emitter, const Tick& tick, IndexRange range);
std::size_t integrate(EmitterState& emitter, const Tick& tick, IndexRange range);

}  // namespace mote::kernels
