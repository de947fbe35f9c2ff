#pragma once

#include "effect/field.h"
#include "effect/forces/traits.h"

namespace mote {

struct Radial {
    static constexpr ForceMemory memory = ForceMemory::birth_center;

    bool enabled = true;
    Controller outward = -2;
    Controller around = 1;
    Controller3 axis{0, 1, 0};
    Curve strength_curve;
    bool operator==(const Radial&) const = default;
};

template <>
const Table& table_of<Radial>();

}  // namespace mote
