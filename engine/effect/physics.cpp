#include "effect/physics.h"

#include "effect/table_building.h"

namespace mote {

namespace q = quantities;

template <>
const Table& table_of<Physics>() {
    static constexpr Field fields[] = {
        {.key = "gravity",
         .access = at<&Physics::gravity>,
         .label = "Gravity",
         .help = "Acceleration along each axis: weight, buoyancy or wind.",
         .quantity = q::acceleration},
        {.key = "damping",
         .access = at<&Physics::damping>,
         .label = "Damping",
         .help = "Drag along each axis. At 1, a particle keeps 37% of its speed after a second. Below 0 it speeds up.",
         .quantity = q::count.as(Unit::per_second).within(-100, q::huge).sliding(0, 5)},
        {.key = "particle_damping",
         .access = at<&Physics::particle_damping>,
         .label = "Own damping",
         .help = "Drag on all axes that is drawn for each particle at birth, and added to the damping.",
         .quantity = q::count.as(Unit::per_second).within(-100, q::huge).sliding(0, 5),
         .rate = EvaluationRate::per_particle},
        {.key = "speed_curve",
         .access = at<&Physics::speed_curve>,
         .label = "Speed curve",
         .help = "Multiplies the speed over life.",
         .quantity = q::signed_factor,
         .heading = "Over life"},
        {.key = "velocity_x_curve",
         .access = at<&Physics::velocity_x_curve>,
         .label = "Added X",
         .help = "Velocity along X that is added over life. It does not accumulate.",
         .quantity = q::velocity.sliding(-2, 2)},
        {.key = "velocity_y_curve",
         .access = at<&Physics::velocity_y_curve>,
         .label = "Added Y",
         .help = "Velocity along Y that is added over life. It does not accumulate.",
         .quantity = q::velocity.sliding(-2, 2)},
        {.key = "velocity_z_curve",
         .access = at<&Physics::velocity_z_curve>,
         .label = "Added Z",
         .help = "Velocity along Z that is added over life. It does not accumulate.",
         .quantity = q::velocity.sliding(-2, 2)},
        {.key = "added_scale",
         .access = at<&Physics::added_scale>,
         .label = "Added scale",
         .help = "Multiplies the added velocity along each axis. With noise, each particle drifts in its own way.",
         .quantity = q::signed_factor.sliding(-2, 2),
         .rate = EvaluationRate::per_particle},
        {.key = "heading",
         .access = at<&Physics::heading>,
         .label = "Heading",
         .help = "An angle that the velocity turns through over life, anticlockwise.",
         .quantity = q::angle,
         .rate = EvaluationRate::per_particle},
        {.key = "heading_easing",
         .access = at<&Physics::heading_easing>,
         .label = "Heading easing",
         .help = "How much of that angle is turned at each point of life. With no keys it is a straight line.",
         .quantity = q::signed_factor,
         .applies = when_set<&Physics::heading>},
        {.key = "heading_axis",
         .access = at<&Physics::heading_axis>,
         .label = "Heading axis",
         .help = "What the velocity turns about. Under the 2D lock it is always Z.",
         .quantity = q::direction,
         .role = Role::direction,
         .applies = when_set<&Physics::heading>},
        {.key = "orbit", .access = at<&Physics::orbit>, .label = "Orbit", .help = ""},
        {.key = "travel", .access = at<&Physics::travel>, .label = "Position over life", .help = "", .since = 2},
    };
    return make_table<Physics>({"physics", "Physics"}, "What happens to particles in flight.", fields);
}

}  // namespace mote
