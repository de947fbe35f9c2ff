#include "sim/preview_path.h"
#include "compile/sampling.h"

#include <cmath>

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

// The path is known ahead, so it is followed with no lag. Through the pre-tick the effect waits at its start.
void aim_along_path(Simulation& simulation, glm::vec3 origin, bool jumps) {
    const Program& program = simulation.program();
    const std::int64_t tick = simulation.ticks_run() - program.pre_tick;
    const auto point_at = [&](std::int64_t when) {
        return point_on_path(program.path, phase_in_loop(std::max<std::int64_t>(when, 0), program.loop_ticks));
    };
    const PathPoint next = point_at(tick + 1);
    if (jumps || tick == 0) simulation.teleport(origin + point_at(tick).position);
    next.is_jump ? simulation.teleport(origin + next.position) : simulation.move_to(origin + next.position);
}

}  // namespace mote
