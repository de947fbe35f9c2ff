#pragma once

#include "effect/field.h"
#include "effect/texture_recipe.h"

namespace mote {

enum class Blend : std::uint8_t { alpha, additive, multiply, premultiplied, subtractive, custom };
enum class BlendFactor : std::uint8_t {
    zero,
    one,
    source_color,
    one_minus_source_color,
    source_alpha,
    one_minus_source_alpha,
    background,
    one_minus_background
};
enum class Filter : std::uint8_t { linear, nearest };
enum class Sorting : std::uint8_t { none, depth, newest_behind, shared_depth };
enum class Playback : std::uint8_t { over_life, frame_rate, still };
enum class TwinkleTarget : std::uint8_t { alpha, size, both };

struct Flipbook {
    std::int64_t columns = 1;
    std::optional<std::int64_t> rows;
    std::optional<std::int64_t> frames;
    bool random_row = false;
    std::int64_t first_frame = 0;
    std::optional<std::int64_t> last_frame = {};
    Playback playback = Playback::over_life;
    Controller frame_rate = 24;
    bool random_start = false;
    bool blend_frames = false;
    bool operator==(const Flipbook&) const = default;
};

struct Twinkle {
    Noise noise = Noise::none;
    Controller amount = 1;
    Controller period_ms = 200;
    TwinkleTarget target = TwinkleTarget::alpha;
    bool operator==(const Twinkle&) const = default;
};

struct Texture {
    std::string path;
    std::optional<TextureRecipe> recipe;
    Blend blend = Blend::additive;
    BlendFactor source_factor = BlendFactor::source_alpha;
    BlendFactor background_factor = BlendFactor::one;
    Controller3 color_start{1, 1, 1};
    std::optional<Controller3> color_end;
    bool limit_color = false;
    Controller alpha_start = 1;
    std::optional<Controller> alpha_end = 0;
    Controller brightness = 1;
    Palette palette;
    Gradient color_gradient;
    Curve alpha_curve;
    Controller flip_x = 0;
    Controller flip_y = 0;
    Filter filter = Filter::linear;
    Sorting sort = Sorting::none;
    bool depth_write = false;
    Controller alpha_cutoff = 0.5;
    Controller softness = 0;
    Flipbook flipbook;
    Twinkle twinkle;
    bool operator==(const Texture&) const = default;

    [[nodiscard]] bool flips() const { return !flip_x.is(0) || !flip_y.is(0); }
};

template <>
std::span<const Choice> choices_of<BlendFactor>();
template <>
std::span<const Choice> choices_of<Blend>();
template <>
std::span<const Choice> choices_of<Filter>();
template <>
std::span<const Choice> choices_of<Sorting>();
template <>
std::span<const Choice> choices_of<Playback>();
template <>
std::span<const Choice> choices_of<TwinkleTarget>();
template <>
const Table& table_of<Flipbook>();
template <>
const Table& table_of<Twinkle>();
template <>
const Table& table_of<Texture>();

}  // namespace mote
