#pragma once

#include "effect/effect.h"

namespace mote {

// A valid variation on the effect: what is in use is scaled, and colours are turned in hue. At strength 0 it
// is the effect itself, and at 1 values may grow or shrink 2.6 times.
Effect mutate(Effect effect, double strength, std::uint64_t seed);

}  // namespace mote
