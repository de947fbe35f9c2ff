#pragma once

#include "render/flipbook_textures.h"
#include "render/stage.h"
#include "sim/draw_list.h"

namespace mote {

// Draws batches into whatever target is bound.
class ParticlePass {
public:
    ParticlePass();

    // `scene_depth` is a copy of the scene's depth for soft edges, or 0 for none.
    void draw(std::span<const Batch> batches, std::span<const EmitterFrames> frames, const Stage& stage,
              GLuint scene_depth);

private:
    void draw_sprites(const Batch& batch);
    void draw_ribbons(const Batch& batch);

    gl::Shader sprite_shader_;
    gl::Shader ribbon_shader_;
    gl::VertexArray sprite_layout_;
    gl::VertexArray ribbon_layout_;
    gl::Buffer sprites_;
    gl::Buffer velocities_;
    gl::Buffer ribbons_;
    FlipbookTextures textures_;
};

}  // namespace mote
