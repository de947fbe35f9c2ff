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
         .reading = Reading::kept},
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
    };
    return make_table<Physics>({"physics", "Physics"}, "What happens to particles in flight.", fields);
}

}  // namespace mote
