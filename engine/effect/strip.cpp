#include "effect/strip.h"

#include "effect/table_building.h"

namespace mote {

namespace q = quantities;

template <>
const Table& table_of<Strip>() {
    static constexpr Field fields[] = {
        {.key = "smoothing",
         .access = at<&Strip::smoothing>,
         .label = "Smoothing",
         .help = "How many pieces of a smooth curve lead from each particle to the next. At 1 they are joined by "
                 "straight lines.",
         .quantity = q::count.within(1, 16).sliding(1, 16),
         .synonyms = "spline division"},
        {.key = "tile_length",
         .access = at<&Strip::tile_length>,
         .label = "Tile length",
         .help = "The texture repeats after this length.",
         .quantity = q::extent.within(1e-3, q::huge),
         .null_label = "Stretched from end to end"},
        {.key = "stretch_by_particle",
         .access = at<&Strip::stretch_by_particle>,
         .label = "Stretch by particle",
         .help = "Gives each particle an equal share of the texture, so that it is drawn out where they are far apart. "
                 "Otherwise it is spread by length.",
         .applies = [](const void* strip) { return !static_cast<const Strip*>(strip)->tile_length; }},
        {.key = "width_curve",
         .access = at<&Strip::width_curve>,
         .label = "Width curve",
         .help = "Multiplies the width from the oldest particle to the newest.",
         .quantity = q::factor.sliding(0, 1),
         .heading = "Along its length"},
        {.key = "alpha_curve",
         .access = at<&Strip::alpha_curve>,
         .label = "Alpha curve",
         .help = "Multiplies the alpha from the oldest particle to the newest.",
         .quantity = q::share},
    };
    return make_table<Strip>({"strip", "Strip"},
                             "A band through the living particles of each parent particle, or of the emitter, in birth "
                             "order. It faces the camera or, with free facing, spans the X axis of each particle.",
                             fields);
}

}  // namespace mote
