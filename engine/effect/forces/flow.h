#pragma once

#include "effect/field.h"

namespace mote {

enum class FlowKind : std::uint8_t { curl, angle };

struct Flow {
    bool enabled = true;
    FlowKind kind = FlowKind::curl;
    Controller strength = 2;
    Controller scale = 1;
    Controller speed = 0.3;
    static constexpr std::size_t most_octaves = 6;
    std::int64_t octaves = 2;
    Controller angle_range = 15;
    std::int64_t seed = 0;
    Curve strength_curve;
    bool operator==(const Flow&) const = default;

    [[nodiscard]] const Controller& clock_rate() const { return speed; }
};

template <>
std::span<const Choice> choices_of<FlowKind>();
template <>
const Table& table_of<Flow>();

}  // namespace mote
