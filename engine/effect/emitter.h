#pragma once

#include "effect/child.h"
#include "effect/collider.h"
#include "effect/field.h"
#include "effect/geometry.h"
#include "effect/launch.h"
#include "effect/life.h"
#include "effect/physics.h"
#include "effect/shape.h"
#include "effect/texture.h"
#include "effect/trail.h"

namespace mote {

struct Emitter {
    std::string name = "emitter";
    std::optional<std::int64_t> key;
    Shape shape;
    Life life;
    Launch launch;
    Geometry geometry;
    Physics physics;
    Texture texture;
    Trail trail;
    std::vector<Child> children;
    std::vector<Collider> colliders;
    bool operator==(const Emitter&) const = default;
};

template <>
const Table& table_of<Emitter>();

}  // namespace mote
