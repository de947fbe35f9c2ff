#pragma once

#include <cstdint>
#include <glm/vec3.hpp>

#include "sim/simulation.h"

namespace mote {

struct PathPoint {
    glm::vec3 position{0};
    bool is_jump = false;  // a stroke starts again here
};

// Where the path is as a tick begins, counting from the end of the pre-tick.
PathPoint point_on_path(const Path& path, std::int64_t tick);

// Sends the next tick along the effect's own path, about `origin`. With `jumps` it was not on the path before.
void aim_along_path(Simulation& simulation, glm::vec3 origin = {}, bool jumps = false);

}  // namespace mote
