// What follows an emitter's duration: the curves over it, and the minimum that holds through it.
#pragma once

#include "compile/program.h"
#include "sim/emission/spawn_batch.h"
#include "sim/pool/tick.h"

namespace mote {

// What the rate curve multiplies the emit rate by in this tick.
double rate_factor(const EmitterProgram& program, const Tick& tick);

// Adds a batch of as many as the living and the batches so far fall short of the minimum.
void top_up(const EmitterProgram& program, const SignalState& signals, std::uint64_t seed, const Tick& tick,
            std::size_t live, std::vector<SpawnBatch>& batches);

}  // namespace mote
