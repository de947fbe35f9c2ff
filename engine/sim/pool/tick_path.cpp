#include "sim/pool/tick_path.h"

#include <algorithm>

namespace mote {

TickPath::TickPath(const Pool& pool, const Layout& layout, std::int64_t tick, std::size_t index) {
    const Time end = std::min<Time>(pool.death(index, tick), subticks_per_tick);
    waypoints_[count_++] = {std::max<Time>(pool.birth(index, tick), 0), pool.vector(layout[Column::previous], index)};
    for (int bounce = 0; bounce < bounces_in_a_tick && layout.has(Column::bounce_times); ++bounce) {
        const auto time = static_cast<Time>(pool.floats(layout[Column::bounce_times] + bounce)[index]);
        if (time == 0 || time > end) break;
        waypoints_[count_++] = {time, pool.vector(layout[Column::bounce_places] + 3 * bounce, index)};
    }
    waypoints_[count_++] = {end, pool.vector(Layout::position, index)};
}

glm::vec3 TickPath::position_at(Time time) const {
    std::size_t leg = 0;
    while (leg + 2 < count_ && waypoints_[leg + 1].time <= time) ++leg;
    const Waypoint& from = waypoints_[leg];
    const Waypoint& to = waypoints_[leg + 1];
    const float share =
        static_cast<float>(time - from.time) / static_cast<float>(std::max<Time>(to.time - from.time, 1));
    return from.position + (to.position - from.position) * share;
}

}  // namespace mote
