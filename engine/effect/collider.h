#pragma once

#include "effect/field.h"

namespace mote {

enum class ColliderType : std::uint8_t { plane, sphere, box };
enum class Response : std::uint8_t { bounce, kill };

struct Collider {
    ColliderType type = ColliderType::plane;
    Controller3 point{0, 0, 0};
    Controller3 normal{0, 1, 0};
    Controller radius = 1;
    Controller3 size{1, 1, 1};
    Controller3 rotation{0, 0, 0};
    Response response = Response::bounce;
    Controller restitution = 0.5;
    Controller friction = 0;
    bool operator==(const Collider&) const = default;
};

template <>
std::span<const Choice> choices_of<ColliderType>();
template <>
std::span<const Choice> choices_of<Response>();
template <>
const Table& table_of<Collider>();

}  // namespace mote
