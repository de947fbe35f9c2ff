#pragma once

#include <span>

#include "sim/emitter_state.h"

namespace mote {

// Appends a run to `child` for each event of its parents in this tick. They must have finished the tick.
void plan_children(EmitterState& child, std::span<const EmitterState> emitters, const Tick& tick);

}  // namespace mote
