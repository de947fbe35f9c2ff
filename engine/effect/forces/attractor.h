#pragma once

#include "effect/field.h"

namespace mote {

enum class Falloff : std::uint8_t { inverse_square, inverse_root };

struct Attractor {
    bool enabled = true;
    Controller3 position{0, 0, 0};
    Controller strength = 1;
    Falloff falloff = Falloff::inverse_square;
    Controller radius = 1;
    Controller softening = 0.05;
    Controller range = 0;
    Controller min_distance = 0;
    std::optional<Controller> max_distance;
    Controller absorb_radius = 0;
    Curve strength_curve;
    bool operator==(const Attractor&) const = default;
};

template <>
std::span<const Choice> choices_of<Falloff>();
template <>
const Table& table_of<Attractor>();

}  // namespace mote
