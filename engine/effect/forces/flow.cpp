#include "effect/forces/flow.h"

#include "effect/forces/common_fields.h"

namespace mote {

namespace q = quantities;

template <>
std::span<const Choice> choices_of<FlowKind>() {
    static constexpr Choice choices[] = {{"curl", "Curl"}, {"angle", "Angle"}};
    return choices;
}

template <>
const Table& table_of<Flow>() {
    static constexpr Field fields[] = {
        enabled_field<Flow>,
        {.key = "kind",
         .access = at<&Flow::kind>,
         .label = "Kind",
         .help = "Curl swirls like smoke, and never gathers or thins particles. Angle reads the noise as a direction "
                 "in the XY plane, which gathers them into streams."},
        {.key = "strength",
         .access = at<&Flow::strength>,
         .label = "Strength",
         .help = "The typical acceleration. With damping k, particles follow the field at strength ÷ k.",
         .quantity = q::acceleration.sliding(0, 20)},
        {.key = "scale",
         .access = at<&Flow::scale>,
         .label = "Scale",
         .help = "The size of the largest swirls.",
         .quantity = q::extent.within(1e-3, q::huge)},
        {.key = "speed",
         .access = at<&Flow::speed>,
         .label = "Speed",
         .help = "How fast the field changes: at 1, it is new after a second.",
         .quantity = q::count.as(Unit::per_second).within(0, 1000).sliding(0, 2)},
        {.key = "octaves",
         .access = at<&Flow::octaves>,
         .label = "Octaves",
         .help = "Layers of noise, each half the size and strength of the last.",
         .quantity = q::count.within(1, Flow::most_octaves).sliding(1, Flow::most_octaves)},
        {.key = "angle_range",
         .access = at<&Flow::angle_range>,
         .label = "Angle range",
         .help = "The angle that noise of 1 stands for. Noise stays near 0, so a small range favours +X.",
         .quantity = q::angle.sliding(0, 8 * q::pi),
         .applies = when<&Flow::kind, FlowKind::angle>},
        {.key = "seed",
         .access = at<&Flow::seed>,
         .label = "Seed",
         .help = "Flows with the same seed, scale and speed are the same field, in any emitter.",
         .quantity = q::count.within(0, UINT32_MAX)},
        strength_curve_field<Flow>,
    };
    return make_table<Flow>({"flow", "Flow field"},
                            "Turbulence from layers of Perlin noise that change with place and time.", fields);
}

}  // namespace mote
