#pragma once

#include "effect/field.h"

namespace mote {

struct Physics {
    Controller3 gravity{0, 0, 0};
    Controller3 damping{0, 0, 0};
    Controller particle_damping = 0;
    Curve speed_curve;
    Curve velocity_x_curve;
    Curve velocity_y_curve;
    Curve velocity_z_curve;
    bool operator==(const Physics&) const = default;
};

template <>
const Table& table_of<Physics>();

}  // namespace mote
