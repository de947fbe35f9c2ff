#pragma once

#include <span>

#include "sim/state/emitter_state.h"

namespace mote {

// Appends a batch to `child` for each event of its parents in this tick. They must have finished the tick.
void plan_children(EmitterState& child, std::span<const EmitterState> emitters, const Tick& tick);

}  // namespace mote
