// How an emitter moves within its effect, for `shape.count_travel`.
#pragma once

#include "compile/program.h"
#include "sim/pool/tick.h"

namespace mote {

// The velocity of the offset at a share of the tick from 1/8 to 7/8, in axes that `rotation` turns. It includes the
// swing that a turning effect gives to an offset. Jumps and fresh random draws are no travel.
glm::vec3 offset_velocity(const EmitterProgram& program, const SignalState& signals, const Tick& tick,
                          const EffectRotation& rotation, float share);

}  // namespace mote
