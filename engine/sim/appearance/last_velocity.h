#pragma once

#include "sim/state/emitter_state.h"

namespace mote::kernels {

// Keeps the velocity that each particle has at the end of the tick, unless it is at rest.
void note_last_velocities(EmitterState& emitter, const Tick& tick);

}  // namespace mote::kernels
