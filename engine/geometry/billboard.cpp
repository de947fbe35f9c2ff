#include "geometry/billboard.h"

#include "geometry/glsl.h"

namespace mote::glsl {
#include "billboard.vert"
}  // namespace mote::glsl

namespace mote {

static_assert(glsl::facing_camera == static_cast<int>(Facing::camera) &&
              glsl::facing_stretch == static_cast<int>(Facing::stretch) &&
              glsl::facing_plane == static_cast<int>(Facing::plane));

std::array<Uniform, 4> Billboard::uniforms() const {
    return {{{"settings.facing", static_cast<int>(facing)},
             {"settings.stretch_seconds", stretch_seconds},
             {"settings.rest_speed", rest_speed},
             {"settings.plane_normal", normal}}};
}

void Billboard::triangulate(const Streams& streams, const Viewpoint& viewpoint, TriangleWriter& out) const {
    const glsl::BillboardSettings settings{static_cast<int>(facing), stretch_seconds, rest_speed, normal};
    const std::span<const glm::vec3> velocities = streams.vectors(Stream::velocities);
    for (std::size_t i = 0; i < streams.count; ++i) {
        const Sprite& sprite = streams.sprites()[i];
        const glsl::Quad quad = glsl::billboard_quad(
            settings, viewpoint.to_view, viewpoint.is_perspective, viewpoint.in_view(sprite.position),
            velocities.empty() ? glm::vec3(0) : velocities[i], sprite.rotation, sprite.size);
        const glm::vec3 middle = sprite.position + viewpoint.to_world * quad.middle;
        const glm::vec3 across = viewpoint.to_world * quad.across;
        const glm::vec3 along = viewpoint.to_world * quad.along;
        for (const glm::vec2 corner : {glm::vec2(-0.5, -0.5), {0.5, -0.5}, {-0.5, 0.5}, {0.5, 0.5}})
            out.add_vertex(middle + across * corner.x + along * corner.y, {0.5F + corner.x, 0.5F - corner.y},
                           sprite.frame, sprite.color);
        out.add_quad(4 * i, 1, 2);
    }
}

Footprint Billboard::footprint(const Streams& streams, std::size_t index) const {
    using enum Footprint::Outline;
    const Sprite& sprite = streams.sprites()[index];
    const bool is_upright = facing == Facing::camera && sprite.rotation == 0;
    return {.center = sprite.position,
            .size = sprite.size,
            .outline = facing == Facing::plane ? flat_quad
                       : is_upright            ? upright_quad
                                               : turned_quad,
            .normal = normal,
            .streak = facing == Facing::stretch ? streams.vectors(Stream::velocities)[index] * -stretch_seconds
                                                : glm::vec3(0),
            .alpha = sprite.color.a,
            .area = sprite.size.x * sprite.size.y};
}

}  // namespace mote
