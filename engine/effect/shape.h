#pragma once

#include <optional>

#include "effect/field.h"
#include "effect/mesh.h"

namespace mote {

enum class ShapeType : std::uint8_t { box, disc, ring, sphere, hemisphere, cone, image, line, mesh };
enum class Fill : std::uint8_t { volume, edge, center };
enum class BirthOrder : std::uint8_t { forward, backward, random };
enum class Space : std::uint8_t { world, local };

struct Shape {
    ShapeType type = ShapeType::box;
    Controller3 size{0, 0, 0};
    Controller radius = 1;
    Controller arc = 2 * quantities::pi;
    Controller3 end{1, 0, 0};
    Controller width = 0.1;
    Controller height = 1;
    std::string path;
    Controller image_width = 2;
    double threshold = 0.5;
    bool take_color = false;
    std::string mesh_path;
    BuiltInMesh built_in_mesh = BuiltInMesh::cube;
    Fill fill = Fill::volume;
    std::optional<std::int64_t> divisions;
    BirthOrder order = BirthOrder::forward;
    Controller3 offset{0, 0, 0};
    bool count_travel = false;
    Controller3 rotation{0, 0, 0};
    Controller3 scale{1, 1, 1};
    Curve scale_curve;
    bool foreshorten = false;
    Space space = Space::world;
    bool operator==(const Shape&) const = default;

    [[nodiscard]] bool is_scaled() const { return !scale[0].is(1) || !scale[1].is(1) || !scale[2].is(1); }

    [[nodiscard]] bool can_be_divided() const {
        return type == ShapeType::disc || type == ShapeType::ring || type == ShapeType::line;
    }
    [[nodiscard]] bool is_divided() const { return divisions && can_be_divided(); }
};

template <>
std::span<const Choice> choices_of<ShapeType>();
template <>
std::span<const Choice> choices_of<Fill>();
template <>
std::span<const Choice> choices_of<Space>();
template <>
std::span<const Choice> choices_of<BirthOrder>();
template <>
const Table& table_of<Shape>();

}  // namespace mote
