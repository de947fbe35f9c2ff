#pragma once

#include "render/flipbook_textures.h"
#include "render/stage.h"
#include "sim/draw_call.h"

namespace mote {

// A copy of the scene's depth, for soft edges.
struct SceneDepth {
    GLuint texture = 0;
    glm::ivec2 offset{0};  // from a pixel of the target to its texel
};

// Draws batches into whatever target is bound.
class ParticlePass {
public:
    ParticlePass();

    // An emitter with no frames is left out.
    void draw(std::span<const Batch> batches, std::span<const EmitterFrames> frames, const Stage& stage,
              const SceneDepth& scene);
    void draw(const DrawCall& call, const std::shared_ptr<const Frames>& frames, const Stage& stage,
              const SceneDepth& scene);

    void forget_textures() { textures_ = {}; }

private:
    void draw_sprites(const DrawCall& call);
    void draw_ribbons(const DrawCall& call);
    void draw_surface(const DrawCall& call);

    gl::Shader sprite_shader_;
    gl::Shader ribbon_shader_;
    gl::Shader surface_shader_;
    gl::VertexArray surface_layout_;
    gl::Buffer surface_indices_;
    glm::ivec2 indexed_grid_{0};
    gl::VertexArray sprite_layout_;
    gl::VertexArray ribbon_layout_;
    gl::Buffer sprites_;
    gl::Buffer vectors_;  // velocities or normals
    gl::Buffer ribbons_;
    FlipbookTextures textures_;
};

}  // namespace mote
