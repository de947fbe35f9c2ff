#pragma once

#include "effect/field.h"

namespace mote {

struct Vortex {
    bool enabled = true;
    Controller3 position{0, 0, 0};
    Controller3 axis{0, 1, 0};
    Controller strength = 3;
    Controller pull = 3;
    Controller radius = 1;
    Curve strength_curve;
    bool operator==(const Vortex&) const = default;
};

template <>
const Table& table_of<Vortex>();

}  // namespace mote
