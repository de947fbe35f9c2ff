#pragma once

#include <optional>

#include "effect/field.h"

namespace mote {

// Its edges are in units of the particle's size. It lies in the plane of a sprite, and its height is out of that plane.
struct Ring {
    Controller inner_radius = 0.35;
    std::optional<Controller> inner_radius_end;
    Controller outer_radius = 0.5;
    std::optional<Controller> outer_radius_end;
    Controller inner_height = 0;
    std::optional<Controller> inner_height_end;
    Controller outer_height = 0;
    std::optional<Controller> outer_height_end;
    Controller bulge = 0;
    Controller arc = 2 * quantities::pi;
    std::optional<Controller> arc_end;
    Controller taper = 0;
    Controller fade_start = 0;
    Controller fade_end = 0;
    Curve easing;
    Gradient color_gradient;
    Curve alpha_curve;
    std::int64_t segments = 64;
    std::int64_t bands = 12;

    static constexpr int most_bands = 32;
    bool operator==(const Ring&) const = default;
};

template <>
const Table& table_of<Ring>();

}  // namespace mote
