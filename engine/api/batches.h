// A draw call as mote.h has it, and back. The records have one layout on both sides, so none is copied.
#pragma once

#include "api/boundary.h"
#include "sim/draw_call.h"

namespace mote::api {

static_assert(sizeof(mote_sprite) == sizeof(Sprite) && offsetof(mote_sprite, color) == offsetof(Sprite, color));
static_assert(sizeof(mote_ribbon_point) == sizeof(RibbonPoint) && sizeof(mote_vec3) == sizeof(glm::vec3));
static_assert(MOTE_SURFACE == static_cast<int>(Primitive::surface) &&
              MOTE_FACING_LAUNCH == static_cast<int>(Facing::launch));
static_assert(MOTE_BLEND_CUSTOM == static_cast<int>(Blend::custom) &&
              MOTE_ONE_MINUS_DESTINATION_COLOR == static_cast<int>(BlendFactor::one_minus_background));

// Its emitter and its texture are left to the caller.
inline mote_batch to_c(const DrawCall& call) {
    const std::size_t count = call.sprites.size() + call.ribbons.size();
    const auto cells = static_cast<std::size_t>(call.grid.x - 1) * static_cast<std::size_t>(call.grid.y - 1);
    const std::size_t quads = call.primitive == Primitive::sprites   ? count
                              : call.primitive == Primitive::ribbons ? count - 1
                                                                     : cells;
    return {.primitive = static_cast<mote_primitive>(call.primitive),
            .emitter = 0,
            .count = count,
            .sprites = reinterpret_cast<const mote_sprite*>(call.sprites.data()),
            .ribbons = reinterpret_cast<const mote_ribbon_point*>(call.ribbons.data()),
            .vectors = call.vectors.empty() ? nullptr : reinterpret_cast<const mote_vec3*>(call.vectors.data()),
            .vertex_count = count * (call.primitive == Primitive::sprites   ? 4
                                     : call.primitive == Primitive::ribbons ? 2
                                                                            : 1),
            .index_count = 6 * quads,
            .texture = nullptr,
            .texture_index = 0,
            .is_nearest = call.filter == Filter::nearest,
            .repeats = call.texture_repeats,
            .blends_frames = call.blends_frames,
            .blend = static_cast<mote_blend>(call.blend),
            .source_factor = static_cast<mote_factor>(call.source_factor),
            .destination_factor = static_cast<mote_factor>(call.background_factor),
            .writes_depth = call.depth_write,
            .alpha_cutoff = call.alpha_cutoff,
            .softness = call.softness,
            .facing = static_cast<mote_facing>(call.facing),
            .stretch_seconds = call.stretch_seconds,
            .rest_speed = call.rest_speed,
            .normal = to_c(call.normal),
            .columns = call.grid.x,
            .rows = call.grid.y,
            .shine = call.shine};
}

inline DrawCall from_c(const mote_batch& batch) {
    const auto count_of = [&](const void* records) { return records != nullptr ? batch.count : 0; };
    return {.primitive = static_cast<Primitive>(batch.primitive),
            .ribbons = {reinterpret_cast<const RibbonPoint*>(batch.ribbons), count_of(batch.ribbons)},
            .sprites = {reinterpret_cast<const Sprite*>(batch.sprites), count_of(batch.sprites)},
            .vectors = {reinterpret_cast<const glm::vec3*>(batch.vectors), count_of(batch.vectors)},
            .blend = static_cast<Blend>(batch.blend),
            .source_factor = static_cast<BlendFactor>(batch.source_factor),
            .background_factor = static_cast<BlendFactor>(batch.destination_factor),
            .depth_write = batch.writes_depth,
            .alpha_cutoff = batch.alpha_cutoff,
            .softness = batch.softness,
            .filter = batch.is_nearest ? Filter::nearest : Filter::linear,
            .texture_is_premultiplied = batch.texture->is_premultiplied,
            .texture_repeats = batch.repeats,
            .frames = batch.texture->frames,
            .blends_frames = batch.blends_frames,
            .facing = static_cast<Facing>(batch.facing),
            .stretch_seconds = batch.stretch_seconds,
            .rest_speed = batch.rest_speed,
            .normal = from_c(batch.normal),
            .grid = {batch.columns, batch.rows},
            .shine = batch.shine};
}

}  // namespace mote::api
