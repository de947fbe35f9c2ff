#include "effect/geometry.h"

#include "effect/table_building.h"

namespace mote {

namespace q = quantities;

template <>
std::span<const Choice> choices_of<Facing>() {
    static constexpr Choice choices[] = {{"camera", "Face the camera"},
                                         {"stretch", "Stretch along velocity"},
                                         {"velocity", "Align with velocity"},
                                         {"plane", "Lie in a plane"}};
    return choices;
}

template <>
const Table& table_of<Geometry>() {
    static constexpr Field fields[] = {
        {.key = "size_start",
         .access = at<&Geometry::size_start>,
         .label = "Start size",
         .help = "The full width of the sprite at birth.",
         .quantity = q::extent.sliding(0, 2),
         .reading = Reading::kept},
        {.key = "size_end",
         .access = at<&Geometry::size_end>,
         .label = "End size",
         .help = "The full width of the sprite at death.",
         .quantity = q::extent.sliding(0, 2),
         .reading = Reading::kept,
         .null_label = "Same as start",
         .follows = "size_start"},
        {.key = "scale",
         .access = at<&Geometry::scale>,
         .label = "Scale",
         .help = "Multiplies the size for a whole life. With noise, particles differ but each keeps its proportions "
                 "from start to end.",
         .quantity = q::factor,
         .reading = Reading::kept},
        {.key = "aspect",
         .access = at<&Geometry::aspect>,
         .label = "Aspect",
         .help = "Height divided by width.",
         .quantity = q::factor.sliding(0, 4),
         .reading = Reading::kept},
        {.key = "rotation",
         .access = at<&Geometry::rotation>,
         .label = "Rotation",
         .help = "The angle at birth, anticlockwise.",
         .quantity = q::angle,
         .reading = Reading::kept,
         .heading = "Orientation"},
        {.key = "spin",
         .access = at<&Geometry::spin>,
         .label = "Spin",
         .help = "How fast the sprite turns.",
         .quantity = q::angular_speed,
         .reading = Reading::kept},
        {.key = "facing",
         .access = at<&Geometry::facing>,
         .label = "Facing",
         .help = "How sprites are oriented. Along velocity, the top of the texture leads."},
        {.key = "stretch_ms",
         .access = at<&Geometry::stretch_ms>,
         .label = "Stretch",
         .help = "Lengthens a sprite by the distance that it travels in this time.",
         .quantity = q::duration.within(0, 1e5).sliding(0, 200),
         .applies = when<&Geometry::facing, Facing::stretch>},
        {.key = "normal",
         .access = at<&Geometry::normal>,
         .label = "Normal",
         .help = "The direction that the sprites face.",
         .quantity = q::direction,
         .role = Role::direction,
         .applies = when<&Geometry::facing, Facing::plane>},
        {.key = "snap",
         .access = at<&Geometry::snap>,
         .label = "Pixel grid",
         .help = "Draws sprites at whole cells of this size, for pixel art. 0 is off.",
         .quantity = q::extent.sliding(0, 0.25)},
        {.key = "size_curve",
         .access = at<&Geometry::size_curve>,
         .label = "Size curve",
         .help = "Multiplies the size over life.",
         .quantity = q::factor.sliding(0, 1),
         .heading = "Over life"},
        {.key = "width_curve",
         .access = at<&Geometry::width_curve>,
         .label = "Width curve",
         .help = "Multiplies the width alone over life.",
         .quantity = q::factor.sliding(0, 1)},
        {.key = "height_curve",
         .access = at<&Geometry::height_curve>,
         .label = "Height curve",
         .help = "Multiplies the height alone over life.",
         .quantity = q::factor.sliding(0, 1)},
        {.key = "spin_curve",
         .access = at<&Geometry::spin_curve>,
         .label = "Spin curve",
         .help = "Multiplies the spin over life.",
         .quantity = q::signed_factor},
    };
    return make_table<Geometry>({"geometry", "Geometry"}, "The size of each sprite, and how it is turned.", fields);
}

}  // namespace mote
