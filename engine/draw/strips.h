#pragma once

#include "draw/depth_sort.h"
#include "draw/ribbon_writer.h"
#include "sim/state/emitter_state.h"

namespace mote {

// Joins the records of each parent particle, in birth order, by a smooth curve through them.
void write_strips(const EmitterState& emitter, const Streams& particles, DepthSort& sort, RibbonWriter& out);

}  // namespace mote
