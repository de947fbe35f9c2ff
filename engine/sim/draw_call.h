// A batch as plain values: all that a renderer needs, with no emitter to consult.
#pragma once

#include "sim/draw_list.h"

namespace mote {

enum class Primitive : std::uint8_t { ribbons, sprites, surface };  // in the order of drawing
inline constexpr Primitive all_primitives[] = {Primitive::ribbons, Primitive::sprites, Primitive::surface};

struct DrawCall {
    Primitive primitive = Primitive::sprites;
    std::span<const RibbonPoint> ribbons;
    std::span<const Sprite> sprites;     // or the corners of a surface
    std::span<const glm::vec3> vectors;  // the velocities of sprites, if they need them, or the normals of a surface

    Blend blend = Blend::additive;
    // For a source that is premultiplied, unless the blend is custom.
    BlendFactor source_factor = BlendFactor::one;
    BlendFactor background_factor = BlendFactor::one;
    bool depth_write = false;
    float alpha_cutoff = 0;
    float softness = 0;

    Filter filter = Filter::linear;
    bool texture_is_premultiplied = false;
    bool texture_repeats = false;
    int frames = 1;
    bool blends_frames = false;

    Facing facing = Facing::camera;
    float stretch_seconds = 0;
    float rest_speed = 0;  // below this a velocity has no direction
    glm::vec3 normal{0, 1, 0};

    glm::ivec2 grid{0};
    float shine = 0;

    [[nodiscard]] bool is_empty() const { return ribbons.empty() && sprites.empty(); }
};

// The built-in images have straight alpha, whatever the blend.
bool uses_premultiplied_texture(const Emitter& settings, Primitive primitive);

DrawCall draw_call(const Batch& batch, Primitive primitive);

}  // namespace mote
