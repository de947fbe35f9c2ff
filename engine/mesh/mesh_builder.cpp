#include "mesh/mesh_builder.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <glm/geometric.hpp>

#include "effect/error.h"

namespace mote {
namespace {

constexpr std::uint64_t empty_hash = 0xCBF29CE484222325;

// FNV-1a, a word at a time. The shift brings high bits down, since those of round floats are all that differ.
std::uint64_t with_word(std::uint64_t hash, std::uint32_t word) {
    hash = (hash ^ word) * 0x100000001B3;
    return hash ^ (hash >> 29U);
}

auto numbers_of(const MeshVertex& vertex) { return std::bit_cast<std::array<float, 12>>(vertex); }

std::uint64_t with_vertex(std::uint64_t hash, const MeshVertex& vertex) {
    // Adding zero turns -0, which equals 0, into it.
    for (const float number : numbers_of(vertex)) hash = with_word(hash, std::bit_cast<std::uint32_t>(number + 0.0F));
    return hash;
}

// So that masks and dissolves work on it. The slant leaves no face of a box edge-on, and there is no seam.
void project_texture(TriangleMesh& mesh) {
    const glm::vec3 size = glm::max(mesh.high - mesh.low, 1e-20F);
    for (MeshVertex& vertex : mesh.vertices) {
        const glm::vec3 share = (vertex.position - mesh.low) / size;
        vertex.uv = glm::vec2(2 * share.x + share.z, 2 * (1 - share.y) + share.z) / 3.0F;
    }
}

void check_numbers(const MeshVertex& vertex) {
    if (std::ranges::all_of(numbers_of(vertex), [](float each) { return std::abs(each) <= limits::mesh_coordinate; }))
        return;
    throw Error(fmt::format("a vertex has a number that is not finite, or is past the limit of {:.0f}",
                            limits::mesh_coordinate));
}

}  // namespace

void check_triangle_count(std::size_t count) {
    if (count > limits::mesh_triangles)
        throw Error(fmt::format("it has more than the limit of {} triangles", limits::mesh_triangles));
}

void check_vertex_count(std::size_t count) {
    if (count > limits::mesh_vertices)
        throw Error(fmt::format("it has more than the limit of {} vertices", limits::mesh_vertices));
}

std::size_t MeshBuilder::VertexHash::operator()(const MeshVertex& vertex) const {
    return static_cast<std::size_t>(with_vertex(empty_hash, vertex));
}

void MeshBuilder::add_triangle(std::array<MeshVertex, 3> corners) {
    std::ranges::for_each(corners, check_numbers);
    const glm::dvec3 first = corners[0].position;
    const glm::dvec3 face =
        glm::cross(glm::dvec3(corners[1].position) - first, glm::dvec3(corners[2].position) - first);
    const double twice_area = glm::length(face);
    if (twice_area == 0) return;
    mesh_.running_area.push_back((mesh_.indices.empty() ? 0 : mesh_.area()) + twice_area / 2);
    for (MeshVertex& corner : corners) {
        const double length = glm::length(glm::dvec3(corner.normal));
        corner.normal = length > 0 ? glm::dvec3(corner.normal) / length : face / twice_area;
        corner.color = glm::clamp(corner.color, 0.0F, 1.0F);
        const auto [entry, is_new] = index_of_.try_emplace(corner, static_cast<std::uint32_t>(mesh_.vertices.size()));
        if (is_new) mesh_.vertices.push_back(corner);
        mesh_.indices.push_back(entry->second);
    }
}

TriangleMesh MeshBuilder::finish() && {
    if (mesh_.indices.empty()) throw Error("it has no triangles");
    mesh_.low = mesh_.high = mesh_.vertices.front().position;
    mesh_.id = empty_hash;
    for (const MeshVertex& vertex : mesh_.vertices) {
        mesh_.low = glm::min(mesh_.low, vertex.position);
        mesh_.high = glm::max(mesh_.high, vertex.position);
    }
    if (std::ranges::all_of(mesh_.vertices, [](const MeshVertex& vertex) { return vertex.uv == glm::vec2(0); }))
        project_texture(mesh_);
    for (const MeshVertex& vertex : mesh_.vertices) {
        constexpr float rounding = 1e-3F;
        for (const int axis : {0, 1})
            mesh_.repeats[axis] |= vertex.uv[axis] < -rounding || vertex.uv[axis] > 1 + rounding;
        mesh_.id = with_vertex(mesh_.id, vertex);
    }
    for (const std::uint32_t index : mesh_.indices) mesh_.id = with_word(mesh_.id, index);
    for (const MeshVertex& vertex : mesh_.vertices)
        mesh_.radius = std::max(mesh_.radius, glm::distance(vertex.position, (mesh_.low + mesh_.high) / 2.0F));
    return std::move(mesh_);
}

}  // namespace mote
