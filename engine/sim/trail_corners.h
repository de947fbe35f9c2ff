#pragma once

#include "sim/state/emitter_state.h"

namespace mote {

// Keeps this tick's bounces beside the newest point of each trail, so that its ribbon can pass through them. For a
// follower it also keeps the place of its death, outside its parent's frame.
void record_trail_corners(EmitterState& emitter, const Tick& tick);

}  // namespace mote
