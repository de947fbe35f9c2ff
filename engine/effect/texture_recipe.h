// A texture that is made on loading, in place of an image file.
#pragma once

#include "effect/field.h"

namespace mote {

enum class Pattern : std::uint8_t {
    perlin,
    cellular,
    streaks,
    hexagons,
    disc,
    ring,
    spike,
    star,
    crescent,
    beam,
    ramp
};

struct TextureRecipe {
    Pattern pattern = Pattern::perlin;
    std::int64_t size = 256;
    std::int64_t count = 4;
    std::int64_t octaves = 3;
    double thickness = 0.3;
    double sharpness = 0;
    double warp = 0;
    std::int64_t seed = 1;
    std::int64_t quarter_turns = 0;
    double black = 0;
    double white = 1;
    bool opaque = false;
    bool operator==(const TextureRecipe&) const = default;

    static constexpr std::int64_t largest_size = 1024;
    static constexpr std::int64_t most_pixels = 16 * largest_size * largest_size;  // in all the recipes of an effect
};

template <>
std::span<const Choice> choices_of<Pattern>();
template <>
const Table& table_of<TextureRecipe>();

// The row for an optional TextureRecipe. It follows the row for the path of the same slot.
constexpr Field recipe_field(Access access, bool (*applies)(const void*) = nullptr) {
    return {.key = "recipe",
            .access = access,
            .label = "Recipe",
            .help = "Makes the image from a few numbers. It is used while the path is empty.",
            .null_label = "The built-in image",
            .applies = applies,
            .since = 2};
}

// The recipe of settings that have such a row, or else null.
const TextureRecipe* recipe_in(const void* settings, const Table& table);

template <class Settings>
const TextureRecipe* recipe_in(const Settings& settings) {
    return recipe_in(&settings, table_of<Settings>());
}

}  // namespace mote
