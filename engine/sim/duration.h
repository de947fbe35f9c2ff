// What follows an emitter's duration: the curves over it, and the minimum that holds through it.
#pragma once

#include "sim/emitter_state.h"

namespace mote {

// How far through its duration an emitter is at a share of one tick: start + slope * share, which begins again
// at each multiple of `cycle`. With neither a duration nor a cycle it stays at 0.
struct Progress {
    Progress(const Life& life, const Tick& tick);

    float start = 0;
    float slope = 0;
    float cycle = 0;  // 0 when it plays once
};

// What the rate curve multiplies the emit rate by in this tick.
double rate_factor(const EmitterProgram& program, const Tick& tick);

// Adds a run of as many as the living and the runs so far fall short of the minimum.
void top_up(EmitterState& emitter, const Tick& tick);

}  // namespace mote
