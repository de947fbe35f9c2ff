#include "render/particle_pass.h"

#include <shaders.h>

#include <cstddef>

namespace mote {
namespace {

constexpr GLuint velocity_attribute = 3;
// Anything thinner would blink as it crosses pixels, so it is drawn this wide and that much fainter.
constexpr float least_pixels = 1.5F;

enum class Rate : std::uint8_t { each_vertex, each_instance };

template <class Record>
void attribute(GLuint location, GLint floats, std::size_t offset, Rate rate = Rate::each_instance) {
    glEnableVertexAttribArray(location);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer
    glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, sizeof(Record), reinterpret_cast<const void*>(offset));
    glVertexAttribDivisor(location, static_cast<GLuint>(rate));
}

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

// The target's alpha is coverage, which adding or taking away light leaves alone.
void set_blend(Blend blend, const DrawCall& call) {
    switch (blend) {
        case Blend::custom:
            gl::set_blend({gl_factor(call.source_factor), gl_factor(call.background_factor)},
                          call.background_factor == BlendFactor::one ? gl::keep : gl::over);
            break;
        case Blend::alpha:
        case Blend::premultiplied: gl::set_blend(gl::over, gl::over); break;
        case Blend::additive: gl::set_blend(gl::add, gl::keep); break;
        case Blend::subtractive: gl::set_blend(gl::add, gl::keep, GL_FUNC_REVERSE_SUBTRACT); break;
        case Blend::multiply: gl::set_blend({GL_ZERO, GL_SRC_COLOR}, gl::over); break;
    }
}

void set_sampling(Filter filter, GLint wrap_along) {
    const bool nearest = filter == Filter::nearest;
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, nearest ? GL_NEAREST : GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAG_FILTER, nearest ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_T, wrap_along);
}

void use_for(const gl::Shader& shader, const DrawCall& call, const Stage& stage, const SceneDepth& scene) {
    shader.use();
    shader.set("view", stage.view);
    shader.set("projection", stage.projection);
    shader.set("scene_depth", 1);
    shader.set("scene_offset", glm::vec3(scene.offset, 0));
    shader.set("counts_layers", stage.shows_overdraw);
    // Pixel art is left as it is drawn.
    shader.set("least_size",
               call.filter == Filter::nearest
                   ? 0.0F
                   : least_pixels * 2 / (std::abs(stage.projection[1][1]) * static_cast<float>(stage.size.y)));
    shader.set("multiplies", call.blend == Blend::multiply);
    shader.set("has_own_factors", call.blend == Blend::custom);
    shader.set("alpha_cutoff", call.depth_write ? call.alpha_cutoff : -1.0F);
    shader.set("softness", scene.texture != 0 ? call.softness : 0.0F);
}

}  // namespace

ParticlePass::ParticlePass()
    : sprite_shader_(shaders::sprite_vert, shaders::particle_frag),
      ribbon_shader_(shaders::ribbon_vert, shaders::particle_frag),
      surface_shader_(shaders::surface_vert, shaders::particle_frag) {
    glBindVertexArray(surface_layout_);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, surface_indices_);
    glBindBuffer(GL_ARRAY_BUFFER, sprites_);
    attribute<Sprite>(0, 3, offsetof(Sprite, position), Rate::each_vertex);
    attribute<Sprite>(1, 4, offsetof(Sprite, color), Rate::each_vertex);
    attribute<Sprite>(2, 1, offsetof(Sprite, frame), Rate::each_vertex);
    glBindBuffer(GL_ARRAY_BUFFER, vectors_);
    attribute<glm::vec3>(3, 3, 0, Rate::each_vertex);

    glBindVertexArray(sprite_layout_);
    glBindBuffer(GL_ARRAY_BUFFER, sprites_);
    attribute<Sprite>(0, 4, offsetof(Sprite, position));
    attribute<Sprite>(1, 3, offsetof(Sprite, size));
    attribute<Sprite>(2, 4, offsetof(Sprite, color));
    glBindBuffer(GL_ARRAY_BUFFER, vectors_);
    attribute<glm::vec3>(velocity_attribute, 3, 0);

    // Each segment reads a point and the one after it.
    glBindVertexArray(ribbon_layout_);
    glBindBuffer(GL_ARRAY_BUFFER, ribbons_);
    for (const GLuint end : {0U, 1U}) {
        const std::size_t start = end * sizeof(RibbonPoint);
        attribute<RibbonPoint>(4 * end, 4, start + offsetof(RibbonPoint, position));
        attribute<RibbonPoint>(4 * end + 1, 4, start + offsetof(RibbonPoint, tangent));
        attribute<RibbonPoint>(4 * end + 2, 4, start + offsetof(RibbonPoint, color));
    }
    attribute<RibbonPoint>(3, 1, offsetof(RibbonPoint, joined));
}

void ParticlePass::draw(std::span<const Batch> batches, std::span<const EmitterFrames> frames, const Stage& stage,
                        const SceneDepth& scene) {
    for (std::size_t index = 0; index < batches.size(); ++index) {
        if (!frames[index].sprite) continue;
        for (const Primitive primitive : all_primitives) {
            draw(draw_call(batches[index], primitive),
                 primitive == Primitive::ribbons ? frames[index].ribbon : frames[index].sprite, stage, scene);
        }
    }
}

void ParticlePass::draw(const DrawCall& call, const std::shared_ptr<const Frames>& frames, const Stage& stage,
                        const SceneDepth& scene) {
    if (call.is_empty()) return;
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(call.depth_write ? GL_TRUE : GL_FALSE);
    set_blend(stage.shows_overdraw ? Blend::additive : call.blend, call);
    gl::bind_texture(1, scene.texture);
    textures_.bind(frames, call.texture_is_premultiplied);
    set_sampling(call.filter, call.texture_repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    switch (call.primitive) {
        case Primitive::ribbons: use_for(ribbon_shader_, call, stage, scene); return draw_ribbons(call);
        case Primitive::sprites: use_for(sprite_shader_, call, stage, scene); return draw_sprites(call);
        case Primitive::surface: use_for(surface_shader_, call, stage, scene); return draw_surface(call);
    }
}

void ParticlePass::draw_sprites(const DrawCall& call) {
    sprite_shader_.set("facing", static_cast<int>(call.facing));
    sprite_shader_.set("stretch_seconds", call.stretch_seconds);
    sprite_shader_.set("rest_speed", call.rest_speed);
    sprite_shader_.set("plane_normal", call.normal);
    sprite_shader_.set("frame_count", static_cast<float>(call.frames));
    sprite_shader_.set("blends_frames", call.blends_frames);

    glBindVertexArray(sprite_layout_);
    gl::stream(sprites_, call.sprites);
    if (call.vectors.empty()) {
        glDisableVertexAttribArray(velocity_attribute);
    } else {
        glEnableVertexAttribArray(velocity_attribute);
        gl::stream(vectors_, call.vectors);
    }
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(call.sprites.size()));
}

void ParticlePass::draw_surface(const DrawCall& call) {
    const glm::ivec2 grid = call.grid;
    surface_shader_.set("columns", grid.x);
    surface_shader_.set("rows", grid.y);
    surface_shader_.set("is_lit", true);
    surface_shader_.set("shine", call.shine);
    glBindVertexArray(surface_layout_);
    if (std::exchange(indexed_grid_, grid) != grid) {
        std::vector<GLint> indices;
        for (int corner = 0; corner < grid.x * (grid.y - 1); ++corner) {
            if (corner % grid.x == grid.x - 1) continue;
            for (const int step : {0, grid.x, 1, 1, grid.x, grid.x + 1}) indices.push_back(corner + step);
        }
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, std::ssize(indices) * GLsizeiptr{sizeof(GLint)}, indices.data(),
                     GL_STATIC_DRAW);
    }
    gl::stream(sprites_, call.sprites);
    gl::stream(vectors_, call.vectors);
    glDrawElements(GL_TRIANGLES, 6 * (grid.x - 1) * (grid.y - 1), GL_UNSIGNED_INT, nullptr);
}

void ParticlePass::draw_ribbons(const DrawCall& call) {
    glBindVertexArray(ribbon_layout_);
    gl::stream(ribbons_, call.ribbons);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(call.ribbons.size() - 1));
}

}  // namespace mote
