#pragma once

#include "render/flipbook_textures.h"
#include "render/stage.h"
#include "sim/draw_list.h"

namespace mote {

// Draws batches into whatever target is bound.
class ParticlePass {
public:
    ParticlePass();

    // `scene_depth` is a copy of the scene's depth for soft edges, or 0 for none. An emitter with no frames is left
    // out.
    void draw(std::span<const Batch> batches, std::span<const EmitterFrames> frames, const Stage& stage,
              GLuint scene_depth);

private:
    void draw_sprites(const Batch& batch);
    void draw_ribbons(const Batch& batch);
    void draw_surface(const Batch& batch);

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
