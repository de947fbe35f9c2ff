#include "geometry/ribbon.h"

#include "geometry/glsl.h"

namespace mote::glsl {
#include "ribbon.vert"
}  // namespace mote::glsl

namespace mote {

// Between one ribbon and the next, the triangles have no area.
void Ribbon::triangulate(const Streams& streams, const Viewpoint& viewpoint, TriangleWriter& out) {
    for (std::size_t i = 0; i < streams.count; ++i) {
        const RibbonPoint& point = streams.ribbon_points()[i];
        const glm::vec3 across =
            streams.has(Stream::spans)
                ? streams.vectors(Stream::spans)[i]
                : viewpoint.to_world * glsl::across_ribbon(viewpoint.in_view(point.position),
                                                           viewpoint.to_view * point.tangent, viewpoint.is_perspective);
        for (const float side : {-0.5F, 0.5F})
            out.add_vertex(point.position + across * (point.width * side), {0.5F + side, point.along}, 0, point.color);
        if (i + 1 < streams.count) out.add_quad(2 * i, 1, point.joined > 0 ? 2 : 0);
    }
}

Footprint Ribbon::footprint(const Streams& streams, std::size_t index) {
    const RibbonPoint& point = streams.ribbon_points()[index];
    return {.center = point.position,
            .size = glm::vec2(point.width),
            .outline = streams.has(Stream::spans) ? Footprint::Outline::cylinder : Footprint::Outline::disc,
            .alpha = point.color.a,
            .area = point.width * glm::length(point.tangent) / 2};
}

void finish_ribbon(std::span<RibbonPoint> ribbon) {
    for (std::size_t i = 0; i < ribbon.size(); ++i) {
        ribbon[i].tangent = ribbon[i == 0 ? 0 : i - 1].position - ribbon[std::min(i + 1, ribbon.size() - 1)].position;
    }
    ribbon.back().joined = 0;
}

}  // namespace mote
