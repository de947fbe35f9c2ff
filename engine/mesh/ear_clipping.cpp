#include "mesh/ear_clipping.h"

#include <algorithm>
#include <glm/geometric.hpp>

namespace mote {

void add_polygon(std::vector<MeshVertex> corners, MeshBuilder& builder) {
    const auto area = [](const MeshVertex& a, const MeshVertex& b, const MeshVertex& c) {
        return glm::cross(glm::dvec3(b.position - a.position), glm::dvec3(c.position - a.position));
    };
    glm::dvec3 normal(0);
    for (std::size_t i = 2; i < corners.size(); ++i) normal += area(corners[0], corners[i - 1], corners[i]);
    const auto is_ear = [&](const MeshVertex& a, const MeshVertex& b, const MeshVertex& c) {
        const auto is_within = [&](const MeshVertex& other) {
            return glm::dot(area(c, a, other), normal) >= 0 && glm::dot(area(a, b, other), normal) >= 0 &&
                   glm::dot(area(b, c, other), normal) >= 0 && other.position != a.position &&
                   other.position != b.position && other.position != c.position;
        };
        return glm::dot(area(a, b, c), normal) > 0 && std::ranges::none_of(corners, is_within);
    };
    for (std::size_t tip = 1, misses = 0; corners.size() > 3 && misses < corners.size();) {
        const std::size_t count = corners.size();
        tip %= count;
        const std::array ear{corners[(tip + count - 1) % count], corners[tip], corners[(tip + 1) % count]};
        if (is_ear(ear[0], ear[1], ear[2])) {
            builder.add_triangle(ear);
            corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(tip));
            misses = 0;
        } else {
            ++misses;
        }
        ++tip;
    }
    // More than a triangle is left only of a polygon that crosses itself or has no area.
    for (std::size_t i = 2; i < corners.size(); ++i) builder.add_triangle({corners[0], corners[i - 1], corners[i]});
}

}  // namespace mote
