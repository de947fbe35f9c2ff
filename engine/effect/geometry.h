#pragma once

#include "effect/field.h"

namespace mote {

enum class Facing : std::uint8_t { camera, stretch, velocity, plane, launch };

struct Geometry {
    Controller size_start = 0.2;
    std::optional<Controller> size_end;
    Controller scale = 1;
    Controller aspect = 1;
    Controller width_scale = 1;
    Controller rotation = 0;
    std::optional<Controller> rotation_end;
    Controller turn = 0;
    Controller spin = 0;
    Facing facing = Facing::camera;
    Controller stretch_ms = 50;
    Controller3 normal{0, 1, 0};
    Controller snap = 0;
    Curve size_curve;
    Curve width_curve;
    Curve height_curve;
    Curve spin_curve;
    Curve size_easing;
    Curve rotation_easing;
    bool operator==(const Geometry&) const = default;

    [[nodiscard]] bool faces_a_vector() const { return facing != Facing::camera && facing != Facing::plane; }
};

template <>
std::span<const Choice> choices_of<Facing>();
template <>
const Table& table_of<Geometry>();

}  // namespace mote
