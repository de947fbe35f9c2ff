#include "sim/draw_call.h"

#include <glm/geometric.hpp>

namespace mote {
namespace {

std::pair<BlendFactor, BlendFactor> factors_of(const Texture& texture) {
    switch (texture.blend) {
        case Blend::alpha:
        case Blend::premultiplied: return {BlendFactor::one, BlendFactor::one_minus_source_alpha};
        case Blend::multiply: return {BlendFactor::background, BlendFactor::one_minus_source_alpha};
        case Blend::custom: return {texture.source_factor, texture.background_factor};
        case Blend::additive:
        case Blend::subtractive: break;
    }
    return {BlendFactor::one, BlendFactor::one};
}

}  // namespace

bool uses_premultiplied_texture(const Emitter& settings, Primitive primitive) {
    const bool is_trail = primitive == Primitive::ribbons && settings.trail.length_ms > 0;
    return settings.texture.blend == Blend::premultiplied &&
           !(is_trail ? settings.trail.path : settings.texture.path).empty();
}

DrawCall draw_call(const Batch& batch, Primitive primitive) {
    DrawCall call;
    call.primitive = primitive;
    if (primitive == Primitive::ribbons) call.ribbons = batch.ribbons;
    if (primitive == Primitive::sprites)
        std::tie(call.sprites, call.vectors) = std::tie(batch.sprites, batch.velocities);
    if (primitive == Primitive::surface) std::tie(call.sprites, call.vectors) = std::tie(batch.surface, batch.normals);
    if (call.is_empty()) return call;

    const Emitter& settings = batch.emitter->program->settings;
    const SignalState& signals = batch.emitter->signals;
    const Texture& texture = settings.texture;
    call.blend = texture.blend;
    std::tie(call.source_factor, call.background_factor) = factors_of(texture);
    call.depth_write = texture.depth_write;
    call.alpha_cutoff = signals.now(texture.alpha_cutoff);
    call.softness = signals.now(texture.softness);
    call.filter = texture.filter;
    call.texture_is_premultiplied = uses_premultiplied_texture(settings, primitive);
    call.texture_repeats = primitive == Primitive::ribbons && signals.now(settings.trail.tiles) > 1;
    call.frames = batch.emitter->program->images.frames;
    call.blends_frames = primitive == Primitive::sprites && texture.flipbook.blend_frames;
    call.facing = settings.geometry.facing;
    call.stretch_seconds = signals.now(settings.geometry.stretch_ms) / 1000;
    // Where gravity has just cancelled a velocity, what is left is rounding and points anywhere.
    call.rest_speed = 1e-9F + 2e-5F * glm::length(batch.emitter->gravity());
    if (const glm::vec3 normal = signals.now(settings.geometry.normal); glm::length(normal) > 1e-12F)
        call.normal = glm::normalize(normal);
    call.grid = {settings.links.columns, settings.links.rows};
    call.shine = signals.now(settings.links.shine);
    return call;
}

}  // namespace mote
