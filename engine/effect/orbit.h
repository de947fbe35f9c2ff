#pragma once

#include "effect/field.h"

namespace mote {

struct Orbit {
    Controller radius_start = 0;
    std::optional<Controller> radius_end;
    Controller angle = 0;
    Controller speed = 0;
    Controller3 axis{0, 1, 0};
    bool operator==(const Orbit&) const = default;

    [[nodiscard]] bool is_on() const { return !radius_start.is(0) || (radius_end && !radius_end->is(0)); }
};

template <>
const Table& table_of<Orbit>();

}  // namespace mote
