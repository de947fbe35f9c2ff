#pragma once

#include "effect/field.h"

namespace mote {

struct Turn {
    bool enabled = true;
    Controller rate = quantities::pi / 2;
    Controller3 axis{0, 0, 1};
    Curve strength_curve;
    bool operator==(const Turn&) const = default;
};

template <>
const Table& table_of<Turn>();

}  // namespace mote
