#pragma once

#include "effect/emitter.h"
#include "import/notes.h"

namespace mote::import {

// Rounds numbers to what a person would type, and brings each within Mote's limits, noting those that were not.
void tidy(Emitter& emitter, Notes& notes);

}  // namespace mote::import
