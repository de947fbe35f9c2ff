#pragma once

#include "effect/field.h"
#include "effect/shape.h"

namespace mote {

enum class Scatter : std::uint8_t { ball, disc };

struct Launch {
    Controller3 velocity{0, 0, 0};
    Controller speed = 0;
    Controller3 direction{0, 1, 0};
    Controller spread = 0;
    Controller outward = 0;
    Controller random_speed = 0;
    Scatter random_within = Scatter::ball;
    Fill random_fill = Fill::volume;
    Controller inherit = 0;
    bool operator==(const Launch&) const = default;
};

template <>
std::span<const Choice> choices_of<Scatter>();
template <>
const Table& table_of<Launch>();

}  // namespace mote
