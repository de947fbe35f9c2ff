#include "geometry/grid.h"

#include "geometry/glsl.h"

namespace mote::glsl {
#include "grid.vert"
}  // namespace mote::glsl

namespace mote {

// The diffuse light is put in the colour. Highlights need a shader.
void Grid::triangulate(const Streams& streams, const Viewpoint& viewpoint, TriangleWriter& out) const {
    const glm::vec3 to_light = glsl::toward_light(viewpoint.to_view[1]);
    for (std::size_t i = 0; i < streams.count; ++i) {
        const Sprite& corner = streams.sprites()[i];
        const glm::vec3 normal = viewpoint.to_view * streams.vectors(Stream::normals)[i];
        const glm::vec3 to_eye = glsl::toward_eye(viewpoint.in_view(corner.position), viewpoint.is_perspective);
        const float light = glsl::diffuse_light(glm::dot(normal, to_eye) < 0 ? -normal : normal, to_light);
        out.add_vertex(corner.position, glsl::grid_coordinates(static_cast<int>(i), corners.x, corners.y), corner.frame,
                       corner.color * glm::vec4(light, light, light, 1));
    }
    for_each_grid_index(corners, [&](std::uint32_t index) { out.add_index(index); });
}

// A corner has the area of the cell below it and to its right, and counts as seen even where it is clear.
Footprint Grid::footprint(const Streams& streams, std::size_t index) const {
    const std::span<const Sprite> all = streams.sprites();
    const auto columns = static_cast<std::size_t>(corners.x);
    Footprint corner{.center = all[index].position};
    if (index % columns + 1 < columns && index + columns < all.size())
        corner.area = glm::length(
            glm::cross(all[index + 1].position - corner.center, all[index + columns].position - corner.center));
    return corner;
}

}  // namespace mote
