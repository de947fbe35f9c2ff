// When libGDX emits, and how much, at 60 frames a second. Its clock and its emission remainder count whole
// milliseconds, so the result is not quite rate × duration.
#pragma once

#include "import/libgdx_text.h"

namespace mote::import {

// The frames in which one cycle emits. For a continuous emitter it is the average, since cycles carry a remainder over.
double emitting_frames(const GdxEmitter& emitter);

// The births that Emission gives in one cycle, on average. The one particle that appears at the start is not counted.
double births_in_a_cycle(const GdxEmitter& emitter);

}  // namespace mote::import
