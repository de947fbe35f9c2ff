#include "effect/forces/radial.h"

#include "effect/forces/common_fields.h"

namespace mote {

namespace q = quantities;

template <>
const Table& table_of<Radial>() {
    static constexpr Field fields[] = {
        enabled_field<Radial>,
        {.key = "outward",
         .access = at<&Radial::outward>,
         .label = "Outward",
         .help = "The acceleration away from the centre, or toward it when negative. Each particle draws its own.",
         .quantity = q::acceleration,
         .rate = EvaluationRate::per_particle},
        {.key = "around",
         .access = at<&Radial::around>,
         .label = "Around",
         .help = "The acceleration around the axis. Each particle draws its own.",
         .quantity = q::acceleration,
         .rate = EvaluationRate::per_particle},
        {.key = "axis",
         .access = at<&Radial::axis>,
         .label = "Axis",
         .help = "Around is anticlockwise, seen from the tip of this. Under the 2D lock it is always Z.",
         .quantity = q::direction,
         .role = Role::direction},
        strength_curve_field<Radial>,
    };
    return make_table<Radial>({"radial", "Radial"},
                              "Pushes each particle away from and around the place where the emitter was at its birth, "
                              "equally at any distance.",
                              fields);
}

}  // namespace mote
