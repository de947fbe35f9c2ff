#include "geometry/triangle_writer.h"

#include "geometry/glsl.h"

namespace mote {

// Within a sheet a vertex stays half a texel inside its frame, so that a neighbour is not filtered in.
TriangleWriter::TriangleWriter(const Material& material, const Atlas& atlas, Vertex* vertices, std::uint32_t* indices,
                               std::uint32_t first_vertex)
    : cells_(atlas.cells),
      inset_(material.filter == Filter::nearest ? glm::vec2(0) : glm::vec2(atlas.cells) / glm::vec2(atlas.size) / 2.0F),
      has_own_factors_(material.blend.mode == Blend::custom),
      vertices_(vertices),
      indices_(indices),
      first_vertex_(first_vertex) {}

void TriangleWriter::add_vertex(glm::vec3 position, glm::vec2 uv, float frame, glm::vec4 color) {
    if (cells_ != glm::ivec2(1)) {
        const auto whole = static_cast<int>(frame);
        uv = (glm::vec2(whole % cells_.x, whole / cells_.x) + inset_ + uv * (1.0F - 2.0F * inset_)) / glm::vec2(cells_);
    }
    *vertices_++ = {position, uv, glsl::texel_factor(color, has_own_factors_)};
}

}  // namespace mote
