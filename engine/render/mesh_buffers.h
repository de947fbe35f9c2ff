#pragma once

#include <glm/mat4x4.hpp>
#include <map>

#include "geometry/parts.h"
#include "render/gl.h"

namespace mote {

// Whether the camera turns anticlockwise into clockwise, as one does that draws a texture upside down.
bool is_mirroring(const glm::mat4& view, const glm::mat4& projection);

// Keeps meshes on the graphics card, and draws copies of them.
class MeshBuffers {
public:
    // The shader must be in use, with its vertex array bound and its records fed.
    void draw(const gl::Shader& shader, const Patch& patch, bool is_mirrored);

private:
    struct Uploaded {
        gl::Buffer vertices;
        gl::Buffer indices;
    };
    void bind(const TriangleMesh& mesh);

    std::map<std::uint64_t, Uploaded> uploaded_;  // by the mesh's id
    std::size_t bytes_ = 0;
};

}  // namespace mote
