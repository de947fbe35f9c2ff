// What an emitter needs, so that it pays for nothing else: its columns, its room, its formula and its past.
#pragma once

#include "sim/program.h"

namespace mote {

// The emitter is one of the program's, and its parents have been planned already.
void plan_needs(const Effect& effect, const Program& program, EmitterProgram& emitter, const CompileOptions& options);

}  // namespace mote
