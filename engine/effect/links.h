#pragma once

#include "effect/field.h"

namespace mote {

enum class LinkType : std::uint8_t { none, rope, cloth, water };
enum class Pins : std::uint8_t { none, left, both_sides, top, top_corners, corners };
enum class LinkDrawing : std::uint8_t { surface, lines, sprites };

struct Links {
    LinkType type = LinkType::none;
    std::int64_t columns = 32;
    std::int64_t rows = 24;
    Controller width = 2;
    Controller height = 1.5;
    Pins pins = Pins::left;
    Controller slack = 0;
    Controller elasticity = 0;
    Controller stiffness = 0.1;
    Controller3 wind{0, 0, 0};
    Controller drag = 1;
    Controller wave_speed = 0.8;
    Controller drops_hz = 2;
    Controller splash = 1;
    LinkDrawing draw = LinkDrawing::surface;
    Controller shine = 0.2;
    bool operator==(const Links&) const = default;

    // Water is rippled by a parent.
    [[nodiscard]] bool suits_a_child() const { return type != LinkType::rope && type != LinkType::cloth; }
    [[nodiscard]] bool is_on() const { return type != LinkType::none; }
    [[nodiscard]] std::int64_t row_count() const { return type == LinkType::rope ? 1 : rows; }
};

template <>
std::span<const Choice> choices_of<LinkType>();
template <>
std::span<const Choice> choices_of<Pins>();
template <>
std::span<const Choice> choices_of<LinkDrawing>();
template <>
const Table& table_of<Links>();

}  // namespace mote
