#include "draw/describe_item.h"

namespace mote {
namespace {

Billboard billboard_of(const EmitterState& emitter, const Placement& placement, const glm::mat3& effect_turn) {
    const Geometry& geometry = emitter.program->settings.geometry;
    const glm::vec3 normal = emitter.signals.now(geometry.normal);
    return {.facing = geometry.facing,
            .stretch_seconds = emitter.signals.now(geometry.stretch_ms) / 1000,
            // Where gravity has just cancelled a velocity, what is left is rounding and points anywhere.
            .rest_speed = (1e-9F + 2e-5F * glm::length(emitter.gravity())) * placement.scale,
            .normal = effect_turn * (glm::length(normal) > 1e-12F ? glm::normalize(normal) : Billboard().normal)};
}

DrawGeometry body_of(const EmitterState& emitter, const Placement& placement, const glm::mat3& effect_turn) {
    const Links& links = emitter.program->settings.links;
    switch (emitter.program->parts.body) {
        case BodyKind::lines: return Ribbon();
        case BodyKind::surface: return Grid{{links.columns, links.rows}};
        case BodyKind::none:
        case BodyKind::sprites: break;
    }
    return billboard_of(emitter, placement, effect_turn);
}

Material material_of(const EmitterState& emitter, Part part, const Placement& placement) {
    const EmitterProgram& program = *emitter.program;
    const SignalState& signals = emitter.signals;
    const Texture& texture = program.settings.texture;
    const TextureSlot slot = texture_slot(program.parts, part);
    const bool is_body = part == Part::body;
    return {.texture = slot,
            .is_premultiplied = has_premultiplied_texture(program.settings, part),
            .filter = texture.filter,
            .repeats = slot == TextureSlot::ribbon && signals.now(program.settings.trail.tiles) > 1,
            .frames = program.images.frames,
            .blends_frames = is_body && !program.parts.joins_particles() && texture.flipbook.blend_frames,
            .blend = blend_state(texture.blend, texture.source_factor, texture.background_factor),
            .writes_depth = texture.depth_write,
            .alpha_cutoff = signals.now(texture.alpha_cutoff),
            .softness = signals.now(texture.softness) * placement.scale,
            .is_lit = is_body && program.parts.body == BodyKind::surface,
            .shine = signals.now(program.settings.links.shine)};
}

}  // namespace

bool has_premultiplied_texture(const Emitter& settings, Part part) {
    return settings.texture.blend == Blend::premultiplied &&
           !(part == Part::trail ? settings.trail.path : settings.texture.path).empty();
}

TextureSlot texture_slot(const DrawnParts& parts, Part part) {
    return part == Part::trail || parts.body == BodyKind::lines ? TextureSlot::ribbon : TextureSlot::sprite;
}

DrawItem describe_item(const EmitterState& emitter, Part part, const Placement& placement,
                       const glm::mat3& effect_turn) {
    return {.geometry = part == Part::trail ? Ribbon() : body_of(emitter, placement, effect_turn),
            .material = material_of(emitter, part, placement),
            .streams = {}};
}

}  // namespace mote
