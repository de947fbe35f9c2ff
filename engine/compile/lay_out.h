#pragma once

#include "compile/program.h"

namespace mote {

// Gives the emitter, which is one of the program's, the columns that it needs.
void lay_out(const Program& program, EmitterProgram& emitter);

}  // namespace mote
