#include "effect/texture_recipe.h"

#include "effect/table_building.h"

namespace mote {

namespace q = quantities;

template <>
std::span<const Choice> choices_of<Pattern>() {
    static constexpr Choice choices[] = {{"perlin", "Perlin noise"},
                                         {"cellular", "Cellular noise"},
                                         {"streaks", "Streaks"},
                                         {"hexagons", "Hexagons"},
                                         {"disc", "Disc"},
                                         {"ring", "Ring"},
                                         {"spike", "Spike"},
                                         {"star", "Star"},
                                         {"crescent", "Crescent"},
                                         {"beam", "Beam"},
                                         {"ramp", "Ramp"}};
    return choices;
}

template <>
const Table& table_of<TextureRecipe>() {
    using enum Pattern;
    static constexpr Field fields[] = {
        {.key = "pattern",
         .access = at<&TextureRecipe::pattern>,
         .label = "Pattern",
         .help = "The noises and the hexagons tile. A spike points up, a beam runs from top to bottom, and a ramp is "
                 "white at the top.",
         .synonyms = "procedural texture, generate"},
        {.key = "size",
         .access = at<&TextureRecipe::size>,
         .label = "Resolution",
         .help = "The width and height of the texture, in pixels.",
         .quantity = q::count.within(8, TextureRecipe::largest_size).sliding(16, 512),
         .is_advanced = true},
        {.key = "count",
         .access = at<&TextureRecipe::count>,
         .label = "Count",
         .help = "How many features there are across the image, or how many points a star has.",
         .quantity = q::count.within(1, 32).sliding(1, 16),
         .applies = when<&TextureRecipe::pattern, perlin, cellular, streaks, hexagons, star>},
        {.key = "octaves",
         .access = at<&TextureRecipe::octaves>,
         .label = "Detail",
         .help = "How many layers of noise there are. Each is twice as fine and half as strong as the last.",
         .quantity = q::count.within(1, 6).sliding(1, 6),
         .applies = when<&TextureRecipe::pattern, perlin, cellular, streaks>},
        {.key = "thickness",
         .access = at<&TextureRecipe::thickness>,
         .label = "Thickness",
         .help = "How much of the image the shape fills.",
         .quantity = q::share,
         .applies = when<&TextureRecipe::pattern, hexagons, ring, spike, star, crescent, beam>},
        {.key = "sharpness",
         .access = at<&TextureRecipe::sharpness>,
         .label = "Sharpness",
         .help = "How sharp the pattern is: 0 gives a soft fall-off, and 1 a hard edge.",
         .quantity = q::share},
        {.key = "warp",
         .access = at<&TextureRecipe::warp>,
         .label = "Warp",
         .help = "Bends the pattern by noise. One that tiles still does.",
         .quantity = q::share,
         .is_advanced = true},
        {.key = "seed",
         .access = at<&TextureRecipe::seed>,
         .label = "Seed",
         .help = "Picks the noise, and the warp.",
         .quantity = q::count.within(0, UINT32_MAX),
         .is_advanced = true},
        {.key = "quarter_turns",
         .access = at<&TextureRecipe::quarter_turns>,
         .label = "Quarter turns",
         .help = "Turns the image anticlockwise.",
         .quantity = q::count.within(0, 3).sliding(0, 3),
         .is_advanced = true},
        {.key = "black",
         .access = at<&TextureRecipe::black>,
         .label = "Black level",
         .help = "The level that becomes black. Above the white level, it inverts the image.",
         .quantity = q::signed_factor.as(Unit::none).within(-4, 4),
         .is_advanced = true,
         .synonyms = "levels, invert"},
        {.key = "white",
         .access = at<&TextureRecipe::white>,
         .label = "White level",
         .help = "The level that becomes white.",
         .quantity = q::signed_factor.as(Unit::none).within(-4, 4),
         .is_advanced = true,
         .synonyms = "levels"},
        {.key = "opaque",
         .access = at<&TextureRecipe::opaque>,
         .label = "Opaque",
         .help = "Makes it grey on black. Otherwise it is white, with the pattern in its alpha.",
         .is_advanced = true},
    };
    return make_table<TextureRecipe>(
        {"recipe", "Recipe"}, "A texture that is made on loading, with the same bytes on every machine.", fields);
}

const TextureRecipe* recipe_in(const void* settings, const Table& table) {
    const Field* field = find_field(table, "recipe");
    if (field == nullptr) return nullptr;
    // The tables have no way to name a constant. Nothing is changed.
    const ValueRef value = field->access.value(const_cast<void*>(settings));
    const auto* recipe = std::get_if<ObjectRef>(&value);
    return recipe != nullptr ? static_cast<const TextureRecipe*>(recipe->object) : nullptr;
}

}  // namespace mote
