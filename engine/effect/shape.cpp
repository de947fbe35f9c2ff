#include "effect/shape.h"

#include "effect/table_building.h"

namespace mote {

namespace q = quantities;

template <>
std::span<const Choice> choices_of<ShapeType>() {
    static constexpr Choice choices[] = {
        {"box", "Box"},   {"disc", "Disc"},  {"ring", "Ring"}, {"sphere", "Sphere"}, {"hemisphere", "Hemisphere"},
        {"cone", "Cone"}, {"image", "Image"}};
    return choices;
}

template <>
std::span<const Choice> choices_of<Fill>() {
    static constexpr Choice choices[] = {
        {"volume", "Evenly inside"}, {"edge", "On the edge"}, {"center", "Dense at the centre"}};
    return choices;
}

template <>
std::span<const Choice> choices_of<Space>() {
    static constexpr Choice choices[] = {{"world", "World"}, {"local", "Local"}};
    return choices;
}

template <>
const Table& table_of<Shape>() {
    static constexpr Field fields[] = {
        {.key = "type",
         .access = at<&Shape::type>,
         .label = "Shape",
         .help = "The region that particles are born in. Discs and rings lie flat, hemispheres and cones open upward, "
                 "and images stand facing +Z."},
        {.key = "size",
         .access = at<&Shape::size>,
         .label = "Size",
         .help = "The full extent of the box. Zeros make it a square, a line or a point.",
         .quantity = q::extent,
         .reading = Reading::birth,
         .applies = when<&Shape::type, ShapeType::box>},
        {.key = "radius",
         .access = at<&Shape::radius>,
         .label = "Radius",
         .help = "The radius of the shape; for a cone, of its open end.",
         .quantity = q::extent,
         .reading = Reading::birth,
         .applies = when<&Shape::type, ShapeType::disc, ShapeType::ring, ShapeType::sphere, ShapeType::hemisphere,
                         ShapeType::cone>},
        {.key = "width",
         .access = at<&Shape::width>,
         .label = "Band width",
         .help = "The width of the band, which is centred on the radius.",
         .quantity = q::extent.sliding(0, 1),
         .reading = Reading::birth,
         .applies = when<&Shape::type, ShapeType::ring>},
        {.key = "height",
         .access = at<&Shape::height>,
         .label = "Height",
         .help = "From the tip, at the emitter, to the open end.",
         .quantity = q::extent,
         .reading = Reading::birth,
         .applies = when<&Shape::type, ShapeType::cone>},
        {.key = "path",
         .access = at<&Shape::path>,
         .label = "Image",
         .help = "Particles are born on the bright pixels of this image. The path is relative to the file.",
         .role = Role::image_path,
         .applies = when<&Shape::type, ShapeType::image>},
        {.key = "image_width",
         .access = at<&Shape::image_width>,
         .label = "Image width",
         .help = "How wide the image is in the world. Its height keeps its proportions.",
         .quantity = q::extent.sliding(0, 10),
         .reading = Reading::birth,
         .applies = when<&Shape::type, ShapeType::image>},
        {.key = "threshold",
         .access = at<&Shape::threshold>,
         .label = "Threshold",
         .help = "A pixel emits when its brightest channel times its alpha is above this.",
         .quantity = q::share,
         .applies = when<&Shape::type, ShapeType::image>},
        {.key = "take_color",
         .access = at<&Shape::take_color>,
         .label = "Take its colour",
         .help = "Tints each particle with the pixel that it is born on.",
         .applies = when<&Shape::type, ShapeType::image>},
        {.key = "fill",
         .access = at<&Shape::fill>,
         .label = "Fill",
         .help = "Spreads births evenly through the shape, over its outline or surface only, or more densely toward "
                 "its centre."},
        {.key = "offset",
         .access = at<&Shape::offset>,
         .label = "Offset",
         .help = "The place of this emitter within the effect.",
         .quantity = q::place,
         .reading = Reading::birth,
         .heading = "Placement"},
        {.key = "rotation",
         .access = at<&Shape::rotation>,
         .label = "Rotation",
         .help = "Turns the shape and the launch velocity about X, then Y, then Z.",
         .quantity = q::angle,
         .reading = Reading::birth},
        {.key = "space",
         .access = at<&Shape::space>,
         .label = "Space",
         .help = "In world space particles stay behind when the effect moves. In local space they move with it."},
    };
    return make_table<Shape>({"shape", "Emitter"}, "Where particles are born.", fields);
}

}  // namespace mote
