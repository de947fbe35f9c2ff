#include "mesh/built_in.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>
#include <span>

#include "mesh/mesh_builder.h"

namespace mote {
namespace {

// The corners go anticlockwise.
void add_quad(MeshBuilder& builder, const std::array<MeshVertex, 4>& corners) {
    builder.add_triangle({corners[0], corners[1], corners[2]});
    builder.add_triangle({corners[0], corners[2], corners[3]});
}

// Each face shows the whole texture, and is cut into `checks` squares each way, of two colours in turn.
TriangleMesh checked_cube(int checks, glm::vec4 even, glm::vec4 odd) {
    constexpr glm::vec3 outward[] = {{0, 0, 1}, {1, 0, 0}, {0, 0, -1}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}};
    MeshBuilder builder;
    for (const glm::vec3 normal : outward) {
        const glm::vec3 up = normal.y == 0 ? glm::vec3(0, 1, 0) : glm::vec3(0, 0, -normal.y);
        for (int square = 0; square < checks * checks; ++square) {
            const glm::ivec2 cell(square % checks, square / checks);
            const auto corner = [&](int right, int down) {
                const glm::vec2 uv = glm::vec2(cell + glm::ivec2(right, down)) / static_cast<float>(checks);
                return MeshVertex{normal / 2.0F + glm::cross(up, normal) * (uv.x - 0.5F) + up * (0.5F - uv.y), normal,
                                  uv, (cell.x + cell.y) % 2 == 0 ? even : odd};
            };
            add_quad(builder, {corner(0, 0), corner(0, 1), corner(1, 1), corner(1, 0)});
        }
    }
    return std::move(builder).finish();
}

// The cosine and sine, rounded so that every maths library gives the same mesh, and so the same births from it.
glm::vec2 on_unit_circle(int step, int steps) {
    constexpr double grain = 1 << 20;
    const double angle = 2 * std::numbers::pi * step / steps;
    return glm::round(glm::dvec2(std::cos(angle), std::sin(angle)) * grain) / grain;
}

enum class Lathed : std::uint8_t { faceted, spherical };

// Turns a profile of radii and heights, from the top down, about Y. The texture goes once round, with its seam behind.
TriangleMesh lathe(std::span<const glm::vec2> profile, int sides, Lathed shading) {
    MeshBuilder builder;
    const auto corner = [&](int side, std::size_t row) {
        const glm::vec2 around = on_unit_circle(side, sides) * -profile[row].x;
        const glm::vec3 position(around.y, profile[row].y, around.x);
        const bool is_smooth = shading == Lathed::spherical;
        const float down =
            is_smooth ? static_cast<float>(row) / static_cast<float>(profile.size() - 1) : 0.5F - position.y;
        return MeshVertex{position,
                          is_smooth ? position : glm::vec3(0),
                          {static_cast<float>(side) / static_cast<float>(sides), down}};
    };
    for (std::size_t row = 0; row + 1 < profile.size(); ++row) {
        for (int side = 0; side < sides; ++side)
            add_quad(builder,
                     {corner(side, row), corner(side, row + 1), corner(side + 1, row + 1), corner(side + 1, row)});
    }
    return std::move(builder).finish();
}

TriangleMesh smooth_sphere() {
    constexpr int sides = 24;
    std::vector<glm::vec2> profile;
    for (int row = 0; row <= sides / 2; ++row) {
        const glm::vec2 point = on_unit_circle(row, sides) / 2.0F;
        profile.emplace_back(point.y, point.x);
    }
    return lathe(profile, sides, Lathed::spherical);
}

// The convex hull of a few points, in hundredths, of which no four on a face lie in one plane. Each facet has a shade
// of its own, down to `darkest`, and takes the texture from the side that it faces most.
TriangleMesh faceted_hull(std::span<const glm::ivec3> points, float darkest) {
    MeshBuilder builder;
    const auto try_face = [&](std::size_t a, std::size_t b, std::size_t c) {
        const glm::vec3 first = points[a];
        const glm::vec3 normal = glm::cross(glm::vec3(points[b]) - first, glm::vec3(points[c]) - first);
        if (std::ranges::any_of(points, [&](glm::vec3 point) { return glm::dot(point - first, normal) > 0; })) return;
        const glm::vec3 facing = glm::abs(normal);
        const int across = facing.x > std::max(facing.y, facing.z) ? 2 : 0;
        const int up = facing.y > std::max(facing.x, facing.z) ? 2 : 1;
        const float shade = glm::mix(darkest, 1.0F, static_cast<float>((3 * a + 5 * b + c) % 8) / 7);
        const auto corner = [&](std::size_t index) {
            const glm::vec3 position = glm::vec3(points[index]) / 100.0F;
            return MeshVertex{position, {}, {0.5F + position[across], 0.5F - position[up]}, {shade, shade, shade, 1}};
        };
        builder.add_triangle({corner(a), corner(b), corner(c)});
    };
    for (std::size_t a = 0; a < points.size(); ++a) {
        for (std::size_t b = a + 1; b < points.size(); ++b) {
            for (std::size_t c = a + 1; c < points.size(); ++c) try_face(a, b, c);
        }
    }
    return std::move(builder).finish();
}

constexpr glm::ivec3 rock_points[] = {{50, -4, 7},   {-50, 3, -9},   {9, 38, -6},    {-17, 35, 13},   {31, 25, 21},
                                      {35, 19, -25}, {-27, 24, -29}, {-39, 13, 26},  {-3, 11, 43},    {4, 6, -43},
                                      {29, -17, 33}, {-24, -21, 34}, {33, -23, -27}, {-29, -20, -32}, {17, -38, 3},
                                      {-31, -33, 2}, {-2, -36, -19}};
constexpr glm::ivec3 shard_points[] = {{4, 50, 1},   {-3, -50, -2}, {17, -9, 3},   {-16, 4, -3},
                                       {1, -16, 10}, {2, -3, -10},  {-10, -31, 4}, {-4, 21, 6}};
constexpr glm::vec2 crystal_profile[] = {{0, 0.5}, {0.2, 0.24}, {0.16, -0.3}, {0, -0.5}};

std::shared_ptr<const TriangleMesh> shared(TriangleMesh mesh) {
    return std::make_shared<const TriangleMesh>(std::move(mesh));
}

}  // namespace

const std::shared_ptr<const TriangleMesh>& built_in_mesh(BuiltInMesh kind) {
    // In the order of the enum.
    static const std::array meshes{shared(checked_cube(1, glm::vec4(1), glm::vec4(1))), shared(smooth_sphere()),
                                   shared(faceted_hull(rock_points, 0.82F)), shared(faceted_hull(shard_points, 0.9F)),
                                   shared(lathe(crystal_profile, 6, Lathed::faceted))};
    return meshes.at(static_cast<std::size_t>(kind));
}

const std::shared_ptr<const TriangleMesh>& placeholder_mesh() {
    static const auto mesh = shared(checked_cube(2, {1, 0, 1, 1}, {0.1, 0.1, 0.1, 1}));
    return mesh;
}

}  // namespace mote
