#pragma once

#include "effect/field.h"
#include "effect/forces/traits.h"

namespace mote {

struct MutualGravity {
    static constexpr ForceMemory memory = ForceMemory::interaction;

    bool enabled = true;
    Controller strength = 1;
    Controller mass = 1;
    Controller range = 0;
    Controller softening = 0.05;
    bool pulls = true;
    bool is_pulled = true;
    Curve strength_curve;
    bool operator==(const MutualGravity&) const = default;
};

template <>
const Table& table_of<MutualGravity>();

}  // namespace mote
