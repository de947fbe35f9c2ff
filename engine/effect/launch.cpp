#include "effect/launch.h"

#include "effect/table_building.h"

namespace mote {

namespace q = quantities;

template <>
std::span<const Choice> choices_of<Scatter>() {
    static constexpr Choice choices[] = {{"ball", "Ball"}, {"disc", "Disc"}};
    return choices;
}

template <>
const Table& table_of<Launch>() {
    static constexpr Field fields[] = {
        {.key = "velocity",
         .access = at<&Launch::velocity>,
         .label = "Velocity",
         .help = "Velocity along each axis. Noise here makes flames, sprays and streams.",
         .quantity = q::velocity,
         .rate = EvaluationRate::per_birth},
        {.key = "outward",
         .access = at<&Launch::outward>,
         .label = "Outward",
         .help = "Speed away from the centre of the shape, or toward it when negative. From a point it goes in all "
                 "directions.",
         .quantity = q::velocity,
         .rate = EvaluationRate::per_birth},
        {.key = "inherit",
         .access = at<&Launch::inherit>,
         .label = "Inherit",
         .help = "The share of the velocity of the effect that a particle takes with it. In local space only an "
                 "emitter's own travel counts.",
         .quantity = q::signed_factor,
         .rate = EvaluationRate::per_birth},
        {.key = "speed",
         .access = at<&Launch::speed>,
         .label = "Speed",
         .help = "Speed along the direction.",
         .quantity = q::velocity.sliding(0, 20),
         .rate = EvaluationRate::per_birth,
         .heading = "Aimed"},
        {.key = "direction",
         .access = at<&Launch::direction>,
         .label = "Direction",
         .help = "Where particles are aimed. Its length does not matter.",
         .quantity = q::direction,
         .rate = EvaluationRate::per_birth,
         .role = Role::direction},
        {.key = "spread",
         .access = at<&Launch::spread>,
         .label = "Spread",
         .help = "The largest angle from the direction. Half a turn covers all directions evenly.",
         .quantity = q::angle.within(0, q::huge).sliding(0, q::pi),
         .rate = EvaluationRate::per_birth},
        {.key = "random_speed",
         .access = at<&Launch::random_speed>,
         .label = "Random speed",
         .help = "Adds a random velocity of up to this speed.",
         .quantity = q::speed,
         .rate = EvaluationRate::per_birth,
         .heading = "At random"},
        {.key = "random_within",
         .access = at<&Launch::random_within>,
         .label = "Within",
         .help = "Draws the random velocity from a ball, or from a flat disc."},
        {.key = "random_fill",
         .access = at<&Launch::random_fill>,
         .label = "Fill",
         .help = "Draws it evenly, always at full speed, or more often slow."},
    };
    return make_table<Launch>({"launch", "Launch"},
                              "The velocity that particles are born with: the sum of all of these.", fields);
}

}  // namespace mote
