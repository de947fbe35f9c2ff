#pragma once

#include <glm/mat3x3.hpp>

#include "geometry/streams.h"

namespace mote {

// What a host does to the records as a whole: a place becomes origin + turn * (scale * place).
struct Placement {
    glm::mat3 turn{1};
    float scale = 1;
    glm::vec3 origin{0};
    glm::vec4 tint{1};

    [[nodiscard]] glm::vec3 direction(glm::vec3 vector) const { return turn * (vector * scale); }
    [[nodiscard]] glm::vec3 place(glm::vec3 point) const { return origin + direction(point); }
    bool operator==(const Placement&) const = default;
};

void place_records(const WritableStreams& streams, const Placement& placement);

}  // namespace mote
