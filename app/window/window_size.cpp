#include "window/window_size.h"

#include <glm/common.hpp>

namespace mote {

WindowSizes window_sizes_for(const Screen& screen) {
    constexpr float least_room = 320;
    const float pixels_in_a_unit = screen.unit == WindowUnit::scaled ? screen.scale : 1;
    const glm::vec2 room = glm::max(glm::vec2(screen.work_area) / pixels_in_a_unit, least_room);
    const auto fitted = [&](glm::vec2 size) {
        return glm::ivec2(glm::min(size * (screen.scale / pixels_in_a_unit), room));
    };
    const WindowSizes usual;
    return {fitted(usual.opening), fitted(usual.least)};
}

}  // namespace mote
