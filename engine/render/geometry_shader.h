#pragma once

#include <vector>

#include "geometry/parts.h"
#include "render/gl.h"
#include "render/mesh_buffers.h"

namespace mote {

// The shader of one geometry. It is fed whichever attributes of the table it names, and the uniform has_NAME says
// whether an item has one.
class GeometryShader : public gl::Shader {
public:
    GeometryShader(const char* vertex_file, std::string_view definitions);

    // It must be in use. `is_mirrored` is for a camera that turns anticlockwise into clockwise.
    void draw(const Streams& streams, const Patch& patch, bool is_mirrored = false);

private:
    struct Input {
        const Attribute* attribute;
        GLuint location;
        std::size_t records_ahead;
        std::string flag;
    };
    void feed(const Streams& streams, const Patch& patch);

    std::vector<Input> inputs_;
    gl::VertexArray layout_;
    std::array<gl::Buffer, stream_count> buffers_;
    MeshBuffers meshes_;
    gl::Buffer indices_;
    glm::ivec2 indexed_corners_{0};
};

}  // namespace mote
