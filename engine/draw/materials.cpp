#include "draw/materials.h"

namespace mote {
namespace {

bool repeats(const EmitterState& emitter, Part part) {
    const Emitter& settings = emitter.program->settings;
    const BodyKind body = emitter.program->parts.body;
    if (part == Part::trail || body == BodyKind::lines) return emitter.signals.now(settings.trail.tiles) > 1;
    return (body == BodyKind::strip && settings.strip.tile_length) ||
           (body == BodyKind::beam && settings.beam.tile_length);
}

}  // namespace

bool has_premultiplied_texture(const Emitter& settings, Part part) {
    return settings.texture.blend == Blend::premultiplied &&
           !(part == Part::trail ? settings.trail.path : settings.texture.path).empty();
}

Material material_of(const EmitterState& emitter, Part part, const Placement& placement) {
    const EmitterProgram& program = *emitter.program;
    const SignalState& signals = emitter.signals;
    const Texture& texture = program.settings.texture;

    const bool is_body = part == Part::body;
    return {.texture = is_body ? TextureSlot::sprite : TextureSlot::ribbon,
            .is_premultiplied = has_premultiplied_texture(program.settings, part),
            .filter = texture.filter,
            .repeats = repeats(emitter, part),
            .frames = program.images.frames,
            .blends_frames = is_body && program.parts.body != BodyKind::surface && !program.parts.has_ribbon_body() &&
                             texture.flipbook.blend_frames,
            .blend = blend_state(texture.blend, texture.source_factor, texture.background_factor),
            .writes_depth = texture.depth_write,
            .alpha_cutoff = signals.now(texture.alpha_cutoff),
            .softness = signals.now(texture.softness) * placement.scale,
            .is_lit = is_body && program.parts.body == BodyKind::surface,
            .shine = signals.now(program.settings.links.shine)};
}

}  // namespace mote
