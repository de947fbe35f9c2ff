#pragma once

#include <cstdint>
#include <glm/vec3.hpp>

#include "effect/path.h"

namespace mote {

struct PathPoint {
    glm::vec3 position{0};
    bool is_jump = false;  // a stroke starts again here
};

// Where the path is as a tick begins, counting from the end of the pre-tick.
PathPoint point_on_path(const Path& path, std::int64_t tick);

}  // namespace mote
