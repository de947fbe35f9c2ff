// Particle Designer's settings, which two runtimes play a little differently.
#pragma once

#include "import/job.h"
#include "import/values.h"

namespace mote::import {

enum class Runtime : std::uint8_t { cocos, starling };

Emitter from_designer(Values values, Runtime runtime, Job& job);

}  // namespace mote::import
