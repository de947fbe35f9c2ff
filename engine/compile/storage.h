// What each emitter needs, so that it pays for nothing else: its integrator, its columns, its room, its formula for
// looks, and how much of the pre-tick.
#pragma once

#include "compile/program.h"

namespace mote {

// It can be run again when a controller has been opened to a game.
void plan_storage(Program& program);

}  // namespace mote
