#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <vector>

namespace mote {

struct MeshVertex {
    glm::vec3 position{0};
    glm::vec3 normal{0};
    glm::vec2 uv{0};  // from the top left of the texture
    glm::vec4 color{1};
    bool operator==(const MeshVertex&) const = default;
};

// At least one triangle, each with some area, and anticlockwise when seen from outside. MeshBuilder makes them.
struct TriangleMesh {
    std::vector<MeshVertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<double> running_area;  // of each triangle and all before it
    glm::vec3 low{0};                  // the corners of its box
    glm::vec3 high{0};
    float radius = 0;           // about the middle of that box
    glm::bvec2 repeats{false};  // whether its texture coordinates leave the image, along each axis
    std::uint64_t id = 0;       // a hash of the vertices and indices

    [[nodiscard]] std::size_t triangles() const { return indices.size() / 3; }
    [[nodiscard]] const MeshVertex& corner(std::size_t triangle, std::size_t which) const {
        return vertices[indices[3 * triangle + which]];
    }
    [[nodiscard]] double area() const { return running_area.back(); }
};

}  // namespace mote

namespace mote::limits {

inline constexpr std::size_t mesh_bytes = 64U << 20U;  // in a file and its buffers together
inline constexpr std::size_t mesh_triangles = 100'000;
inline constexpr std::size_t mesh_vertices = 3 * mesh_triangles;
inline constexpr std::size_t face_corners = 255;   // in an OBJ file; tinyobjloader counts them in a byte
inline constexpr std::size_t gltf_parts = 10'000;  // nodes and primitives in the scene
inline constexpr std::size_t gltf_buffers = 256;
inline constexpr float mesh_coordinate = 1e6F;

}  // namespace mote::limits
