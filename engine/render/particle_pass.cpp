#include "render/particle_pass.h"

namespace mote {
namespace {

constexpr float least_pixels = 1.5F;

GLenum gl_factor(BlendFactor factor) {
    switch (factor) {
        case BlendFactor::zero: break;
        case BlendFactor::one: return GL_ONE;
        case BlendFactor::source_color: return GL_SRC_COLOR;
        case BlendFactor::one_minus_source_color: return GL_ONE_MINUS_SRC_COLOR;
        case BlendFactor::source_alpha: return GL_SRC_ALPHA;
        case BlendFactor::one_minus_source_alpha: return GL_ONE_MINUS_SRC_ALPHA;
        case BlendFactor::background: return GL_DST_COLOR;
        case BlendFactor::one_minus_background: return GL_ONE_MINUS_DST_COLOR;
    }
    return GL_ZERO;
}

// For multiplying, the shader gives the whole factor as its colour, which frees its alpha to be the coverage.
void set_blend(const BlendState& blend) {
    const gl::Factors color = blend.mode == Blend::multiply
                                  ? gl::Factors{GL_ZERO, GL_SRC_COLOR}
                                  : gl::Factors{gl_factor(blend.source), gl_factor(blend.background)};
    gl::set_blend(color, blend.covers() ? gl::over : gl::keep,
                  blend.subtracts ? GL_FUNC_REVERSE_SUBTRACT : GL_FUNC_ADD);
}

void set_sampling(Filter filter, GLint wrap_along) {
    const bool nearest = filter == Filter::nearest;
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, nearest ? GL_NEAREST : GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAG_FILTER, nearest ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_T, wrap_along);
}

void set_uniforms(const gl::Shader& shader, const Material& material, const Stage& stage, const SceneDepth& scene) {
    shader.set("view", stage.view);
    shader.set("projection", stage.projection);
    shader.set("scene_depth", 1);
    shader.set("scene_offset", glm::vec3(scene.offset, 0));
    shader.set("counts_layers", stage.shows_overdraw);
    // Pixel art is left as it is drawn.
    shader.set("least_size",
               material.filter == Filter::nearest
                   ? 0.0F
                   : least_pixels * 2 / (std::abs(stage.projection[1][1]) * static_cast<float>(stage.size.y)));
    shader.set("frame_count", static_cast<float>(material.frames));
    shader.set("blends_frames", material.blends_frames);
    shader.set("multiplies", material.blend.mode == Blend::multiply);
    shader.set("has_own_factors", material.blend.mode == Blend::custom);
    shader.set("alpha_cutoff", material.writes_depth ? material.alpha_cutoff : -1.0F);
    shader.set("softness", scene.texture != 0 ? material.softness : 0.0F);
    shader.set("is_lit", material.is_lit);
    shader.set("shine", material.shine);
}

}  // namespace

void ParticlePass::draw(const DrawItem& item, const EmitterFrames& frames, const Stage& stage,
                        const SceneDepth& scene) {
    const Material& material = item.material;
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(material.writes_depth ? GL_TRUE : GL_FALSE);
    set_blend(stage.shows_overdraw ? blend_state(Blend::additive) : material.blend);
    gl::bind_texture(1, scene.texture);
    textures_.bind(frames_in(frames, material.texture), material.is_premultiplied);
    set_sampling(material.filter, material.repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE);

    std::visit(
        [&](const auto& geometry) {
            GeometryShader& shader = shaders_.try_emplace(geometry.shader, geometry.shader).first->second;
            shader.use();
            set_uniforms(shader, material, stage, scene);
            for (const Uniform& uniform : geometry.uniforms())
                std::visit([&](auto value) { shader.set(uniform.name, value); }, uniform.value);
            shader.draw(item.streams, geometry.patch(item.streams.count));
        },
        item.geometry);
}

}  // namespace mote
