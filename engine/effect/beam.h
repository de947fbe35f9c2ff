#pragma once

#include <optional>

#include "effect/field.h"

namespace mote {

struct Beam {
    Controller3 start{0, 0, 0};
    Controller3 end{0, 2, 0};
    Controller scatter = 0;
    Controller3 bend{0, 0, 0};
    Curve reach_curve;
    Curve width_curve;
    Curve alpha_curve;
    std::optional<Controller> tile_length;
    Controller jitter = 0;
    Controller roughness = 0.6;
    Controller jitter_hz = 15;
    std::int64_t segments = 32;
    std::int64_t branches = 0;
    Controller branch_length = 0.35;
    Controller branch_spread = 0.7;
    Controller branch_width = 0.5;

    static constexpr int most_segments = 256;
    bool operator==(const Beam&) const = default;

    [[nodiscard]] std::int64_t branch_segments() const { return (segments + 2) / 3; }
    [[nodiscard]] std::int64_t points() const { return segments + 1 + branches * (branch_segments() + 1); }
};

template <>
const Table& table_of<Beam>();

}  // namespace mote
