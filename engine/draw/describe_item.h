// An emitter's settings, as they are read in the last tick, as the geometry and the material of its draw items.
#pragma once

#include "draw/materials.h"
#include "geometry/draw_item.h"
#include "geometry/placement.h"
#include "sim/state/emitter_state.h"

namespace mote {

// Its streams and its emitter are left to the caller.
DrawItem describe_item(const EmitterState& emitter, Part part, const Placement& placement);

}  // namespace mote
