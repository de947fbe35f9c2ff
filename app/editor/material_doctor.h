#pragma once

#include "editor/doctor.h"

namespace mote {

// Adds the faults of an emitter's material to the findings, and what a game with plain vertices loses to the costs.
void examine_material(const Effect& effect, std::size_t emitter, Examination& examination);

}  // namespace mote
