#pragma once

#include "effect/field.h"

namespace mote {

enum class PathType : std::uint8_t { none, line, circle, stroke };

struct Path {
    PathType type = PathType::none;
    double size = 4;
    double period_ms = 3000;
    std::vector<std::array<double, 3>> points;
    bool operator==(const Path&) const = default;
};

template <>
std::span<const Choice> choices_of<PathType>();
template <>
const Table& table_of<Path>();

}  // namespace mote
