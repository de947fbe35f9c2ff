#pragma once

#include "cli/commands.h"
#include "effect/export.h"

namespace mote::cli {

// Lays the output's format and the flags over the saved settings. Throws UsageError.
void apply_flags(const RenderOptions& options, Export& settings);

}  // namespace mote::cli
