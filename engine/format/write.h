#pragma once

#include "effect/field.h"
#include "format/layout.h"

namespace mote {

// A value as a .pr4 file spells it.
JsonLayout to_json(const ValueRef& value);

}  // namespace mote
