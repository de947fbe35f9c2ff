#include "effect/texture.h"

#include "effect/table_building.h"

namespace mote {

namespace q = quantities;

template <>
std::span<const Choice> choices_of<Blend>() {
    static constexpr Choice choices[] = {{"alpha", "Alpha"},
                                         {"additive", "Additive"},
                                         {"multiply", "Multiply"},
                                         {"premultiplied", "Premultiplied"},
                                         {"subtractive", "Subtractive"},
                                         {"custom", "Custom factors"}};
    return choices;
}

template <>
std::span<const Choice> choices_of<BlendFactor>() {
    static constexpr Choice choices[] = {{"zero", "Zero"},
                                         {"one", "One"},
                                         {"source_color", "Sprite colour"},
                                         {"one_minus_source_color", "1 - sprite colour"},
                                         {"source_alpha", "Sprite alpha"},
                                         {"one_minus_source_alpha", "1 - sprite alpha"},
                                         {"background", "Background"},
                                         {"one_minus_background", "1 - background"}};
    return choices;
}

template <>
std::span<const Choice> choices_of<Filter>() {
    static constexpr Choice choices[] = {{"linear", "Smooth"}, {"nearest", "Nearest pixel"}};
    return choices;
}

template <>
std::span<const Choice> choices_of<Sorting>() {
    static constexpr Choice choices[] = {{"none", "Newest in front"},
                                         {"depth", "By depth"},
                                         {"newest_behind", "Newest behind"},
                                         {"shared_depth", "By depth, with others", 2}};
    return choices;
}

template <>
std::span<const Choice> choices_of<Playback>() {
    static constexpr Choice choices[] = {
        {"over_life", "Once over life"}, {"frame_rate", "At a frame rate"}, {"still", "Hold one frame"}};
    return choices;
}

template <>
std::span<const Choice> choices_of<TwinkleTarget>() {
    static constexpr Choice choices[] = {{"alpha", "Opacity"}, {"size", "Size"}, {"both", "Opacity and size"}};
    return choices;
}

template <>
const Table& table_of<Flipbook>() {
    static constexpr Field fields[] = {
        {.key = "columns",
         .access = at<&Flipbook::columns>,
         .label = "Columns",
         .help = "How many frames there are across the image. They are read left to right, then top to bottom.",
         .quantity = q::count.within(1, 256).sliding(1, 16),
         .synonyms = "texture sheet animation, sprite sheet, atlas, tiles, h frames, sub UV"},
        {.key = "rows",
         .access = at<&Flipbook::rows>,
         .label = "Rows",
         .help = "How many frames there are down the image. If it is automatic, frames are square, so a tall strip "
                 "needs no setting.",
         .quantity = q::count.within(1, 256).sliding(1, 8),
         .null_label = "Automatic",
         .synonyms = "texture sheet animation, sprite sheet, atlas, tiles, v frames"},
        {.key = "frames",
         .access = at<&Flipbook::frames>,
         .label = "Frames",
         .help = "How many cells are in use, where the last row is not full.",
         .quantity = q::count.within(1, 65536).sliding(1, 32),
         .null_label = "All",
         .is_advanced = true},
        {.key = "random_row",
         .access = at<&Flipbook::random_row>,
         .label = "Random row",
         .help = "Each particle plays one row, picked at random. The first and last frame then count within that row.",
         .since = 2,
         .is_advanced = true},
        {.key = "first_frame",
         .access = at<&Flipbook::first_frame>,
         .label = "First frame",
         .help = "The frame that playing starts from. The first cell is 0.",
         .quantity = q::count.within(0, 65535).sliding(0, 32),
         .since = 2,
         .is_advanced = true,
         .synonyms = "start frame"},
        {.key = "last_frame",
         .access = at<&Flipbook::last_frame>,
         .label = "Last frame",
         .help = "The frame that playing ends on. If it comes before the first, the frames play backward.",
         .quantity = q::count.within(0, 65535).sliding(0, 32),
         .null_label = "The end",
         .since = 2,
         .is_advanced = true},
        {.key = "playback",
         .access = at<&Flipbook::playback>,
         .label = "Playback",
         .help = "Plays the frames once over each life, loops them at a frame rate, or holds the starting frame.",
         .synonyms = "animation, frame over time"},
        {.key = "frame_rate",
         .access = at<&Flipbook::frame_rate>,
         .label = "Frame rate",
         .help = "How many frames are shown in each second.",
         .quantity = q::count.as(Unit::hertz).within(0, 1e4).sliding(0, 60),
         .rate = EvaluationRate::per_particle,
         .applies = when<&Flipbook::playback, Playback::frame_rate>,
         .synonyms = "fps, animation speed"},
        {.key = "random_start",
         .access = at<&Flipbook::random_start>,
         .label = "Random start",
         .help = "Starts each particle on a random frame.",
         .is_advanced = true,
         .synonyms = "animation offset"},
        {.key = "blend_frames",
         .access = at<&Flipbook::blend_frames>,
         .label = "Blend frames",
         .help = "Cross-fades from each frame to the next, for smoother motion.",
         .synonyms = "flipbook blending, interpolation"},
    };
    return make_table<Flipbook>({"flipbook", "Flipbook"}, "How a texture is cut into frames, and how they play.",
                                fields);
}

template <>
const Table& table_of<Twinkle>() {
    static constexpr Field fields[] = {
        {.key = "noise",
         .access = at<&Twinkle::noise>,
         .label = "Flicker",
         .help = "The shape of the flicker. None is off.",
         .synonyms = "blink, sparkle"},
        {.key = "amount",
         .access = at<&Twinkle::amount>,
         .label = "Amount",
         .help = "How deep the flicker goes: at 1, down to nothing.",
         .quantity = q::share,
         .rate = EvaluationRate::per_particle,
         .applies = when_set<&Twinkle::noise>},
        {.key = "period_ms",
         .access = at<&Twinkle::period_ms>,
         .label = "Period",
         .help = "How long one flicker takes. At 0 there is a new random value every tick.",
         .quantity = q::duration.sliding(0, 1000),
         .rate = EvaluationRate::per_particle,
         .applies = when_set<&Twinkle::noise>},
        {.key = "target",
         .access = at<&Twinkle::target>,
         .label = "Affects",
         .help = "What flickers.",
         .applies = when_set<&Twinkle::noise>},
    };
    return make_table<Twinkle>({"twinkle", "Twinkle"}, "Makes particles flicker, each in its own time.", fields);
}

template <>
const Table& table_of<Texture>() {
    static constexpr Field fields[] = {
        {.key = "path",
         .access = at<&Texture::path>,
         .label = "Image",
         .help = "A PNG, JPEG, TGA or BMP file, relative to the effect. A tall image is an animation. With none, "
                 "sprites are soft discs.",
         .role = Role::image_path,
         .synonyms = "texture, sprite, picture"},
        recipe_field(at<&Texture::recipe>),
        {.key = "blend",
         .access = at<&Texture::blend>,
         .label = "Blend",
         .help = "Additive adds light, for fire and magic. Alpha covers what is behind, for smoke and debris. Multiply "
                 "darkens, and Subtractive takes light away. Premultiplied is for images whose colour is already "
                 "multiplied by alpha, and can both cover and glow. Custom adds the sprite and the background, each "
                 "times a factor.",
         .synonyms = "blend mode, additive, transparency"},
        {.key = "source_factor",
         .access = at<&Texture::source_factor>,
         .label = "Sprite factor",
         .help =
             "Multiplies the colour of the sprite, which holds the alpha of the image but not that of the particle.",
         .applies = when<&Texture::blend, Blend::custom>},
        {.key = "background_factor",
         .access = at<&Texture::background_factor>,
         .label = "Behind factor",
         .help = "Multiplies what is behind the sprite.",
         .applies = when<&Texture::blend, Blend::custom>},
        {.key = "color_start",
         .access = at<&Texture::color_start>,
         .label = "Start colour",
         .help = "Tints the texture at birth. Values above 1 glow when bloom is on.",
         .quantity = q::channel,
         .rate = EvaluationRate::per_particle,
         .role = Role::color,
         .heading = "Colour",
         .synonyms = "tint, modulate"},
        {.key = "color_end",
         .access = at<&Texture::color_end>,
         .label = "End colour",
         .help = "Tints the texture at death.",
         .quantity = q::channel,
         .rate = EvaluationRate::per_particle,
         .role = Role::color,
         .null_label = "Same as start",
         .follows = "color_start",
         .synonyms = "tint"},
        {.key = "limit_color",
         .access = at<&Texture::limit_color>,
         .label = "Clamp colour",
         .help = "Keeps random start and end colours from going above 1.",
         .is_advanced = true},
        {.key = "alpha_start",
         .access = at<&Texture::alpha_start>,
         .label = "Start opacity",
         .help = "Opacity at birth: 1 is solid and 0 is invisible.",
         .quantity = q::share,
         .rate = EvaluationRate::per_particle,
         .synonyms = "alpha, transparency, fade in"},
        {.key = "alpha_end",
         .access = at<&Texture::alpha_end>,
         .label = "End opacity",
         .help = "Opacity at death. At 0 particles fade out.",
         .quantity = q::share,
         .rate = EvaluationRate::per_particle,
         .null_label = "Same as start",
         .follows = "alpha_start",
         .synonyms = "alpha, transparency, fade out"},
        {.key = "brightness",
         .access = at<&Texture::brightness>,
         .label = "Intensity",
         .help = "Multiplies the colour. With a range, particles differ in brightness but not in hue.",
         .quantity = q::factor.sliding(0, 4),
         .rate = EvaluationRate::per_particle,
         .synonyms = "brightness, emissive, HDR, energy"},
        {.key = "palette",
         .access = at<&Texture::palette>,
         .label = "Random colours",
         .help = "Each particle is tinted with one of these colours, picked at random.",
         .quantity = q::channel,
         .is_advanced = true,
         .synonyms = "palette, colour initial ramp, hue variation"},
        {.key = "color_gradient",
         .access = at<&Texture::color_gradient>,
         .label = "Colour over life",
         .help = "Multiplies the colour over each particle's life.",
         .quantity = q::channel,
         .heading = "Over life",
         .synonyms = "gradient, colour over lifetime, colour ramp"},
        {.key = "alpha_curve",
         .access = at<&Texture::alpha_curve>,
         .label = "Opacity over life",
         .help = "Multiplies the opacity over each particle's life.",
         .quantity = q::share,
         .synonyms = "alpha curve, alpha over lifetime, fade in, fade out"},
        {.key = "filter",
         .access = at<&Texture::filter>,
         .label = "Filter",
         .help = "Smooth blurs an enlarged texture, and nearest pixel keeps pixel art sharp.",
         .heading = "Drawing",
         .is_advanced = true,
         .synonyms = "point filtering, pixel art"},
        {.key = "flip_x",
         .access = at<&Texture::flip_x>,
         .label = "Flip X",
         .help = "The chance that a sprite's picture is mirrored from left to right.",
         .quantity = q::share,
         .rate = EvaluationRate::per_particle,
         .since = 2,
         .is_advanced = true,
         .synonyms = "mirror"},
        {.key = "flip_y",
         .access = at<&Texture::flip_y>,
         .label = "Flip Y",
         .help = "The chance that a sprite's picture is mirrored from top to bottom.",
         .quantity = q::share,
         .rate = EvaluationRate::per_particle,
         .since = 2,
         .is_advanced = true,
         .synonyms = "mirror"},
        {.key = "sort",
         .access = at<&Texture::sort>,
         .label = "Draw order",
         .help = "Which of this emitter's sprites are in front. By depth draws the farthest first. All emitters that "
                 "are sorted with others are drawn together, in the place of the last of them.",
         .is_advanced = true,
         .synonyms = "sort mode, sorting"},
        {.key = "depth_write",
         .access = at<&Texture::depth_write>,
         .label = "Depth write",
         .help = "Lets sprites hide what is drawn later behind them. For solid things such as coins and debris.",
         .is_advanced = true,
         .synonyms = "z write, opaque, solid"},
        {.key = "alpha_cutoff",
         .access = at<&Texture::alpha_cutoff>,
         .label = "Alpha cutoff",
         .help = "With depth write, only the parts of a sprite that are more opaque than this are drawn.",
         .quantity = q::share,
         .applies = when_set<&Texture::depth_write>,
         .synonyms = "alpha clip, alpha test, scissor"},
        {.key = "softness",
         .access = at<&Texture::softness>,
         .label = "Soft edges",
         .help = "Fades sprites out over this distance where they meet the scene. 0 is off.",
         .quantity = q::extent.sliding(0, 2),
         .is_advanced = true,
         .synonyms = "soft particles, depth fade, proximity fade"},
        {.key = "flipbook", .access = at<&Texture::flipbook>, .label = "Flipbook", .help = ""},
        {.key = "twinkle", .access = at<&Texture::twinkle>, .label = "Twinkle", .help = "", .is_advanced = true},
    };
    return make_table<Texture>({"texture", "Texture"}, "The image, colour and opacity of each particle.", fields);
}

}  // namespace mote
