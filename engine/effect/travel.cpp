#include "effect/travel.h"

#include "effect/table_building.h"

namespace mote {

namespace q = quantities;

template <>
const Table& table_of<Travel>() {
    static constexpr Field fields[] = {
        {.key = "start",
         .access = at<&Travel::start>,
         .label = "Start",
         .help = "The offset at birth.",
         .quantity = q::place,
         .rate = EvaluationRate::per_particle},
        {.key = "end",
         .access = at<&Travel::end>,
         .label = "End",
         .help = "The offset at death.",
         .quantity = q::place,
         .rate = EvaluationRate::per_particle},
        {.key = "easing",
         .access = at<&Travel::easing>,
         .label = "Easing",
         .help = "The way from the start, at 0, to the end, at 1. With no keys it is a straight line.",
         .quantity = q::signed_factor},
        {.key = "x_curve",
         .access = at<&Travel::x_curve>,
         .label = "X curve",
         .help = "Adds to the offset along X, over life.",
         .quantity = q::place.sliding(-2, 2)},
        {.key = "y_curve",
         .access = at<&Travel::y_curve>,
         .label = "Y curve",
         .help = "Adds to the offset along Y, over life.",
         .quantity = q::place.sliding(-2, 2)},
        {.key = "z_curve",
         .access = at<&Travel::z_curve>,
         .label = "Z curve",
         .help = "Adds to the offset along Z, over life.",
         .quantity = q::place.sliding(-2, 2)},
    };
    return make_table<Travel>(
        {"travel", "Position over life"},
        "A way that each particle goes in its life, however long that is, on top of its other motion. It is measured "
        "from the place of birth, along the axes that the particle is aligned to.",
        fields);
}

}  // namespace mote
