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
         .help = "Curl swirls like smoke, and keeps particles evenly spread. Angle gathers them into streams in the XY "
                 "plane."},
        {.key = "strength",
         .access = at<&Flow::strength>,
         .label = "Strength",
         .help =
             "How hard the turbulence pushes. With drag, particles drift with it at this strength divided by the drag.",
         .quantity = q::acceleration.sliding(0, 20),
         .synonyms = "turbulence, curl noise"},
        {.key = "scale",
         .access = at<&Flow::scale>,
         .label = "Swirl size",
         .help = "The size of the largest swirls.",
         .quantity = q::extent.within(1e-3, q::huge),
         .synonyms = "frequency, noise scale"},
        {.key = "speed",
         .access = at<&Flow::speed>,
         .label = "Change speed",
         .help = "How fast the swirls change: at 1, they are new after a second.",
         .quantity = q::count.as(Unit::per_second).within(0, 1000).sliding(0, 2),
         .synonyms = "scroll speed, evolution"},
        {.key = "octaves",
         .access = at<&Flow::octaves>,
         .label = "Detail",
         .help = "How many layers of noise there are. Each has half the size and strength of the last.",
         .quantity = q::count.within(1, Flow::most_octaves).sliding(1, Flow::most_octaves),
         .is_advanced = true,
         .synonyms = "octaves"},
        {.key = "angle_range",
         .access = at<&Flow::angle_range>,
         .label = "Angle range",
         .help = "How widely the directions vary. A small range sends most particles along +X.",
         .quantity = q::angle.sliding(0, 8 * q::pi),
         .applies = when<&Flow::kind, FlowKind::angle>},
        {.key = "seed",
         .access = at<&Flow::seed>,
         .label = "Seed",
         .help = "Flow fields with the same seed, swirl size and change speed move alike, in any emitter.",
         .quantity = q::count.within(0, UINT32_MAX),
         .is_advanced = true},
        strength_curve_field<Flow>,
    };
    return make_table<Flow>({"flow", "Flow field"},
                            "Turbulence: swirls of Perlin noise that change over time, for smoke, embers and magic.",
                            fields);
}

}  // namespace mote
