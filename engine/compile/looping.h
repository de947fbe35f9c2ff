// The part of making an effect loop that only playing its signals can tell: totals over one loop.
#pragma once

#include "compile/program.h"

namespace mote {

// Makes each signal go through a whole number of cycles in a loop, and random noise repeat after them.
void loop_signals(Signals& signals, std::uint64_t seed, std::int64_t loop_ticks);

// Does so for the emitter's signals, and fills in its LoopPlan.
void plan_loop(EmitterProgram& emitter, std::uint64_t seed, std::int64_t loop_ticks);

}  // namespace mote
