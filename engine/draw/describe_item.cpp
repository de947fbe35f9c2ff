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
        default: break;
    }
    return billboard_of(emitter, placement, effect_turn);
}

}  // namespace

DrawItem describe_item(const EmitterState& emitter, Part part, const Placement& placement,
                       const glm::mat3& effect_turn) {
    return {.geometry = part == Part::trail ? Ribbon() : body_of(emitter, placement, effect_turn),
            .material = material_of(emitter, part, placement),
            .streams = {}};
}

}  // namespace mote
