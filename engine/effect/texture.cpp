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
    static constexpr Choice choices[] = {{"alpha", "Alpha"}, {"size", "Size"}, {"both", "Alpha and size"}};
    return choices;
}

template <>
const Table& table_of<Flipbook>() {
    static constexpr Field fields[] = {
        {.key = "columns",
         .access = at<&Flipbook::columns>,
         .label = "Columns",
         .help = "Frames across the image. They are read left to right, then top to bottom.",
         .quantity = q::count.within(1, 256).sliding(1, 16)},
        {.key = "rows",
         .access = at<&Flipbook::rows>,
         .label = "Rows",
         .help =
             "Frames down the image. Left automatic, frames are square, so a tall strip has height ÷ width of them.",
         .quantity = q::count.within(1, 256).sliding(1, 8),
         .null_label = "Automatic"},
        {.key = "frames",
         .access = at<&Flipbook::frames>,
         .label = "Frames",
         .help = "How many cells are in use, where the last row is not full.",
         .quantity = q::count.within(1, 65536).sliding(1, 32),
         .null_label = "All"},
        {.key = "random_row",
         .access = at<&Flipbook::random_row>,
         .label = "Random row",
         .help = "Each particle plays one row, picked at random. The first and last frame then count within that row.",
         .since = 2},
        {.key = "first_frame",
         .access = at<&Flipbook::first_frame>,
         .label = "First frame",
         .help = "The frame that playing starts from. The first cell is 0.",
         .quantity = q::count.within(0, 65535).sliding(0, 32),
         .since = 2},
        {.key = "last_frame",
         .access = at<&Flipbook::last_frame>,
         .label = "Last frame",
         .help = "The frame that playing ends on. If it comes before the first, the frames play backward.",
         .quantity = q::count.within(0, 65535).sliding(0, 32),
         .null_label = "The end",
         .since = 2},
        {.key = "playback",
         .access = at<&Flipbook::playback>,
         .label = "Playback",
         .help = "Plays the frames once over each life, loops them at a frame rate, or holds the starting frame."},
        {.key = "frame_rate",
         .access = at<&Flipbook::frame_rate>,
         .label = "Frame rate",
         .help = "Frames a second.",
         .quantity = q::count.as(Unit::hertz).within(0, 1e4).sliding(0, 60),
         .rate = EvaluationRate::per_particle,
         .applies = when<&Flipbook::playback, Playback::frame_rate>},
        {.key = "random_start",
         .access = at<&Flipbook::random_start>,
         .label = "Random start",
         .help = "Starts each particle on a random frame."},
        {.key = "blend_frames",
         .access = at<&Flipbook::blend_frames>,
         .label = "Blend frames",
         .help = "Cross-fades from each frame to the next."},
    };
    return make_table<Flipbook>({"flipbook", "Flipbook"}, "How a texture is cut into frames, and how they play.",
                                fields);
}

template <>
const Table& table_of<Twinkle>() {
    static constexpr Field fields[] = {
        {.key = "noise", .access = at<&Twinkle::noise>, .label = "Noise", .help = "The shape of the flicker."},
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
         .help = "The time of one flicker. At 0 there is a new random value every tick.",
         .quantity = q::duration.sliding(0, 1000),
         .rate = EvaluationRate::per_particle,
         .applies = when_set<&Twinkle::noise>},
        {.key = "target",
         .access = at<&Twinkle::target>,
         .label = "Affects",
         .help = "What flickers.",
         .applies = when_set<&Twinkle::noise>},
    };
    return make_table<Twinkle>({"twinkle", "Twinkle"},
                               "A flicker during life, with a phase of its own for each particle.", fields);
}

template <>
const Table& table_of<Texture>() {
    static constexpr Field fields[] = {
        {.key = "path",
         .access = at<&Texture::path>,
         .label = "Image",
         .help = "A PNG, JPEG, TGA or BMP file, relative to the effect. A tall image is an animation. With none, "
                 "sprites are soft discs.",
         .role = Role::image_path},
        recipe_field(at<&Texture::recipe>),
        {.key = "blend",
         .access = at<&Texture::blend>,
         .label = "Blend",
         .help =
             "Alpha covers what is behind. Additive adds light. Multiply darkens. Premultiplied is for images whose "
             "colour is already multiplied by alpha, and can both cover and glow. Subtractive takes light away. Custom "
             "adds the sprite and the background, each times a factor."},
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
         .heading = "Colour"},
        {.key = "color_end",
         .access = at<&Texture::color_end>,
         .label = "End colour",
         .help = "Tints the texture at death.",
         .quantity = q::channel,
         .rate = EvaluationRate::per_particle,
         .role = Role::color,
         .null_label = "Same as start",
         .follows = "color_start"},
        {.key = "limit_color",
         .access = at<&Texture::limit_color>,
         .label = "Limit to 1",
         .help = "Keeps noise from carrying the start and end colours above 1."},
        {.key = "alpha_start",
         .access = at<&Texture::alpha_start>,
         .label = "Start alpha",
         .help = "Opacity at birth: 1 is solid and 0 is invisible.",
         .quantity = q::share,
         .rate = EvaluationRate::per_particle},
        {.key = "alpha_end",
         .access = at<&Texture::alpha_end>,
         .label = "End alpha",
         .help = "Opacity at death.",
         .quantity = q::share,
         .rate = EvaluationRate::per_particle,
         .null_label = "Same as start",
         .follows = "alpha_start"},
        {.key = "brightness",
         .access = at<&Texture::brightness>,
         .label = "Brightness",
         .help = "Multiplies all three channels for a whole life. With noise, particles differ in brightness but not "
                 "in hue.",
         .quantity = q::factor.sliding(0, 4),
         .rate = EvaluationRate::per_particle},
        {.key = "palette",
         .access = at<&Texture::palette>,
         .label = "Palette",
         .help = "Each particle is tinted with one of these colours, picked at random.",
         .quantity = q::channel},
        {.key = "color_gradient",
         .access = at<&Texture::color_gradient>,
         .label = "Gradient",
         .help = "Multiplies the colour over life.",
         .quantity = q::channel,
         .heading = "Over life"},
        {.key = "alpha_curve",
         .access = at<&Texture::alpha_curve>,
         .label = "Alpha curve",
         .help = "Multiplies the alpha over life.",
         .quantity = q::share},
        {.key = "filter",
         .access = at<&Texture::filter>,
         .label = "Filter",
         .help = "Nearest pixel keeps pixel art sharp.",
         .heading = "Drawing"},
        {.key = "flip_x",
         .access = at<&Texture::flip_x>,
         .label = "Flip X",
         .help = "The chance that a sprite's picture is mirrored from left to right.",
         .quantity = q::share,
         .rate = EvaluationRate::per_particle,
         .since = 2},
        {.key = "flip_y",
         .access = at<&Texture::flip_y>,
         .label = "Flip Y",
         .help = "The chance that a sprite's picture is mirrored from top to bottom.",
         .quantity = q::share,
         .rate = EvaluationRate::per_particle,
         .since = 2},
        {.key = "sort",
         .access = at<&Texture::sort>,
         .label = "Order",
         .help = "The order in which the sprites of this emitter are drawn. Depth draws the farthest first. All "
                 "emitters that are sorted with others are drawn together, in the place of the last of them."},
        {.key = "depth_write",
         .access = at<&Texture::depth_write>,
         .label = "Depth write",
         .help = "Lets sprites hide what is drawn later behind them. For solid things such as coins and debris."},
        {.key = "alpha_cutoff",
         .access = at<&Texture::alpha_cutoff>,
         .label = "Alpha cutoff",
         .help = "With depth write, only the parts of a sprite whose alpha is above this are drawn.",
         .quantity = q::share,
         .applies = when_set<&Texture::depth_write>},
        {.key = "softness",
         .access = at<&Texture::softness>,
         .label = "Soft edges",
         .help = "Fades sprites out over this distance where they meet the scene. 0 is off.",
         .quantity = q::extent.sliding(0, 2)},
        {.key = "flipbook", .access = at<&Texture::flipbook>, .label = "Flipbook", .help = ""},
        {.key = "twinkle", .access = at<&Texture::twinkle>, .label = "Twinkle", .help = ""},
    };
    return make_table<Texture>({"texture", "Texture"}, "How each sprite looks.", fields);
}

}  // namespace mote
