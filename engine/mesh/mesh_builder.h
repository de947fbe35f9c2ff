#pragma once

#include <array>
#include <unordered_map>

#include "mesh/triangle_mesh.h"

namespace mote {

// Each throws Error if the count is past the limit. Readers ask before they do the work.
void check_triangle_count(std::size_t count);
void check_vertex_count(std::size_t count);

// Gathers triangles into a mesh, in which equal corners share a vertex.
class MeshBuilder {
public:
    // A corner with no normal takes that of the face, and a triangle with no area is left out. Throws Error for a
    // number that is not finite or is past the limit.
    void add_triangle(std::array<MeshVertex, 3> corners);

    // Throws Error if there is no triangle.
    [[nodiscard]] TriangleMesh finish() &&;

private:
    struct VertexHash {
        std::size_t operator()(const MeshVertex& vertex) const;
    };

    TriangleMesh mesh_;
    std::unordered_map<MeshVertex, std::uint32_t, VertexHash> index_of_;
};

}  // namespace mote
