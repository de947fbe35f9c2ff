#pragma once

#include "draw/ribbon_writer.h"
#include "sim/state/emitter_state.h"

namespace mote {

// A bolt and its branches for each record. Their shape follows from the particle's age and its random number alone.
void write_beams(const EmitterState& emitter, const Streams& particles, RibbonWriter& out);

}  // namespace mote
