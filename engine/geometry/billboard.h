#pragma once

#include "effect/geometry.h"
#include "geometry/triangle_writer.h"

namespace mote {

// A flat sprite for each record of Stream::sprites. Those that face a vector have Stream::velocities too.
struct Billboard {
    static constexpr const char* shader = "billboard.vert";

    Facing facing = Facing::camera;
    float stretch_seconds = 0;
    float rest_speed = 0;  // below this a velocity has no direction
    glm::vec3 normal{0, 1, 0};

    [[nodiscard]] std::array<Uniform, 4> uniforms() const;
    [[nodiscard]] static Patch patch(std::size_t count) { return {.copies = count}; }
    [[nodiscard]] static MeshSize mesh_size(std::size_t count) { return {4 * count, 6 * count}; }
    void triangulate(const Streams& streams, const Viewpoint& viewpoint, TriangleWriter& out) const;
    [[nodiscard]] Footprint footprint(const Streams& streams, std::size_t index) const;
};

}  // namespace mote
