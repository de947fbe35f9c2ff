#include "geometry/billboard.h"

namespace mote {

void Billboard::triangulate(const Streams& streams, const Viewpoint& viewpoint, TriangleWriter& out) const {
    for (std::size_t i = 0; i < streams.count; ++i) {
        const Sprite& sprite = streams.sprites()[i];
        const WorldAxes placed = axes(streams, i, viewpoint);
        const glm::vec2 to_picture(sprite.size.x < 0 ? -1 : 1, sprite.size.y < 0 ? 1 : -1);
        for (const glm::vec2 corner : {glm::vec2(-0.5, -0.5), {0.5, -0.5}, {-0.5, 0.5}, {0.5, 0.5}})
            out.add_vertex(placed({corner, 0}), 0.5F + corner * to_picture, sprite.frame, sprite.color);
        out.add_quad(4 * i, 1, 2);
    }
}

Footprint Billboard::footprint(const Streams& streams, std::size_t index) const {
    using enum Footprint::Outline;
    Sprite sprite = streams.sprites()[index];
    sprite.size = glm::abs(sprite.size);
    const bool is_upright = facing == Facing::camera && sprite.rotation == 0;
    Footprint footprint{.center = sprite.position,
                        .size = sprite.size,
                        .outline = facing == Facing::plane ? flat_quad
                                   : is_upright            ? upright_quad
                                                           : turned_quad,
                        .normal = streams.has(Stream::normals) ? streams.vectors(Stream::normals)[index] : normal,
                        .streak = facing == Facing::stretch
                                      ? streams.vectors(Stream::velocities)[index] * -stretch_seconds
                                      : glm::vec3(0),
                        .alpha = sprite.color.a,
                        .area = sprite.size.x * sprite.size.y};
    if (!streams.has(Stream::pivots) && !streams.has(Stream::orientations)) return footprint;

    const glm::vec3 pivot = streams.has(Stream::pivots) ? streams.vectors(Stream::pivots)[index] : glm::vec3(0);
    if (facing == Facing::axis && sprite.rotation == 0) {
        // It sweeps a cylinder about its own Y as the camera goes round.
        const glm::vec3 up = Posing{Facing::free}.fixed_axes(streams, index)->axes[1];
        footprint.center -= up * pivot.y;
        footprint.normal = up / std::max(sprite.size.y, 1e-20F);
        footprint.size.x *= 2 * glm::length(glm::vec2(std::abs(pivot.x) + 0.5F, pivot.z));
        footprint.outline = cylinder;
    } else if (const std::optional<WorldAxes> fixed = fixed_axes(streams, index)) {
        footprint.center = fixed->middle;
        footprint.normal = fixed->normal({0, 0, 1});
        footprint.outline = flat_quad;
    } else {
        footprint.size = glm::vec2(
            2 * glm::length((glm::abs(pivot) + glm::vec3(0.5, 0.5, 0)) * glm::vec3(sprite.size, sprite.size.x)));
        footprint.normal = {};
        footprint.outline = cylinder;
    }
    return footprint;
}

}  // namespace mote
