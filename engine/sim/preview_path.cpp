#include "sim/preview_path.h"

#include <cmath>

#include "sim/kernels/kernels.h"

namespace mote {

PathPoint point_on_path(const Path& path, std::int64_t tick) {
    if (path.type == PathType::none || (path.type == PathType::stroke && path.points.empty())) return {};
    if (path.type == PathType::stroke) {
        const auto index = static_cast<std::size_t>(tick) % path.points.size();
        const auto [x, y, z] = path.points[index];
        return {{x, y, z}, index == 0};
    }
    const double turns = static_cast<double>(tick) * 1000 / (path.period_ms * ticks_per_second);
    const glm::vec2 around =
        kernels::unit_circle(InstructionSet::best(), static_cast<float>(turns - std::floor(turns))) *
        static_cast<float>(path.size / 2);
    return {path.type == PathType::circle ? glm::vec3(around, 0) : glm::vec3(around.y, 0, 0)};
}

}  // namespace mote
