#pragma once

#include <array>
#include <span>

#include "sim/pool/pool.h"

namespace mote {

struct Waypoint {
    Time time;  // from the start of the tick
    glm::vec3 position;
};

// The straight legs that one particle of the full integrator flew in the last tick: from where it began, through each
// bounce, to where it ended.
class TickPath {
public:
    TickPath(const Pool& pool, const Layout& layout, std::int64_t tick, std::size_t index);

    [[nodiscard]] std::span<const Waypoint> waypoints() const { return {waypoints_.data(), count_}; }
    [[nodiscard]] std::span<const Waypoint> bounces() const { return waypoints().subspan(1, count_ - 2); }
    [[nodiscard]] glm::vec3 position_at(Time time) const;

private:
    std::array<Waypoint, bounces_in_a_tick + 2> waypoints_{};
    std::size_t count_ = 0;
};

}  // namespace mote
