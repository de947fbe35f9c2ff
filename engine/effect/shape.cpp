#include "effect/shape.h"

#include "effect/table_building.h"

namespace mote {
namespace {

bool has_places(const void* settings) {
    const Shape& shape = *static_cast<const Shape*>(settings);
    return shape.can_be_divided() || shape.type == ShapeType::mesh;
}

}  // namespace

namespace q = quantities;

template <>
std::span<const Choice> choices_of<ShapeType>() {
    static constexpr Choice choices[] = {
        {"box", "Box"},   {"disc", "Disc"},   {"ring", "Ring"}, {"sphere", "Sphere"}, {"hemisphere", "Hemisphere"},
        {"cone", "Cone"}, {"image", "Image"}, {"line", "Line"}, {"mesh", "Mesh", 2}};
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
std::span<const Choice> choices_of<BirthOrder>() {
    static constexpr Choice choices[] = {{"forward", "Forward"}, {"backward", "Backward"}, {"random", "At random"}};
    return choices;
}

template <>
const Table& table_of<Shape>() {
    static constexpr Field fields[] = {
        {.key = "type",
         .access = at<&Shape::type>,
         .label = "Shape",
         .help = "The region that particles are born in. Discs and rings lie flat, hemispheres and cones open upward, "
                 "and images stand facing +Z.",
         .synonyms = "emission shape, spawn method, spawn area, point, circle"},
        {.key = "size",
         .access = at<&Shape::size>,
         .label = "Size",
         .help = "The width, height and depth of the box. Zeros make it a square, a line or a point.",
         .quantity = q::extent,
         .rate = EvaluationRate::per_birth,
         .applies = when<&Shape::type, ShapeType::box>,
         .synonyms = "box extents"},
        {.key = "radius",
         .access = at<&Shape::radius>,
         .label = "Radius",
         .help = "The radius of the shape; for a cone, of its open end.",
         .quantity = q::extent,
         .rate = EvaluationRate::per_birth,
         .applies = when<&Shape::type, ShapeType::disc, ShapeType::ring, ShapeType::sphere, ShapeType::hemisphere,
                         ShapeType::cone>},
        {.key = "arc",
         .access = at<&Shape::arc>,
         .label = "Arc",
         .help = "How much of the circle spawns particles, from +X toward +Z, or toward +Y under the 2D lock. Below 0 "
                 "it goes the other way.",
         .quantity = q::angle.sliding(0, 2 * q::pi),
         .rate = EvaluationRate::per_birth,
         .applies = when<&Shape::type, ShapeType::disc, ShapeType::ring>},
        {.key = "end",
         .access = at<&Shape::end>,
         .label = "End",
         .help = "The line runs from the emitter to here.",
         .quantity = q::place,
         .rate = EvaluationRate::per_birth,
         .applies = when<&Shape::type, ShapeType::line>},
        {.key = "width",
         .access = at<&Shape::width>,
         .label = "Band width",
         .help = "The thickness of the ring, half inside the radius and half outside.",
         .quantity = q::extent.sliding(0, 1),
         .rate = EvaluationRate::per_birth,
         .applies = when<&Shape::type, ShapeType::ring>,
         .synonyms = "radius thickness, inner radius"},
        {.key = "height",
         .access = at<&Shape::height>,
         .label = "Height",
         .help = "The length of the cone, from its tip at the emitter to its open end.",
         .quantity = q::extent,
         .rate = EvaluationRate::per_birth,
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
         .rate = EvaluationRate::per_birth,
         .applies = when<&Shape::type, ShapeType::image>},
        {.key = "threshold",
         .access = at<&Shape::threshold>,
         .label = "Threshold",
         .help = "Pixels darker or clearer than this spawn nothing.",
         .quantity = q::share,
         .applies = when<&Shape::type, ShapeType::image>,
         .synonyms = "clip threshold"},
        {.key = "take_color",
         .access = at<&Shape::take_color>,
         .label = "Take its colour",
         .help = "Tints each particle with the pixel that it is born on.",
         .applies = when<&Shape::type, ShapeType::image>},
        {.key = "mesh_path",
         .access = at<&Shape::mesh_path>,
         .label = "Mesh",
         .help = "Particles are born evenly over the surface of this glTF or OBJ file, and outward is along its "
                 "normals. The path is relative to the effect.",
         .role = Role::mesh_path,
         .applies = when<&Shape::type, ShapeType::mesh>,
         .since = 2},
        {.key = "built_in_mesh",
         .access = at<&Shape::built_in_mesh>,
         .label = "Built-in mesh",
         .help = "The mesh that particles are born on when there is no file.",
         .applies =
             [](const void* object) {
                 const auto& shape = *static_cast<const Shape*>(object);
                 return shape.type == ShapeType::mesh && shape.mesh_path.empty();
             },
         .since = 2},
        {.key = "fill",
         .access = at<&Shape::fill>,
         .label = "Spawn",
         .help = "Where in the shape particles are born: anywhere inside, only on its outline or surface, or mostly "
                 "near its centre.",
         .applies = [](const void* shape) { return static_cast<const Shape*>(shape)->type != ShapeType::mesh; },
         .synonyms = "fill, emit from, volume, shell, surface"},
        {.key = "divisions",
         .access = at<&Shape::divisions>,
         .label = "Even places",
         .help =
             "Spawns at this many evenly spaced places in turn, like the hours of a clock, counted for each parent "
             "particle. A line or a part of a circle includes both its ends. On a mesh, the places are its triangles.",
         .quantity = q::count.within(1, 1e6).sliding(1, 16),
         .null_label = "Anywhere",
         .applies = has_places,
         .since = 2,
         .is_advanced = true,
         .synonyms = "divisions, vertices, burst spread"},
        {.key = "order",
         .access = at<&Shape::order>,
         .label = "Order",
         .help = "The order in which particles take the even places.",
         .applies =
             [](const void* shape) {
                 return has_places(shape) && static_cast<const Shape*>(shape)->divisions.has_value();
             },
         .since = 2},
        {.key = "offset",
         .access = at<&Shape::offset>,
         .label = "Position",
         .help = "Where this emitter is within the effect.",
         .quantity = q::place,
         .rate = EvaluationRate::per_birth,
         .heading = "Placement",
         .synonyms = "offset, location, translate, move"},
        {.key = "count_travel",
         .access = at<&Shape::count_travel>,
         .label = "Counts as travel",
         .help = "When the position moves, that counts as travel for spawning by distance and for inherited velocity.",
         .since = 2,
         .is_advanced = true},
        {.key = "rotation",
         .access = at<&Shape::rotation>,
         .label = "Rotation",
         .help = "Turns the shape and the launch about X, then Y, then Z.",
         .quantity = q::angle,
         .rate = EvaluationRate::per_birth,
         .synonyms = "tilt"},
        {.key = "scale",
         .access = at<&Shape::scale>,
         .label = "Shape scale",
         .help = "Stretches the shape along its own axes, so that a disc becomes an ellipse. Particles stay evenly "
                 "spread, and keep their speed.",
         .quantity = q::signed_factor.sliding(0, 2),
         .rate = EvaluationRate::per_birth,
         .is_advanced = true,
         .synonyms = "ellipse"},
        {.key = "scale_curve",
         .access = at<&Shape::scale_curve>,
         .label = "Scale over time",
         .help = "Multiplies the shape's scale over the duration of the emitter.",
         .quantity = q::signed_factor,
         .is_advanced = true},
        {.key = "foreshorten",
         .access = at<&Shape::foreshorten>,
         .label = "Foreshorten",
         .help = "Squashes the births along with the shape, so that they crowd at the tips of an ellipse, as on a "
                 "circle that is seen at a slant.",
         .since = 2,
         .is_advanced = true},
        {.key = "space",
         .access = at<&Shape::space>,
         .label = "Space",
         .help = "In world space particles stay behind when the effect moves. In local space they move with it.",
         .synonyms = "simulation space, local coords, attach"},
    };
    return make_table<Shape>({"shape", "Emitter"}, "Where particles are born.", fields);
}

}  // namespace mote
