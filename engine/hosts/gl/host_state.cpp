#include "hosts/gl/host_state.h"

namespace mote::api {
namespace {

void set_switch(GLenum name, bool is_on) { is_on ? glEnable(name) : glDisable(name); }

}  // namespace

GLenum HostState::query(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return static_cast<GLenum>(value);
}

HostState::HostState() {
    glGetIntegerv(GL_VIEWPORT, viewport_.data());
    glGetIntegerv(GL_POLYGON_MODE, polygon_modes_.data());
    glGetBooleanv(GL_COLOR_WRITEMASK, color_mask_.data());
    glGetFloatv(GL_BLEND_COLOR, blend_color_.data());
    glGetFloatv(GL_COLOR_CLEAR_VALUE, clear_color_.data());
    glGetDoublev(GL_DEPTH_CLEAR_VALUE, &clear_depth_);
    for (std::size_t i = 0; i < switches.size(); ++i) {
        switched_on_[i] = glIsEnabled(switches[i]) == GL_TRUE;
        glDisable(switches[i]);
    }
    for (std::size_t i = 0; i < unpacking.size(); ++i) {
        glGetIntegerv(unpacking[i], &unpacked_[i]);
        glPixelStorei(unpacking[i], unpacking[i] == GL_UNPACK_ALIGNMENT ? 4 : 0);
    }
    for (GLuint unit = 0; unit < units_.size(); ++unit) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glGetIntegerv(GL_TEXTURE_BINDING_2D, &units_[unit].flat);
        glGetIntegerv(GL_TEXTURE_BINDING_2D_ARRAY, &units_[unit].layered);
        glGetIntegerv(GL_SAMPLER_BINDING, &units_[unit].sampler);
        glBindSampler(unit, 0);
    }
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    glFrontFace(GL_CCW);
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    glClearDepth(1);
}

HostState::~HostState() {
    draw_to_host();
    glBindFramebuffer(GL_READ_FRAMEBUFFER, read_framebuffer_);
    for (GLuint unit = 0; unit < units_.size(); ++unit) {
        gl::bind_texture(unit, static_cast<GLuint>(units_[unit].flat));
        gl::bind_texture(unit, static_cast<GLuint>(units_[unit].layered), GL_TEXTURE_2D_ARRAY);
        glBindSampler(unit, static_cast<GLuint>(units_[unit].sampler));
    }
    glActiveTexture(active_texture_);
    for (std::size_t i = 0; i < switches.size(); ++i) set_switch(switches[i], switched_on_[i]);
    for (std::size_t i = 0; i < unpacking.size(); ++i) glPixelStorei(unpacking[i], unpacked_[i]);
    glUseProgram(program_);
    glBindVertexArray(vertex_array_);
    glBindBuffer(GL_ARRAY_BUFFER, array_buffer_);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, unpack_buffer_);
    glDepthFunc(depth_function_);
    glDepthMask(static_cast<GLboolean>(depth_mask_));
    glFrontFace(front_face_);
    glPolygonMode(GL_FRONT_AND_BACK, static_cast<GLenum>(polygon_modes_[0]));
    glBlendEquationSeparate(equations_[0], equations_[1]);
    glBlendFuncSeparate(factors_[0], factors_[1], factors_[2], factors_[3]);
    glBlendColor(blend_color_[0], blend_color_[1], blend_color_[2], blend_color_[3]);
    glClearColor(clear_color_[0], clear_color_[1], clear_color_[2], clear_color_[3]);
    glClearDepth(clear_depth_);
}

void HostState::draw_to_host() const {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, draw_framebuffer_);
    glViewport(viewport_[0], viewport_[1], viewport_[2], viewport_[3]);
    glColorMask(color_mask_[0], color_mask_[1], color_mask_[2], color_mask_[3]);
    set_switch(GL_SCISSOR_TEST, switched_on_.front());
}

void HostState::leave_host() {
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDisable(GL_SCISSOR_TEST);
}

}  // namespace mote::api
