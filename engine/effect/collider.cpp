#include "effect/collider.h"

#include "effect/table_building.h"

namespace mote {

namespace q = quantities;

template <>
std::span<const Choice> choices_of<ColliderType>() {
    static constexpr Choice choices[] = {{"plane", "Plane"}, {"sphere", "Sphere"}, {"box", "Box"}};
    return choices;
}

template <>
std::span<const Choice> choices_of<Response>() {
    static constexpr Choice choices[] = {{"bounce", "Bounce"}, {"kill", "Kill"}};
    return choices;
}

template <>
const Table& table_of<Collider>() {
    static constexpr Field fields[] = {
        {.key = "type",
         .access = at<&Collider::type>,
         .label = "Shape",
         .help = "An endless plane, a sphere or a box.",
         .always_saved = true},
        {.key = "point",
         .access = at<&Collider::point>,
         .label = "Position",
         .help = "A point on the plane, or the centre of the sphere or box, relative to the effect.",
         .quantity = q::place},
        {.key = "normal",
         .access = at<&Collider::normal>,
         .label = "Normal",
         .help = "The side of the plane that particles stay on.",
         .quantity = q::direction,
         .role = Role::direction,
         .applies = when<&Collider::type, ColliderType::plane>},
        {.key = "radius",
         .access = at<&Collider::radius>,
         .label = "Radius",
         .help = "The radius of the sphere.",
         .quantity = q::extent,
         .applies = when<&Collider::type, ColliderType::sphere>},
        {.key = "size",
         .access = at<&Collider::size>,
         .label = "Size",
         .help = "The full extent of the box.",
         .quantity = q::extent,
         .applies = when<&Collider::type, ColliderType::box>},
        {.key = "rotation",
         .access = at<&Collider::rotation>,
         .label = "Rotation",
         .help = "Turns the box about X, then Y, then Z.",
         .quantity = q::angle,
         .applies = when<&Collider::type, ColliderType::box>},
        {.key = "response",
         .access = at<&Collider::response>,
         .label = "Response",
         .help = "What a hit does. A bounce slower than one tick of gravity comes to rest."},
        {.key = "restitution",
         .access = at<&Collider::restitution>,
         .label = "Restitution",
         .help = "The share of the speed into the surface that comes back out.",
         .quantity = q::factor.within(0, 10).sliding(0, 1),
         .applies = when<&Collider::response, Response::bounce>},
        {.key = "friction",
         .access = at<&Collider::friction>,
         .label = "Friction",
         .help = "The coefficient of sliding friction: 0 is ice, and 1 holds on a slope of 45°.",
         .quantity = q::share.within(0, 100),
         .applies = when<&Collider::response, Response::bounce>},
    };
    return make_table<Collider>(
        {"collider", "Collider"},
        "A surface that particles cannot cross from outside. Particles that start behind or inside it pass freely.",
        fields);
}

}  // namespace mote
