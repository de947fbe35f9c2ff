#include "effect/forces/attractor.h"

#include "effect/forces/common_fields.h"

namespace mote {

namespace q = quantities;

template <>
std::span<const Choice> choices_of<Falloff>() {
    static constexpr Choice choices[] = {{"inverse_square", "Inverse square"}, {"inverse_root", "Inverse root"}};
    return choices;
}

template <>
const Table& table_of<Attractor>() {
    static constexpr Field fields[] = {
        enabled_field<Attractor>,
        {.key = "position",
         .access = at<&Attractor::position>,
         .label = "Position",
         .help = "Relative to the effect.",
         .quantity = q::place},
        {.key = "strength",
         .access = at<&Attractor::strength>,
         .label = "Strength",
         .help = "The acceleration at a distance of 1, or at the radius. Below 0 it repels.",
         .quantity = q::acceleration.as(Unit::none).sliding(-10, 10)},
        {.key = "falloff",
         .access = at<&Attractor::falloff>,
         .label = "Falloff",
         .help = "With distance d, as 1/d², like gravity, or much more gently, as 1/√(d/radius)."},
        {.key = "radius",
         .access = at<&Attractor::radius>,
         .label = "Radius",
         .help = "The distance at which the pull equals the strength.",
         .quantity = q::extent,
         .applies = when<&Attractor::falloff, Falloff::inverse_root>},
        {.key = "softening",
         .access = at<&Attractor::softening>,
         .label = "Softening",
         .help = "Smooths the pull away within about this distance, so that close passes stay calm.",
         .quantity = q::extent.sliding(0, 1)},
        {.key = "range",
         .access = at<&Attractor::range>,
         .label = "Dead zone",
         .help = "There is no pull at all within this distance.",
         .quantity = q::extent},
        {.key = "min_distance",
         .access = at<&Attractor::min_distance>,
         .label = "Nearest",
         .help = "Anything nearer is pulled as if it were this far away.",
         .quantity = q::extent},
        {.key = "max_distance",
         .access = at<&Attractor::max_distance>,
         .label = "Farthest",
         .help = "Anything farther is pulled as if it were this far away.",
         .quantity = q::extent.sliding(0, 10),
         .null_label = "No limit"},
        {.key = "absorb_radius",
         .access = at<&Attractor::absorb_radius>,
         .label = "Absorbs within",
         .help = "Particles that come this near collide and die. 0 is off.",
         .quantity = q::extent.sliding(0, 1)},
        strength_curve_field<Attractor>,
    };
    return make_table<Attractor>({"attractor", "Attractor"}, "Pulls particles toward a point, or pushes them away.",
                                 fields);
}

}  // namespace mote
