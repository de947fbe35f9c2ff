#pragma once

#include "effect/field.h"
#include "effect/orbit.h"
#include "effect/travel.h"

namespace mote {

struct Physics {
    Controller3 gravity{0, 0, 0};
    Controller3 damping{0, 0, 0};
    Controller particle_damping = 0;
    Controller collision_radius = 0;
    bool stop_spin_at_rest = false;
    Curve speed_curve;
    Curve velocity_x_curve;
    Curve velocity_y_curve;
    Curve velocity_z_curve;
    Controller3 added_scale{1, 1, 1};
    Controller heading = 0;
    Curve heading_easing;
    Controller3 heading_axis{0, 0, 1};
    Orbit orbit;
    Travel travel;
    bool operator==(const Physics&) const = default;
};

template <>
const Table& table_of<Physics>();

}  // namespace mote
