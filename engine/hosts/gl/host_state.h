#pragma once

#include <array>

#include "render/particle_pass.h"

namespace mote::api {

// Notes the OpenGL state that drawing changes, sets what would get in its way to the default, and puts all of it back.
class HostState {
public:
    HostState();
    HostState(const HostState&) = delete;
    HostState& operator=(const HostState&) = delete;
    ~HostState();

    // The host's framebuffer, with its viewport, scissor and colour mask.
    void draw_to_host() const;
    // Lifts those that would apply to our own targets too.
    static void leave_host();

    [[nodiscard]] glm::ivec2 corner() const { return {viewport_[0], viewport_[1]}; }
    [[nodiscard]] glm::ivec2 size() const { return {viewport_[2], viewport_[3]}; }

private:
    struct Unit {
        GLint flat = 0;
        GLint layered = 0;
        GLint sampler = 0;
    };
    static constexpr std::array<GLenum, 14> switches{
        GL_SCISSOR_TEST,        GL_BLEND,          GL_DEPTH_TEST,     GL_CULL_FACE,      GL_PRIMITIVE_RESTART,
        GL_POLYGON_OFFSET_FILL, GL_CLIP_DISTANCE0, GL_CLIP_DISTANCE1, GL_CLIP_DISTANCE2, GL_CLIP_DISTANCE3,
        GL_CLIP_DISTANCE4,      GL_CLIP_DISTANCE5, GL_CLIP_DISTANCE6, GL_CLIP_DISTANCE7};
    static constexpr std::array<GLenum, 6> unpacking{GL_UNPACK_ALIGNMENT,    GL_UNPACK_ROW_LENGTH,
                                                     GL_UNPACK_IMAGE_HEIGHT, GL_UNPACK_SKIP_PIXELS,
                                                     GL_UNPACK_SKIP_ROWS,    GL_UNPACK_SKIP_IMAGES};
    static GLenum query(GLenum name);

    GLuint program_ = query(GL_CURRENT_PROGRAM);
    GLuint vertex_array_ = query(GL_VERTEX_ARRAY_BINDING);
    GLuint array_buffer_ = query(GL_ARRAY_BUFFER_BINDING);
    GLuint unpack_buffer_ = query(GL_PIXEL_UNPACK_BUFFER_BINDING);
    GLuint draw_framebuffer_ = query(GL_DRAW_FRAMEBUFFER_BINDING);
    GLuint read_framebuffer_ = query(GL_READ_FRAMEBUFFER_BINDING);
    GLenum active_texture_ = query(GL_ACTIVE_TEXTURE);
    GLenum depth_function_ = query(GL_DEPTH_FUNC);
    GLenum depth_mask_ = query(GL_DEPTH_WRITEMASK);
    GLenum front_face_ = query(GL_FRONT_FACE);
    std::array<GLenum, 2> equations_{query(GL_BLEND_EQUATION_RGB), query(GL_BLEND_EQUATION_ALPHA)};
    std::array<GLenum, 4> factors_{query(GL_BLEND_SRC_RGB), query(GL_BLEND_DST_RGB), query(GL_BLEND_SRC_ALPHA),
                                   query(GL_BLEND_DST_ALPHA)};
    std::array<GLint, 2> polygon_modes_{};
    std::array<GLint, 4> viewport_{};
    std::array<GLboolean, 4> color_mask_{};
    std::array<GLfloat, 4> blend_color_{};
    std::array<GLfloat, 4> clear_color_{};
    GLdouble clear_depth_ = 1;
    std::array<bool, switches.size()> switched_on_{};
    std::array<GLint, unpacking.size()> unpacked_{};
    std::array<Unit, ParticlePass::unit_count> units_{};
};

}  // namespace mote::api
