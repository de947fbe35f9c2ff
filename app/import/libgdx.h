#pragma once

#include "import/job.h"
#include "import/libgdx_text.h"

namespace mote::import {

Emitter from_libgdx(const GdxEmitter& source, Job& job);

}  // namespace mote::import
