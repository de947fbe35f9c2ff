#pragma once

#include "effect/field.h"

namespace mote {

struct Travel {
    Controller3 start{0, 0, 0};
    Controller3 end{0, 0, 0};
    Curve easing;
    Curve x_curve;
    Curve y_curve;
    Curve z_curve;

    bool operator==(const Travel&) const = default;

    [[nodiscard]] bool is_on() const {
        return !is_zero(start) || !is_zero(end) || !x_curve.keys.empty() || !y_curve.keys.empty() ||
               !z_curve.keys.empty();
    }
};

template <>
const Table& table_of<Travel>();

}  // namespace mote
