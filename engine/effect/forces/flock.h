#pragma once

#include "effect/field.h"
#include "effect/forces/traits.h"

namespace mote {

struct Flock {
    static constexpr ForceMemory memory = ForceMemory::interaction;

    bool enabled = true;
    Controller radius = 0.6;
    Controller alignment = 2;
    Controller cohesion = 1.5;
    Controller separation = 2;
    Controller separation_radius = 0.25;
    Controller min_speed = 1;
    Controller max_speed = 3;
    Controller3 goal{0, 0, 0};
    Controller goal_strength = 1;
    Curve strength_curve;
    bool operator==(const Flock&) const = default;
};

template <>
const Table& table_of<Flock>();

}  // namespace mote
